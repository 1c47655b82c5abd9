"""The files of a Space, from an allow-list, whether MiroSociety is a checkout or a wheel."""

from importlib import metadata
from pathlib import Path

PACKAGE = Path(__file__).parents[1]
SUFFIXES = (".py", ".yaml", ".js", ".css", ".html", ".svg", ".woff2", ".txt", ".run")
APP = '''"""Opens MiroSociety's page."""

from mirosociety.ui import serve

serve()
'''
# ZeroGPU, the free hardware, runs only a few versions of Python.
README = """---
title: MiroSociety
emoji: 🏘️
short_description: Write the rules of a society and watch a town live by them
sdk: gradio
sdk_version: {gradio}
python_version: "3.12.12"
app_file: app.py
license: mit
hf_oauth: true
hf_oauth_scopes:
  - inference-api
---

# MiroSociety

Write the rules of a society in plain words, and watch a town of citizens live under them.
`mirosociety deploy` writes this Space's files, and overwrites changes made here.
"""


def parcel() -> dict[str, bytes]:
    """By their paths in the Space."""
    root = PACKAGE.parent
    if (root / "app.py").is_file():  # a checkout, or a Space's own files
        needs = (root / "requirements.txt").read_text().splitlines()
    else:
        needs = [need for need in metadata.requires("mirosociety") or () if "extra ==" not in need]
    presets = PACKAGE / "presets" if (PACKAGE / "presets").is_dir() else root / "presets"
    files = {
        "app.py": APP.encode(),
        "README.md": README.format(gradio=metadata.version("gradio")).encode(),
        "requirements.txt": "".join(f"{need}\n" for need in needs).encode(),
    }
    for folder, target in ((PACKAGE, "mirosociety"), (presets, "mirosociety/presets")):
        for path in sorted(folder.rglob("*")):
            name = path.relative_to(folder)
            hidden = any(part.startswith(".") for part in name.parts)
            if path.suffix in SUFFIXES and path.is_file() and not (hidden or path.is_symlink()):
                files[f"{target}/{name.as_posix()}"] = path.read_bytes()
    return files
