"""A tool's JSON schema as arguments that a flat reply can hold."""

import re
from collections.abc import Callable
from functools import reduce
from math import ceil, floor
from operator import getitem
from typing import Any

from pydantic import ValidationError

from mirosociety.arenas.tools import (
    MOST_ARGUMENTS,
    MOST_HINT,
    MOST_PURPOSE,
    TYPES,
    Parameter,
    Tool,
)
from mirosociety.llm.text import clip, one_line
from mirosociety.world.events import MOST_AMOUNT

Json = dict[str, Any]


class Unfit(Exception):
    """Why a tool cannot be offered, as a clause."""


def declare(name: str, description: str, schema: Json) -> Tool:
    """Optional arguments that do not fit are left to the server's defaults."""
    try:
        required, fitting = schema.get("required", []), {}
        for key, form in schema.get("properties", {}).items():
            if parameter := _parameter(key, _resolved(form, schema), key in required):
                fitting[key] = parameter
        if unfit := [key for key in required if key not in fitting]:
            raise Unfit(f"it needs “{unfit[0]}”, which is not one text, number or yes-or-no")
        if len(required) > MOST_ARGUMENTS:
            raise Unfit(f"it needs {len(required)} arguments, and the most is {MOST_ARGUMENTS}")
        parameters = sorted(fitting.values(), key=lambda parameter: not parameter.required)
        opening = re.split(r"\n\s*\n", description.strip())[0]  # the rest is for programmers
        purpose = clip(one_line(opening), MOST_PURPOSE).rstrip(".")
        return Tool(name=name, purpose=purpose, parameters=parameters[:MOST_ARGUMENTS])
    except ValidationError as error:
        first = error.errors()[0]
        raise Unfit(": ".join([*map(str, first["loc"][:1]), first["msg"]])) from None
    except (AttributeError, LookupError, TypeError, RecursionError):
        raise Unfit("its input schema cannot be read") from None


def _resolved(form: Json | bool, root: Json) -> Json:
    """Without references, and without the null that makes an argument optional."""
    if isinstance(form, bool):
        return {}
    form = dict(form)
    if (reference := form.pop("$ref", "")).startswith("#"):
        return _resolved(reduce(getitem, reference.split("/")[1:], root), root) | form
    if isinstance(form.get("type"), list):
        form["anyOf"] = [{"type": kind} for kind in form.pop("type")]
    forms = [it for it in form.pop("anyOf", ()) if it.get("type") != "null"]
    return _resolved(forms[0], root) | form if forms else form


def _bound(form: Json, name: str, whole: Callable[[float], int]) -> float | None:
    """Some servers spell out the range of a machine word, which is far wider than a choice holds."""
    if (bound := form.get(name)) is None or abs(bound) > MOST_AMOUNT:
        return None
    return whole(bound) if form["type"] == "integer" else float(bound)


def _parameter(name: str, form: Json, required: bool) -> Parameter | None:
    if form.get("type") not in TYPES:
        return None
    listed = [form["const"]] if "const" in form else form.get("enum", [])
    hint = form.get("description") or form.get("format", "")
    try:
        return Parameter(
            name=name,
            type=form["type"],
            required=required,
            hint=clip(one_line(hint), MOST_HINT).rstrip("."),
            options=[
                it for it in listed if it is not None and form["type"] in ("string", "integer")
            ],
            least=_bound(form, "minimum", ceil),
            most=_bound(form, "maximum", floor),
        )
    except ValidationError as error:
        if required:
            first = error.errors()[0]
            raise Unfit(
                f"it needs “{name}”, whose {first['loc'][0]} cannot be offered ({first['msg']})"
            ) from None
        return None
