"""One completion, gathered from a whole response or from the chunks of a stream."""

from dataclasses import dataclass, field
from typing import Any

from mirosociety.llm.schema import Json
from mirosociety.llm.text import encodable, visible, whole_sentences
from mirosociety.store.replies import Reply


@dataclass
class Answer:
    content: str = ""
    reasoning: str = ""
    finish: str = ""
    usage: Json = field(default_factory=dict)

    def add(self, part: Json) -> None:
        choice = dig(part, "choices", 0)
        said = dig(choice, "delta") or dig(choice, "message")
        self.content += _text(dig(said, "content"))
        self.reasoning += _text(dig(said, "reasoning_content") or dig(said, "reasoning"))
        self.finish = _text(dig(choice, "finish_reason")) or self.finish
        self.usage = part.get("usage") or self.usage

    def count(self, *path: str) -> int:
        """A figure from the reported usage; 0 if it is missing or makes no sense."""
        value = dig(self.usage, *path)
        return int(value) if isinstance(value, int | float) and 0 < value < 1e9 else 0

    @property
    def completion_tokens(self) -> int:
        # Some endpoints count hidden reasoning in the total alone.
        rest = self.count("total_tokens") - self.count("prompt_tokens")
        return max(self.count("completion_tokens"), rest)

    @property
    def hidden_tokens(self) -> int:
        unseen = len(self.reasoning) + len(self.content.strip()) - len(visible(self.content))
        return self.count("completion_tokens_details", "reasoning_tokens") or unseen // 4

    @property
    def filtered(self) -> bool:
        return self.finish.startswith("content_filter")  # Gemini adds the reason

    def reply(self, limit: int, wants_json: bool) -> Reply:
        cut = self.filtered or self.finish in ("length", "model_length", "max_tokens")
        if not cut and (self.completion_tokens or len(self.content) // 4) >= limit:
            # Not every endpoint owns up to a cut, and not every one keeps to the limit.
            said = visible(self.content)
            cut = not (said and (said.endswith(("}", "```")) or whole_sentences(said) == said))
        misplaced = wants_json and not cut and not self.content.strip()
        return Reply(encodable(self.reasoning if misplaced else self.content), cut)


def dig(value: Any, *path: str | int) -> Any:
    """What lies at `path` in JSON of any shape, or None."""
    try:
        for step in path:
            value = value[step]
    except (LookupError, TypeError):
        return None
    return value


def _text(content: Any) -> str:
    if isinstance(content, list):
        return "".join(_text(dig(part, "text")) for part in content)
    return content if isinstance(content, str) else ""
