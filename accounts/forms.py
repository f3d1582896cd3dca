from abc import abstractmethod
from decimal import Decimal
from typing import Any

from django import forms
from django.contrib.auth.password_validation import validate_password
from django.http import QueryDict

from accounts import tokens
from accounts.models import Role
from formats import numbers

# For a field that states no length of its own.
LONGEST_LINE = 5000
LONGEST_TEXT = 100_000

LONGEST_PASSWORD = 200

ROLE_CHOICES = [
    (Role.MEMBER, "Member: frames, scores and votes"),
    (Role.STAKEHOLDER, "Stakeholder: reads and signs proposals"),
    (Role.VIEWER, "Viewer: only reads"),
    (Role.ADMIN, "Admin: a member who also manages people and gates"),
]


class Text(forms.CharField):
    """Several lines of text, with the same line ends from every browser."""

    def __init__(self, *, rows: int = 3, placeholder: str = "", **options: Any) -> None:
        widget = forms.Textarea({"rows": rows, "placeholder": placeholder or False})
        super().__init__(widget=widget, **{"max_length": LONGEST_TEXT, **options})

    def to_python(self, value: Any) -> str:
        return "\n".join((super().to_python(value) or "").splitlines())


class Line(forms.CharField):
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


class WholeNumber(Numeric):
    def read(self, typed: str) -> int:
        return numbers.read_whole(typed)


class Number(Numeric, forms.DecimalField):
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


class Day(forms.DateField):
    def __init__(self, **options: Any) -> None:
        # Django would also take 01/02/2026, and as the second of January.
        widget = forms.DateInput({"type": "date"})
        super().__init__(widget=widget, input_formats=["%Y-%m-%d"], **options)


class EditForm(forms.Form):
    """Changes only what the person changed, however old their page is.

    The browser lists the fields that they left alone. Those take the form's initial values, so
    give it what is stored now, and read and save that within one `locks.held`.
    """

    def full_clean(self) -> None:
        if isinstance(self.data, QueryDict):
            untouched = self.data.get("untouched", "").split()
            self.data = data = self.data.copy()
            for each in (each for each in self if each.html_name in untouched):
                stored = each.field.prepare_value(each.initial)
                data.setlist(each.html_name, stored if isinstance(stored, list) else [stored])
        super().full_clean()


class NewAccountForm(forms.Form):
    name = Line(label="Your name", max_length=100)
    email = forms.EmailField(label="E-mail", max_length=254, help_text="You sign in with it.")
    password = forms.CharField(
        strip=False,
        max_length=LONGEST_PASSWORD,
        validators=[validate_password],
        help_text="At least 8 characters.",
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )


class SetupForm(NewAccountForm):
    team_name = Line(max_length=100, placeholder="Platform team")


class TeamForm(forms.Form):
    name = Line(label="Team name", max_length=100)


class RoleForm(forms.Form):
    role = forms.TypedChoiceField(choices=ROLE_CHOICES, coerce=Role)


class InvitationForm(RoleForm):
    is_reusable = forms.BooleanField(label="Several people may use this link", required=False)


class TokenForm(forms.Form):
    name = Line(max_length=100, placeholder="Latency monitor", help_text="What will use it.")
    days = forms.TypedChoiceField(
        label="Expires after",
        choices=[(7, "7 days"), (30, "30 days"), (90, "90 days"), (365, "A year")],
        coerce=int,
        initial=tokens.USUAL_DAYS,
        empty_value=tokens.USUAL_DAYS,  # type: ignore[arg-type]
        required=False,
    )
    is_read_only = forms.BooleanField(label="It may only read", required=False)
