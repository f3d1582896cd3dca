"""Form fields that every app uses."""

from abc import abstractmethod
from decimal import Decimal
from typing import Any

from django import forms

from branchwise.formats import numbers

# For a field that states no length of its own.
LONGEST_LINE = 5000
LONGEST_TEXT = 100_000


class TextField(forms.CharField):
    """Several lines of text, with the same line ends from every browser."""

    def __init__(self, *, rows: int = 3, placeholder: str = "", **options: Any) -> None:
        widget = forms.Textarea({"rows": rows, "placeholder": placeholder or False})
        super().__init__(widget=widget, **{"max_length": LONGEST_TEXT, **options})

    def to_python(self, value: Any) -> str:
        return "\n".join((super().to_python(value) or "").splitlines())


class LineField(forms.CharField):
    """One line of text."""

    def __init__(self, *, placeholder: str = "", **options: Any) -> None:
        attributes = {"placeholder": placeholder or False, "autocomplete": "off"}
        widget = forms.TextInput(attributes)
        super().__init__(widget=widget, **{"max_length": LONGEST_LINE, **options})

    def to_python(self, value: Any) -> str:
        return " ".join((super().to_python(value) or "").split())


class Numeric(forms.IntegerField):
    """A number as people type it. It is not negative, unless `min_value` says that it may be."""

    def __init__(self, *, placeholder: object = "", min_value: Any = 0, **options: Any) -> None:
        # A browser's own number field drops a comma, and a phone's number keys have no minus.
        keys = "decimal" if min_value is not None and min_value >= 0 else "text"
        attributes = {"inputmode": keys, "placeholder": str(placeholder) or False}
        widget = forms.TextInput(attributes | {"autocomplete": "off"})
        super().__init__(widget=widget, min_value=min_value, **options)

    @abstractmethod
    def read(self, typed: str) -> Any: ...

    def to_python(self, value: Any) -> Any:
        if not (typed := "" if value is None else str(value).strip()):
            return None
        try:
            number = self.read(typed)
        except numbers.BadNumber as problem:
            raise forms.ValidationError(f"{problem}.") from None
        if "," in typed and self.max_value is not None and number > self.max_value:
            raise forms.ValidationError(
                f"“{typed}” reads as {number}, and the most is {self.max_value}."
            )
        return number


class NumberField(Numeric, forms.DecimalField):
    """It is shown without the zeros that the database pads it with."""

    def to_python(self, value: Any) -> Any:
        # The API has already read its JSON.
        return value if isinstance(value, Decimal) else super().to_python(value)

    def read(self, typed: str) -> Decimal:
        whole, _, decimals = f"{numbers.read(typed):f}".partition(".")
        # Zeros at the end are no decimal places.
        return Decimal(f"{whole}.{decimals.rstrip('0')}")

    def prepare_value(self, value: Any) -> Any:
        return f"{value.normalize():f}" if isinstance(value, Decimal) else value


class DayField(forms.DateField):
    def __init__(self, **options: Any) -> None:
        # Django would also take 01/02/2026, and as the second of January.
        widget = forms.DateInput({"type": "date"})
        super().__init__(widget=widget, input_formats=["%Y-%m-%d"], **options)
