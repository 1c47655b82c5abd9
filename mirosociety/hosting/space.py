"""Creating, updating and tending a Hugging Face Space."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from ipaddress import ip_address
from urllib.parse import urlsplit

import huggingface_hub as hub
from httpx2 import HTTPError, Request, Timeout

from mirosociety.errors import BadInput
from mirosociety.hosting.parcel import parcel
from mirosociety.llm.text import clip, one_line
from mirosociety.settings import OF_LIMITS, Settings
from mirosociety.store.library import ID

FREE = hub.SpaceHardware.ZERO_A10G
MOUNT = "/kept"
PORTS = (None, 80, 443, 8080)  # all that a Space may call out to
SECONDS = 120  # of silence from the Hub
NAME = re.compile(r"\w[\w.-]*/\w[\w.-]*", re.ASCII)
_REMEDIES = {
    401: "Sign in with `hf auth login`, or set HF_TOKEN to a token that can write.",
    402: "Without a paid plan, add --free for a ZeroGPU Space.",
    403: "Check that the name is yours and that your token can write. Without a paid plan, add --free.",
    404: "Check the name.",
}


class Space:
    def __init__(self, name: str, api: hub.HfApi | None = None) -> None:
        if not NAME.fullmatch(name):
            raise BadInput("Name the Space as USER/NAME.")
        self._name, self._api = name, api or hub.HfApi()

    def deploy(
        self,
        texts: Mapping[str, str],
        *,
        free: bool = False,
        private: bool = False,
        keep: bool = False,
        model: bool = True,
    ) -> Iterator[str]:
        """Says each thing as it is done. `texts` are the settings here, of which some are sent."""
        settings = Settings.of(texts)
        secrets = {name: text for name, text in texts.items() if name.startswith("LLM_") and model}
        for name, url in secrets.items():
            if name.endswith("BASE_URL") and not _within_reach(url):
                raise BadInput(
                    f"A Space cannot reach {name}: it calls only public addresses, on ports 80,"
                    " 443 and 8080. Add --no-model."
                )
        variables = {
            name: texts[name] for name in (*OF_LIMITS, "MAX_CONCURRENT_LLM_CALLS") if name in texts
        }
        with on_the_hub([text for name, text in secrets.items() if _is_key(name)]):
            yield from self._create(free, private)
            if keep:
                yield self._mount_bucket()
                variables["KEEP_DIR"] = MOUNT
            for name, text in variables.items():  # the caps go before the key
                self._api.add_space_variable(self._name, name, text)
            if variables:
                yield f"Set the variables {', '.join(variables)}."
            if settings.base_url or not model:
                yield self._set_model(secrets)
            else:
                yield "No model is set here, so the Space's own secrets were left as they are."
            yield self._upload()
        yield f"The Space is building at {self._api.endpoint}/spaces/{self._name}"

    def remove(self, id: str) -> None:
        """A Space has no command line. A changed variable restarts it, and it reads this one."""
        if not ID.fullmatch(id):
            raise BadInput("A run's id is the 12 characters after ?run= in its address.")
        with on_the_hub([]):
            before = self._api.get_space_variables(self._name).get("GALLERY_REMOVED")
            ids = {*(before.value if before else "").replace(",", " ").split(), id}
            self._api.add_space_variable(self._name, "GALLERY_REMOVED", ",".join(sorted(ids)))

    def _create(self, free: bool, private: bool) -> Iterator[str]:
        api, name = self._api, self._name
        if not api.repo_exists(name, repo_type="space"):
            hardware = FREE if free else None
            api.create_repo(
                name,
                repo_type="space",
                space_sdk="gradio",
                private=private,
                space_hardware=hardware,
            )
            where = "ZeroGPU" if free else "CPU Basic"
            yield f"Created the {'private' if private else 'public'} Space {name} on {where}."
            return
        files = set(api.list_repo_files(name, repo_type="space"))
        if files - {".gitattributes", "README.md"} and "mirosociety/__init__.py" not in files:
            raise BadInput(f"The Space {name} holds another app; choose another name.")
        yield f"Found the Space {name}."
        if private:
            api.update_repo_settings(name, private=True, repo_type="space")
            yield "Made it private."
        if free and api.get_space_runtime(name).requested_hardware != FREE:
            api.request_space_hardware(name, FREE)
            yield "Moved it to ZeroGPU."

    def _mount_bucket(self) -> str:
        bucket = f"{self._name}-runs"
        self._api.create_bucket(bucket, private=True, exist_ok=True)
        if not self._api.bucket_info(bucket).private:
            raise BadInput(f"The bucket {bucket} is public; make it private to keep runs in it.")
        mounted = self._api.get_space_runtime(self._name).volumes or []
        others = [volume for volume in mounted if volume.mount_path != MOUNT]
        ours = hub.Volume(type="bucket", source=bucket, mount_path=MOUNT)
        self._api.set_space_volumes(self._name, [*others, ours])
        return f"Runs are kept in the private bucket {bucket}."

    def _set_model(self, secrets: Mapping[str, str]) -> str:
        """Each change restarts the Space, so no old key may be left to meet a new address."""
        api, space = self._api, self._name
        hidden, shown = api.get_space_secrets(space), api.get_space_variables(space)
        old = [name for name in {*hidden, *shown} if name.startswith("LLM_")]
        for name in sorted(old, key=_is_key, reverse=True):
            if name in hidden:
                api.delete_space_secret(space, name)
            if name in shown:
                api.delete_space_variable(space, name)
        for name in sorted(secrets, key=_is_key):
            api.add_space_secret(space, name, secrets[name])
        if not secrets:
            return "The Space has no model: instinct plays, and visitors can bring a key."
        return f"Set the secrets {', '.join(secrets)}. Visitors spend on this model, within the daily caps."

    def _upload(self) -> str:
        files = parcel()
        there = self._api.list_repo_files(self._name, repo_type="space")
        stale = [path for path in there if path.startswith("mirosociety/") and path not in files]
        changes: list[hub.CommitOperation] = [
            *(hub.CommitOperationAdd(path, data) for path, data in files.items()),
            *(hub.CommitOperationDelete(path) for path in stale),
        ]
        self._api.create_commit(
            self._name, changes, commit_message="Deploy MiroSociety", repo_type="space"
        )
        return (
            f"Uploaded {len(files)} files"
            + f", and removed {len(stale)} old ones" * bool(stale)
            + "."
        )


def _is_key(name: str) -> bool:
    return name.endswith("_API_KEY")


def _within_reach(url: str) -> bool:
    parts = urlsplit(url)
    host = parts.hostname or ""
    try:
        public = ip_address(host).is_global
    except ValueError:
        public = "." in host and not host.endswith((".local", ".internal", ".localhost"))
    return public and parts.port in PORTS


def _impatient(request: Request) -> None:
    """The Hub's client would wait for ever, and some of its calls override a session's time-out."""
    if request.extensions["timeout"]["read"] is None:
        request.extensions["timeout"] = Timeout(SECONDS).as_dict()


@contextmanager
def on_the_hub(keys: list[str], remedies: Mapping[int, str] = _REMEDIES) -> Iterator[None]:
    if _impatient not in (hooks := hub.get_session().event_hooks["request"]):
        hooks.append(_impatient)
    try:
        yield
    except BadInput:
        raise
    except (HTTPError, OSError, RuntimeError, ValueError) as error:  # an upload raises the third
        said = str(getattr(error, "server_message", None) or error)
        for key in keys:
            said = said.replace(key, "[key]")
        status = getattr(getattr(error, "response", None), "status_code", 0)
        remedy = remedies.get(status, "It is safe to run the command again.")
        raise BadInput(
            f"The Hub did not take it ({clip(one_line(said), 300).rstrip('.')}). {remedy}"
        ) from None
