"""The built-in model: a GGUF file, fetched from the Hub if need be, served by llama.cpp."""

import asyncio
import os
import re
import secrets
import subprocess
import sys
import threading
from concurrent.futures import Future
from pathlib import Path
from typing import Any

from mirosociety.errors import Halt
from mirosociety.llm.text import clip, one_line

PARALLEL = 2  # so that a scene need not wait for a deliberation
_SERVER = Path(__file__).with_name("llama_server.py")
_HUB_FILE = re.compile(r"(\w[\w.-]*/\w[\w.-]*)/(.+\.gguf)")
_INSTEAD = (
    "Presets run without a model. For typed rules, set LLM_BASE_URL to an OpenAI-compatible "
    "endpoint, or LOCAL_MODEL to a GGUF file."
)


class LocalModel:
    def __init__(self, source: str) -> None:
        self._source = source
        self._key = secrets.token_urlsafe()
        self._server: subprocess.Popen[str] | None = None
        self.url = ""
        self.name = Path(source).name.removesuffix(".gguf")
        self.download: tuple[int, int] | None = None
        self.notice = ""

    async def start(self) -> tuple[str, str]:
        """The server's address and key."""
        started: Future[None] = Future()
        started.set_running_or_notify_cancel()

        def work() -> None:
            try:
                self._serve(self._file())
            except BaseException as error:
                self.notice, self.download = "", None
                started.set_exception(error)
            else:
                self.notice = ""
                started.set_result(None)

        # Not the loop's executor: quitting would wait there for gigabytes to arrive.
        threading.Thread(target=work, name="local model", daemon=True).start()
        await asyncio.wrap_future(started)
        return self.url, self._key

    @property
    def running(self) -> bool:
        return self._server is not None and self._server.poll() is None

    def stop(self) -> None:
        server, self._server = self._server, None
        if server:
            with server:
                server.kill()

    def failure(self, detail: str) -> Halt:
        return _halt("The built-in model stopped answering; memory may have run out", detail)

    def _file(self) -> Path:
        path = Path(self._source).expanduser()
        if path.is_file():
            return path
        if not (on_hub := _HUB_FILE.fullmatch(self._source)):
            raise _halt(f"LOCAL_MODEL is neither a file nor owner/repo/file.gguf: {self._source}")
        try:
            return self._fetch(on_hub[1], on_hub[2])
        except Exception as error:  # the Hub client, its two transports and the disk share no base
            raise _halt(f"{self._source} could not be downloaded", str(error)) from error

    def _fetch(self, repo: str, filename: str) -> Path:
        import huggingface_hub as hub
        from tqdm import tqdm

        if isinstance(cached := hub.try_to_load_from_cache(repo, filename), str):
            return Path(cached)
        self.notice = f"Looking for {self.name} on the Hugging Face Hub"
        listed = hub.get_hf_file_metadata(hub.hf_hub_url(repo, filename))
        size = listed.size or 0
        amount = f"{size / 1e9:.1f} GB" if size >= 1e9 else f"{size / 1e6:.0f} MB"
        self.notice = f"Downloading {self.name} ({amount}); this happens only once"
        self.download = (0, size)

        def advance(done: int) -> None:
            # A download may have two bars, for bytes received and for bytes written.
            self.download = max(self.download or (0, size), (min(done, size), size))

        class Progress(tqdm):  # type: ignore[misc]
            def __init__(self, **options: Any) -> None:
                super().__init__(**options | {"disable": True})

            def update(self, n: int = 1) -> None:
                self.n += n
                advance(self.n)

        path = hub.hf_hub_download(repo, filename, tqdm_class=Progress)
        self.download = None
        # A download that was quit leaves its gigabytes behind, and the next does not take them up.
        blobs = Path(hub.constants.HF_HUB_CACHE, f"models--{repo.replace('/', '--')}", "blobs")
        for part in blobs.glob(f"{listed.etag}.*.incomplete"):
            part.unlink(missing_ok=True)
        return Path(path)

    def _serve(self, path: Path) -> None:
        import loky

        # Left to itself, llama.cpp counts the machine's cores, and not a container's share of them.
        share = loky.cpu_count()
        threads = share if share < (os.cpu_count() or 0) else -1
        self.notice = f"Loading {self.name}"
        self.stop()
        server = self._server = subprocess.Popen(
            [sys.executable, "-P", str(_SERVER), str(path), str(PARALLEL), str(threads)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
            start_new_session=True,  # Ctrl-C is for the parent, whose calls may yet finish
        )
        assert server.stdin and server.stdout
        print(self._key, file=server.stdin, flush=True)
        said = server.stdout.readline().strip()
        if not said.startswith("http://"):
            self.stop()
            why = f"{path} could not be loaded; it may be damaged, or too large for this machine"
            raise _halt(why, said)
        self.url = f"{said}/v1"


def _halt(why: str, detail: str = "") -> Halt:
    detail = detail and f" ({clip(one_line(detail), 200).rstrip('.')})"
    return Halt("local-model", f"{why}{detail}. {_INSTEAD}")
