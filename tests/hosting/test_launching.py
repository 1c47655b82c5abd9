"""The real server, as a process: what Gradio would leave open, and how it stops."""

import sys

import httpx2
import pytest

from tests.towns import command


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM to catch.")
def test_it_stores_no_files_for_strangers_and_keeps_its_runs_when_terminated(tmp_path):
    (kept := tmp_path / "kept").mkdir()
    (cached := tmp_path / "gradio" / "a.txt").parent.mkdir()
    cached.write_text("Hosted for anyone.")
    variables = {
        "KEEP_DIR": str(kept),
        "GRADIO_TEMP_DIR": str(cached.parent),
        "PUBLIC_MODE": "on",
        "PYTHONUNBUFFERED": "1",
    }
    with command("serve", **variables) as server:
        try:
            url = next(line for line in server.stdout if "local URL" in line).split()[-1]
            with httpx2.Client(base_url=url, trust_env=False) as client:
                assert client.get("/").status_code == 200
                upload = client.post("/gradio_api/upload", files={"files": ("b.txt", b"b")})
                download = client.get(f"/gradio_api/file={cached}")
                assert (upload.status_code, download.status_code) == (403, 403)
        finally:
            server.terminate()
        assert server.wait(60) == 0
    assert list(kept.glob("*.sqlite"))
