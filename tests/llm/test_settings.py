import os
from pathlib import Path

import pytest
from dotenv import dotenv_values

from mirosociety.errors import BadInput
from mirosociety.settings import VARIABLES, Settings

SAVED = "LLM_BASE_URL=https://one.example/v1/\r\nLLM_API_KEY=sk-secret\r\n"
PRICES = "LLM_INPUT_PRICE=0\nLLM_OUTPUT_PRICE=0\n"


def test_defaults(monkeypatch):
    monkeypatch.delenv("EMBEDDING_MODEL")
    monkeypatch.setenv("DATABASE_DIR", "")
    assert Settings.load() == Settings(database_dir=Path.home() / ".mirosociety")


def test_a_file_saved_on_windows_is_read_and_the_environment_wins(monkeypatch):
    Path(".env").write_text(SAVED + "LLM_MODEL=模型\r\nLLM_TIMEOUT=5", encoding="utf-8-sig")
    monkeypatch.setenv("LLM_TIMEOUT", "7")
    settings = Settings.load()
    assert (settings.base_url, settings.api_key) == ("https://one.example/v1", "sk-secret")
    assert (settings.model, settings.timeout) == ("模型", 7)
    assert "LLM_API_KEY" not in os.environ
    assert "sk-secret" not in repr(settings)


def test_a_file_in_another_encoding_is_refused():
    Path(".env").write_text(SAVED, encoding="utf-16")
    with pytest.raises(BadInput, match="UTF-8"):
        Settings.load()


@pytest.mark.parametrize(
    ("url", "key", "price"),
    [
        ("https://one.example/v1", "sk-secret", 0),
        ("https://two.example/v1", None, None),
        ("", None, None),
    ],
)
def test_a_saved_key_and_price_stay_with_their_endpoint(monkeypatch, url, key, price):
    Path(".env").write_text(SAVED + PRICES)
    monkeypatch.setenv("LLM_BASE_URL", url)
    settings = Settings.load()
    assert (settings.api_key, settings.input_price) == (key, price)


@pytest.mark.parametrize(
    "line",
    [
        "LLM_BASE_URL=sk-secret",
        "LLM_BASE_URL=https://me:sk-secret@one.example/v1",
        "LLM_BASE_URL=https://one.example/v1?key=sk-secret",
        "LLM_BASE_URL=http://one.example:port/v1",
        "LLM_API_KEY=sk-secret",
        "LLM_API_KEY=sk-secret”\nLLM_BASE_URL=https://one.example",
        "LLM_TIMEOUT=soon",
        "LLM_TIMEOUT=nan",
        "LLM_TIMEOUT=0",
        "LLM_REASONING=maybe",
        "LLM_INPUT_PRICE=1",
        "LLM_OUTPUT_PRICE=-1\nLLM_INPUT_PRICE=1",
        "MAX_CONCURRENT_LLM_CALLS=0",
        "MAX_CONCURRENT_LLM_CALLS=2.5",
        "DATABASE_DIR=.env",
    ],
)
def test_a_bad_value_names_its_setting_and_is_not_repeated(monkeypatch, line):
    monkeypatch.delenv("DATABASE_DIR")
    Path(".env").write_text(line, encoding="utf-8")
    with pytest.raises(BadInput, match=line.partition("=")[0]) as caught:
        Settings.load()
    assert "sk-secret" not in str(caught.value)


def test_the_example_names_every_setting_and_changes_none():
    before = Settings.load()
    example = Path(__file__).parents[2] / ".env.example"
    Path(".env").write_bytes(example.read_bytes())
    assert dotenv_values(".env").keys() == VARIABLES.keys()
    assert Settings.load() == before
