"""The type of one argument of an action: how it is read, shown, and drawn by instinct."""

from math import ceil, floor
from typing import Any

from pydantic import PydanticUserError, TypeAdapter, ValidationError

from mirosociety.world.events import MOST_AMOUNT, Argument
from mirosociety.world.luck import Luck
from mirosociety.world.scenario import predicate

MOST_TEXT = 600
SCALARS = {"boolean", "integer", "number", "string"}


def fits(value: object) -> bool:
    """Whether the record can hold it. Not so NaN, which fails every comparison."""
    if isinstance(value, int | float):
        return abs(value) <= MOST_AMOUNT
    return isinstance(value, str) and len(value) <= MOST_TEXT


class Kind:
    """Raises TypeError for a type that a flat reply and a script cannot hold."""

    def __init__(self, name: str, annotation: Any) -> None:
        self.name, complaint = name, f"“{name}” must be a bool, int, float, str or Literal"
        try:
            self._adapter = TypeAdapter(annotation)
            schema = self._adapter.json_schema()
        except PydanticUserError:
            raise TypeError(complaint) from None
        forms = [form for form in schema.get("anyOf", [schema]) if form.get("type") != "null"]
        if not forms or any(f.get("type") not in SCALARS or "format" in f for f in forms):
            raise TypeError(complaint)
        form = forms[0] if len(forms) == 1 else {}
        self.type: str = form.get("type", "")
        self.options: list[Argument] = [form["const"]] if "const" in form else form.get("enum", [])
        self.least, self.most = form.get("minimum"), form.get("maximum")

    def read(self, value: object) -> Any:
        """Raises ValueError with a phrase. Text may spell any value, as it does in a script."""
        if isinstance(value, str):
            spelt = {str(option).casefold(): option for option in self.options}
            value = spelt.get(value.strip().casefold(), value)
        try:
            read = self._adapter.validate_python(value)
        except ValidationError as error:
            complaint = "is required" if value is None else predicate(error.errors()[0]["msg"])
            raise ValueError(complaint) from None
        if read is not None and not fits(read):
            raise ValueError(
                f"should have at most {MOST_TEXT} characters"
                if isinstance(read, str)
                else f"should be a number from -{MOST_AMOUNT:,} to {MOST_AMOUNT:,}"
            )
        return read

    def draw(self, luck: Luck) -> Argument | None:
        """Any one of its values, if it has a list or a range of them."""
        if self.options or self.type == "boolean":
            return luck.pick(self.options or [False, True])
        if self.least is None or self.most is None:
            return None
        if self.type == "integer":
            return luck.pick(range(ceil(self.least), floor(self.most) + 1))
        return luck.between(self.least, self.most)

    def __str__(self) -> str:
        """As a menu shows it."""
        if self.options and self.name != "item":  # the reply's schema lists the items
            return f"{self.name} {'/'.join(map(str, self.options))}"
        bounded = self.least is not None and self.most is not None and self.most < MOST_AMOUNT
        return f"{self.name} {self.least:g} to {self.most:g}" if bounded else self.name
