"""The part of the Hub that `deploy` uses, on loopback, as huggingface_hub's source expects it."""

import base64
import hashlib
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

SPACE, BUCKET, TOKEN = "ann/town", "ann/town-runs", "hf_mock"


class Hub(ThreadingHTTPServer):
    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.paid = True
        self.mishaps = {}  # by the start of a path: what is done in place of an answer
        self.space = self.bucket = None
        self.files, self.blobs, self.volumes = {}, {}, []
        self.settings = {"secrets": {}, "variables": {}}
        self.secrets, self.variables = self.settings.values()
        self.restarts = []  # the secrets that the Space would have started with, after each change
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def answer(self, method, path, data):
        for start, mishap in self.mishaps.items():
            if path.startswith(start):
                return mishap()
        if path.startswith("/blobs/"):
            self.blobs[hashlib.sha256(data).hexdigest()] = data
            return 200, {}
        lines = [json.loads(line) for line in data.splitlines()] or [{}]
        body, route = lines[0], path.removeprefix(f"/api/spaces/{SPACE}").strip("/")
        match method, route:
            case "POST", "api/repos/create":
                if not self.paid and body.get("hardware") != "zero-a10g":
                    return 402, {"error": "A paid plan is required."}
                self.space, self.files = body, {".gitattributes": b"", "README.md": b""}
                return 200, {"url": f"{self.url}/spaces/{SPACE}"}
            case _ if not self.space:
                return 404, {"error": "Repository not found"}
            case "GET", "":
                return 200, {"id": SPACE}
            case "GET", "tree/main":
                return 200, [
                    {"type": "file", "path": it, "size": 1, "oid": "0"} for it in self.files
                ]
            case "GET", "runtime":
                hardware = {"requested": self.space.get("hardware", "cpu-basic")}
                return 200, {"stage": "RUNNING", "hardware": hardware, "volumes": self.volumes}
            case "POST", "hardware":
                self.space["hardware"] = body["flavor"]
                return 200, {"stage": "BUILDING"}
            case "PUT", "settings":
                self.space |= body
                return 200, {}
            case "PUT", "volumes":
                self.volumes = body["volumes"]
                return 200, {}
            case _, "secrets" | "variables":
                held = self.settings[route]
                if method == "POST":
                    held[body["key"]] = body["value"]
                elif method == "DELETE":
                    del held[body["key"]]
                self.restarts.append(dict(self.secrets))
                return 200, {
                    k: {"value": v} if route == "variables" else {} for k, v in held.items()
                }
            case "POST", _ if route == f"api/buckets/{BUCKET}":
                if self.bucket:
                    return 409, {"error": "It exists.", "url": f"{self.url}/buckets/{BUCKET}"}
                self.bucket = {"private": body.get("visibility") == "private"}
                return 200, {"url": f"{self.url}/buckets/{BUCKET}"}
            case "GET", _ if route == f"api/buckets/{BUCKET}":
                made = "2026-01-01T00:00:00.000Z"
                return 200, {
                    "id": BUCKET,
                    "createdAt": made,
                    "size": 0,
                    "totalFiles": 0,
                } | self.bucket
            case "POST", "api/validate-yaml":
                return 200, {}
            case "POST", "preupload/main":
                return 200, {"files": [_upload_mode(file["path"]) for file in body["files"]]}
            case "POST", _ if route.endswith(".git/info/lfs/objects/batch"):
                upload = {"upload": {"href": f"{self.url}/blobs/"}}
                return 200, {"objects": [it | {"actions": upload} for it in body["objects"]]}
            case "POST", "commit/main":
                self.commit(lines[1:])
                return 200, {"commitUrl": f"{self.url}/spaces/{SPACE}/commit/0", "commitOid": "0"}
        return 400, {"error": f"The mock has no {method} {path}"}

    def commit(self, changes):
        for change in changes:
            file = change["value"]
            if change["key"] == "deletedFile":
                del self.files[file["path"]]
            elif change["key"] == "lfsFile":
                self.files[file["path"]] = self.blobs[file["oid"]]
            else:
                self.files[file["path"]] = base64.b64decode(file["content"])


def _upload_mode(path):
    mode = "lfs" if path.endswith(".woff2") else "regular"
    return {"path": path, "uploadMode": mode, "shouldIgnore": False}


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        """Stay quiet."""

    def do_GET(self):
        data, path = (
            self.rfile.read(int(self.headers["Content-Length"] or 0)),
            self.path.split("?")[0],
        )
        if self.headers["Authorization"] == f"Bearer {TOKEN}" or path.startswith("/blobs/"):
            status, body = self.server.answer(self.command, path, data)
        else:
            status, body = 401, {"error": "Invalid credentials in Authorization header"}
        data = json.dumps(body).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        if status == 404:
            self.send_header("X-Error-Code", "RepoNotFound")
        self.end_headers()
        self.wfile.write(data)

    do_POST = do_PUT = do_DELETE = do_GET
