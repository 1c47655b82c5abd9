"""Fields of a reply that are read leniently, because a wrong value can be taken as none."""

import re
from contextlib import suppress
from typing import Annotated, Any

from pydantic import BeforeValidator, ValidationError, WithJsonSchema, WrapValidator

from mirosociety.arenas.arguments import MOST_TEXT, fits
from mirosociety.law.view import View

# The engine cannot tell a confession from small talk, so the speaker says which it is.
BIG = "big: rare; a confession, vow or betrayal. "


def _word(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


AnyCase = BeforeValidator(_word)


def or_else(default: object) -> WrapValidator:
    def validate(value: Any, check: Any) -> Any:
        for form in (value, _word(value)):
            with suppress(ValidationError):
                return check(form)
        return default

    return WrapValidator(validate)


# The action judges its own arguments. What the record could not hold reaches it as text.
AsGiven = WrapValidator(
    lambda value, _: value if value is None or fits(value) else str(value)[:MOST_TEXT]
)

# Asked for as a number. A model without a grammar may give a name instead.
Target = Annotated[int | str | None, or_else(None), WithJsonSchema({"type": "integer"})]


def aimed_at(target: int | str | None, names: dict[int, str]) -> int | None:
    """The number that a target means. A name counts only if just one of `names` fits it."""
    if not isinstance(target, str):
        return target if target is None or abs(target) < 10**9 else -1
    target = _word(target)
    if number := re.match(r"\W*(\d{1,9})\b", target):
        return int(number[1])
    if target in ("", "none"):
        return None
    meant = [number for number, name in names.items() if target in name.casefold()]
    return meant[0] if len(meant) == 1 else -1


def faces(view: View) -> dict[int, int]:
    """For each number by which a prompt names a person, who that is."""
    return {id: id for id in view.acquaintances} | {f.looks.number: f.id for f in view.company}


def whom(view: View, target: int | str | None, numbers: dict[int, int]) -> int | None:
    names = view.acquaintances | {face.looks.number: face.looks.name for face in view.company}
    number = aimed_at(target, names)
    return numbers.get(number, -1) if number else None
