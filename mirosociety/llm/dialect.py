"""How one endpoint wants to be asked, and what to try when it refuses."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

from mirosociety.llm.prompt import Attempt
from mirosociety.llm.schema import Json, wire_schema
from mirosociety.llm.text import encodable

TEMPERATURE = 0.8
_PLAINER_FORM = {"json_schema": "json_object", "json_object": None}
_HIGHER_EFFORTS = {"none": ("minimal", "low"), "minimal": ("low",)}


@dataclass(frozen=True, slots=True)
class Dialect:
    effort: str | None  # of hidden reasoning
    form: str | None = "json_schema"
    limit_name: str = "max_tokens"
    temperature: bool = True
    stream: bool = True
    stream_options: bool = True

    def request(self, attempt: Attempt, model: str, limit: int, spell_schema: bool) -> Json:
        prompt, contract = attempt.prompt, attempt.contract
        system, user = prompt.system, prompt.user
        if contract and (spell_schema or self.form != "json_schema"):
            system += f"\n\nReply with one JSON object that fits this schema:\n{attempt.schema}"
        if attempt.note:
            user += f"\n\n(Your last reply {attempt.note}. Answer again, in full.)"
        turns = [("system", system.strip())] if system else []
        for question, answer in prompt.history:
            turns += [("user", question), ("assistant", answer)]
        turns.append(("user", user))
        messages = [{"role": role, "content": encodable(text)} for role, text in turns]

        request: Json = {"model": model, "messages": messages, self.limit_name: limit}
        if self.temperature:
            request["temperature"] = TEMPERATURE
        if self.effort:
            request["reasoning_effort"] = self.effort
        if contract and self.form:
            request["response_format"] = {"type": self.form}
            if self.form == "json_schema":
                named = {"name": "reply", "strict": True, "schema": wire_schema(contract)}
                request["response_format"]["json_schema"] = named
        if not contract and self.stream:
            request["stream"] = True
            if self.stream_options:
                request["stream_options"] = {"include_usage": True}
        return request

    def corrected(self, request: Json, clues: str) -> Self | None:
        """This dialect without what the endpoint's refusal names."""
        steps = self._steps(request, clues)
        return next((step for words, step in steps if re.search(words, clues)), None)

    def guessed(self, request: Json) -> Self | None:
        """The next dialect to try after a refusal that names nothing."""
        return next((step for _, step in self._steps(request, "")), None)

    def _steps(self, request: Json, clues: str) -> Iterator[tuple[str, Self]]:
        """Each way to ask for less, the least loss first, with the words that call for it."""
        if self.effort:
            # A refusal that quotes this value, or lists others, may allow one of those.
            higher = _HIGHER_EFFORTS.get(self.effort, ())
            words = re.findall(r"\w+", clues)
            listed = [effort for effort in higher if effort in words]
            effort = next(iter(listed or (higher if self.effort in words else ())), None)
            yield r"reasoning.effort|thinking|reasoning (is|cannot)", replace(self, effort=effort)
        if "stream_options" in request:
            yield "stream_options|include_usage", replace(self, stream_options=False)
        if self.temperature:
            yield "temperature", replace(self, temperature=False)
        if self.form and "response_format" in request:
            signs = "response.format|schema|json.(object|mode)|structured.output|grammar"
            yield signs, replace(self, form=_PLAINER_FORM[self.form])
        if "stream" in request:
            yield r"\bstream", replace(self, stream=False)
        if self.limit_name == "max_tokens":
            yield "max_tokens", replace(self, limit_name="max_completion_tokens")
