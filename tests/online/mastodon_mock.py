"""A Mastodon server on loopback, with what the client API documents of these few methods."""

import json
import re
import threading
import time
from datetime import UTC, datetime
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit


class Mock(ThreadingHTTPServer):
    daemon_threads = True

    def __init__(self, *tokens):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.accounts = {
            t: {"id": str(n), "acct": t, "bot": False} for n, t in enumerate(tokens, 1)
        }
        self.statuses, self.keys, self.marks, self.log = {}, {}, [], []
        self.next_id = 100
        self.refusals = {}  # by the start of a route: the code and words with which it is met
        self.limited_at = None  # the number of the request that meets the rate limit
        self.lose_reply_at = None  # that of the status which is made, and answered with a 502
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def add(self, text, account=None, visibility="public", in_reply_to_id=None):
        self.next_id += 1
        status = self.statuses[str(self.next_id)] = {
            "id": str(self.next_id),
            "content": f"<p>{escape(text)}</p>",
            "text": text,
            "account": account or {"id": "99", "acct": "visitor"},
            "visibility": visibility,
            "in_reply_to_id": in_reply_to_id,
            "reblog": None,
        }
        return status

    def boost(self, status, account=None, visibility="public"):
        """A boost is a status of its own, and is on the timeline."""
        boost = self.add("", account, visibility)
        boost["reblog"] = status
        return boost

    def posted(self):
        return [
            status
            for status in self.statuses.values()
            if status["account"]["id"] != "99" and not status["reblog"]
        ]


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def handle_any(self):
        mock, address = self.server, urlsplit(self.path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        is_json = "json" in self.headers.get("Content-Type", "")
        fields = json.loads(body) if is_json else dict(parse_qsl(f"{address.query}&{body}"))
        mock.log.append(route := f"{self.command} {address.path.rstrip('/')}")
        limited = len(mock.log) == mock.limited_at
        account = mock.accounts.get(self.headers.get("Authorization", "").removeprefix("Bearer "))
        if limited:
            code, reply = 429, {"error": "Too many requests"}
        elif refusals := [it for start, it in mock.refusals.items() if route.startswith(start)]:
            code, reply = refusals[0][0], {"error": refusals[0][1]}
        elif not account:
            code, reply = 401, {"error": "The access token is invalid"}
        else:
            code, reply = self.answer(route, account, fields)
        data = json.dumps(reply).encode()
        self.send_response_only(code)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        if code == 301:
            self.send_header("Location", f"{mock.url}/elsewhere")
        self.send_header("X-RateLimit-Limit", "300")
        self.send_header("X-RateLimit-Remaining", "0" if limited else "299")
        self.send_header(
            "X-RateLimit-Reset", datetime.fromtimestamp(time.time() + 0.2, UTC).isoformat()
        )
        self.end_headers()
        self.wfile.write(data)

    do_GET = do_POST = do_PATCH = do_DELETE = handle_any

    def answer(self, route, account, fields):
        mock = self.server
        if route == "PATCH /api/v1/accounts/update_credentials":
            account["bot"] = str(fields["bot"]).lower() in ("1", "true")
            return 200, account
        if route == "GET /api/v1/timelines/home":
            limit = min(40, int(fields.get("limit", 20)))
            newer = [s for id, s in mock.statuses.items() if int(id) > int(fields.get("min_id", 0))]
            return 200, (newer[:limit] if "min_id" in fields else newer[-limit:])[::-1]
        if route == "POST /api/v1/statuses":
            return self.publish(account, fields)
        found = re.fullmatch(r"(\w+) /api/v1/statuses/(\d+)/?(reblog|favourite)?", route)
        if not found or found[2] not in mock.statuses:
            return 404, {"error": "Record not found"}
        if found[1] == "DELETE":
            if mock.statuses[found[2]]["account"] is not account:
                return 404, {"error": "Record not found"}
            return 200, mock.statuses.pop(found[2])
        mock.marks.append((found[3], found[2]))
        status = mock.statuses[found[2]]
        if found[3] == "reblog":
            return 200, mock.boost(status, account, fields.get("visibility", "public"))
        return 200, status

    def publish(self, account, fields):
        mock, key = self.server, (account["id"], self.headers.get("Idempotency-Key"))
        assert account["bot"], "an account posted before it was marked as a bot"
        if not 0 < len(re.sub(r"https?://\S+", "x" * 23, fields["status"])) <= 500:
            return 422, {"error": "Validation failed: Text character limit of 500 exceeded"}
        if key[1] and key in mock.keys:
            return 200, mock.keys[key]
        if (parent := fields.get("in_reply_to_id")) and parent not in mock.statuses:
            return 404, {"error": "The post you are trying to reply to does not appear to exist."}
        status = mock.keys[key] = mock.add(
            fields["status"], account, fields.get("visibility"), parent
        )
        if len(mock.posted()) == mock.lose_reply_at:
            return 502, {"error": "Bad gateway"}
        return 200, status
