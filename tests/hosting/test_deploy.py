import json
import os
import subprocess
import sys
import threading
from pathlib import Path

import huggingface_hub
import pytest
import yaml

from mirosociety.hosting.space import Space
from mirosociety.settings import Settings
from tests.hosting.conftest import KEY, refusal
from tests.hosting.hub import BUCKET, SPACE, TOKEN, Hub

MODEL = {"LLM_BASE_URL": "https://one.example/v1", "LLM_API_KEY": KEY, "LLM_MODEL": "m"}


@pytest.fixture
def hub(monkeypatch):
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_DISABLE_XET", True)  # the mock has LFS
    server = Hub()
    yield server
    server.shutdown()
    server.server_close()


def deploy(hub, texts=(), token=TOKEN, **options):
    space = Space(SPACE, huggingface_hub.HfApi(hub.url, token))
    return "\n".join(space.deploy(dict(texts), **options))


def command(hub, *words):
    hub_settings = {"HF_ENDPOINT": hub.url, "HF_TOKEN": TOKEN, "HF_HUB_DISABLE_XET": "1"}
    done = subprocess.run(
        [sys.executable, "-m", "mirosociety", *words],
        env=os.environ | hub_settings,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout + done.stderr


def test_the_command_makes_a_space_that_runs_by_itself(hub, tmp_path, monkeypatch):
    saved = MODEL | {"PUBLIC_DAILY_DOLLARS": "1", "PUBLIC_MODE": "off", "OTHER": "private"}
    saved["NOTIFY_URLS"] = "json://127.0.0.1/never-sent"
    Path(".env").write_text("".join(f"{name}={value}\n" for name, value in saved.items()))
    hub.paid = False
    said = command(hub, "deploy", SPACE, "--free", "--keep")
    assert "ZeroGPU" in said and BUCKET in said and "LLM_API_KEY" in said and KEY not in said
    assert "notices were not copied" in said
    assert hub.secrets == MODEL and hub.bucket == {"private": True}
    assert hub.variables == {"PUBLIC_DAILY_DOLLARS": "1", "KEEP_DIR": "/kept"}
    assert hub.volumes == [{"type": "bucket", "source": BUCKET, "mountPath": "/kept"}]
    assert not any(KEY.encode() in data for data in hub.files.values())
    card = yaml.safe_load(hub.files["README.md"].split(b"---")[1])
    assert card["app_file"] in hub.files and len(card["short_description"]) <= 60
    assert b"gradio" in hub.files["requirements.txt"]

    # There the presets are inside the package, as they are in a wheel.
    for path, data in hub.files.items():
        (file := tmp_path / "space" / path).parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(data)
    for stray in (".env", "mirosociety/.env", "mirosociety/runs/a.sqlite", "mirosociety/.old/a.py"):
        (file := tmp_path / "space" / stray).parent.mkdir(exist_ok=True)
        file.write_text("")
    monkeypatch.chdir(tmp_path / "space")
    run = json.loads(
        command(hub, "run", "--preset", "no-lies", "--days", "1", "--json").splitlines()[0]
    )
    assert run["status"] == "completed"
    before = set(hub.files)
    hub.files["mirosociety/gone.py"] = b""
    said = command(hub, "deploy", SPACE, "--keep")
    assert "Found the Space" in said and "removed 1" in said
    assert set(hub.files) == before and hub.secrets == MODEL and len(hub.volumes) == 1
    assert (
        b"gradio" in hub.files["requirements.txt"]
        and b"pytest" not in hub.files["requirements.txt"]
    )


def test_an_old_key_never_meets_a_new_address(hub):
    deploy(hub, MODEL)
    hub.secrets["UNRELATED"] = "stays"
    moved = {"LLM_BASE_URL": "https://two.example/v1"}
    deploy(hub, moved, free=True, private=True)
    assert hub.secrets == moved | {"UNRELATED": "stays"}
    assert (hub.space["hardware"], hub.space["visibility"]) == ("zero-a10g", "private")
    assert not any({KEY, *moved.values()} <= {*secrets.values()} for secrets in hub.restarts)
    deploy(hub, MODEL, model=False)
    assert hub.secrets == {"UNRELATED": "stays"}


def test_a_roles_key_goes_before_its_address(hub):
    role = {"LLM_DESIGN_BASE_URL": "https://two.example/v1", "LLM_DESIGN_API_KEY": "for-two"}
    hub.space, hub.files = {"name": "town"}, {}
    hub.secrets.update(role | MODEL)
    deploy(hub, model=False)
    # Alone, it would be sent to LLM_BASE_URL.
    assert all(role.keys() <= it.keys() for it in hub.restarts if "LLM_DESIGN_API_KEY" in it)


@pytest.mark.parametrize("url", ["http://192.168.1.5/v1", "https://one.example:11434/v1"])
def test_a_model_that_a_space_cannot_reach_is_refused(hub, url):
    assert "--no-model" in refusal(deploy, hub, {"LLM_BASE_URL": url}) and not hub.space


def test_a_space_of_another_kind_is_not_overwritten(hub):
    hub.space, hub.files = {"name": "town"}, {"README.md": b"sdk: docker", "Dockerfile": b""}
    assert "another app" in refusal(deploy, hub)


def test_a_failed_upload_and_a_silent_hub_each_get_a_sentence(hub, monkeypatch):
    hub.mishaps = {"/blobs/": lambda: (400, {"error": "No."})}
    assert "Error while uploading" in refusal(deploy, hub)
    over = threading.Event()
    hub.mishaps = {"/": lambda: over.wait(5) and (200, {})}
    monkeypatch.setattr("mirosociety.hosting.space.SECONDS", 0.05)
    assert "timed out" in refusal(deploy, hub)
    over.set()


def test_each_refusal_says_what_to_do(hub):
    assert "USER/NAME" in refusal(Space, "town")
    assert "--no-model" in refusal(deploy, hub, {"LLM_BASE_URL": "http://localhost:11434/v1"})
    assert "hf auth login" in refusal(deploy, hub, token="hf_wrong")
    hub.paid = False
    assert "--free" in refusal(deploy, hub) and not hub.space
    hub.bucket = {"private": False}
    assert "is public" in refusal(deploy, hub, free=True, keep=True) and not hub.volumes
    hub.files["app.py"] = b"another"
    assert "another app" in refusal(deploy, hub, MODEL) and not hub.secrets


def test_a_removal_reaches_the_space_as_a_setting(hub):
    space = Space(SPACE, huggingface_hub.HfApi(hub.url, TOKEN))
    assert "Check the name" in refusal(space.remove, "a" * 12)
    hub.space = {"name": "town"}
    for id in ("b" * 12, "a" * 12):
        space.remove(id)
    assert Settings.of(hub.variables).removed == ("a" * 12, "b" * 12)
    assert "12 characters" in refusal(space.remove, "../x")
