import email
import email.policy
import json
import re
import socket

import pytest
import requests
from aiosmtpd.controller import Controller
from hypothesis import given, strategies

from mirosociety.notices.chat import inert
from tests.hosting.conftest import holding, played, refusal

HOSTILE = "@everyone <!channel> <b>**x**</b> [a](http://evil.example) =?utf-8?q?z?=\r\nBcc: b@c.d"
LIVE = ("@everyone", "<!", "<b>*", "**x", "[a]", "://evil", "evil.example", "=?utf-8?q?z", "\nBcc")


def finish(game):
    """A run whose words are as hostile as those of an imported ZIP could be."""
    id = played(game, held=True)
    game._run(id).update(title=HOSTILE, rules=HOSTILE)
    game.resume(id, paced=False)
    game.wait(id)
    game.close()
    return id


def is_inert(text):
    return "＠everyone" in text and not [it for it in LIVE if it in text]


def test_a_notice_is_retried_and_logged(opened, inbox):
    replies = iter((500, 200))
    inbox.answer = lambda _: next(replies)
    url = inbox.url.replace("http", "json")
    game = opened(WEBHOOK_URL="", NOTIFY_URLS=url, SITE_URL="https://towns.example")
    id = finish(game)
    notice = inbox.payloads[-1]
    assert is_inert(notice["title"]) and is_inert(notice["message"])
    assert notice["message"].endswith(f"\nhttps://towns.example/?run={id}")
    assert [(it.to, it.state, it.tries) for it in game.deliveries()] == [("JSON", "delivered", 2)]


def test_a_refused_notice_of_a_private_run(opened, inbox):
    inbox.answer = lambda _: 404
    game = opened(WEBHOOK_URL="", NOTIFY_URLS=inbox.url.replace("http", "json"), PUBLIC_MODE="on")
    id = played(game.visitor("ann"))
    game.close()
    (notice,) = inbox.payloads
    assert notice["title"] == "MiroSociety: A visitor's run has finished"
    assert id in notice["message"] and "lie" not in notice["message"]
    assert [(it.state, it.outcome) for it in game.deliveries()] == [("failed", "HTTP 404")]


def test_email(opened):
    letters = []

    class Postbox:
        async def handle_DATA(self, server, session, envelope):
            letters.append(envelope)
            return "250 OK"

    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    server = Controller(Postbox(), "127.0.0.1", port, server_hostname="localhost")
    server.start()
    try:
        url = f"mailto://127.0.0.1:{port}?from=town@example.org&to=host@example.org"
        finish(opened(WEBHOOK_URL="", NOTIFY_URLS=url))
    finally:
        server.stop()
    (envelope,) = letters
    letter = email.message_from_bytes(envelope.content, policy=email.policy.default)
    assert envelope.rcpt_tos == ["host@example.org"] and not letter["bcc"]
    assert is_inert(letter["subject"]) and is_inert(letter.get_content())
    assert letter.get_content_type() == "text/plain"


@pytest.mark.parametrize(
    ("url", "host"),
    [
        ("discord://1234567890/planted-token", "discord.com"),
        ("discord://1234567890/planted-token?format=markdown", "discord.com"),
        ("slack://T0123ABCD/B0123ABCD/plantedToken", "hooks.slack.com"),
        ("tgram://123456789:planted-token/4242", "api.telegram.org"),
    ],
)
def test_the_request_that_a_chat_service_would_get(opened, monkeypatch, tmp_path, url, host):
    sent = []

    def keep(_, request, **__):
        sent.append(request)
        response = requests.Response()
        response.status_code, response._content, response.request = 200, b"ok", request
        return response

    def refuse(*_, **__):
        raise AssertionError("Nothing may leave this machine.")

    monkeypatch.setattr(requests.Session, "send", keep)
    monkeypatch.setattr(socket, "getaddrinfo", refuse)
    game = opened(WEBHOOK_URL="", NOTIFY_URLS=url)
    finish(game)
    (request,) = sent
    body = json.dumps(json.loads(request.body), ensure_ascii=False)
    assert request.url.startswith(f"https://{host}/") and is_inert(body) and "mentions" not in body
    assert game.deliveries()[0].state == "delivered" and not holding(tmp_path, "planted")


@pytest.mark.parametrize(
    "url", ["planted", "nosuch://planted", "tgram://planted", "slack://planted"]
)
def test_a_bad_address_is_refused_at_the_start_without_its_token(opened, inbox, logged, url):
    good = inbox.url.replace("http", "json")
    said = refusal(opened, NOTIFY_URLS=f"{good} {url}")
    assert "address 2 of NOTIFY_URLS" in said and "planted" not in said + logged.getvalue()


@given(
    strategies.text(strategies.sampled_from("@<>*_:/.a1 \n\u2028\x00") | strategies.characters())
)
def test_inert_text_is_one_line_with_nothing_to_act_on(text):
    line = inert(text, 80)
    assert line.isprintable() and len(line) <= 80
    assert not re.search(r"[@<>&*_`\[\]]|://|\.[a-z]|^/", line)


def test_plain_words_are_left_as_they_are():
    for text in ("St. Anne's: half (50%) goes to all, at 2.5 each!", "openai/gpt-4.1", "青石镇"):
        assert inert(text, 80) == text
