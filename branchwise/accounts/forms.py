from typing import Any

from allauth.account import forms as allauth
from allauth.account.fields import SetPasswordField
from django import forms
from django.contrib.auth.password_validation import validate_password
from django.http import QueryDict

from branchwise.accounts import tokens
from branchwise.accounts.models import Role
from branchwise.common.fields import LineField, Numeric
from branchwise.formats import numbers

LONGEST_PASSWORD = 200

ROLE_CHOICES = [
    (Role.MEMBER, "Member: frames, scores and votes"),
    (Role.STAKEHOLDER, "Stakeholder: reads and signs proposals"),
    (Role.VIEWER, "Viewer: only reads"),
    (Role.ADMIN, "Admin: a member who also manages people and gates"),
]


class WholeNumber(Numeric):
    def read(self, typed: str) -> int:
        return numbers.read_whole(typed)


class VersionField(forms.IntegerField):
    """Of what the page showed, for `require_unchanged`."""

    def __init__(self) -> None:
        super().__init__(required=False, widget=forms.HiddenInput)


class EditForm(forms.Form):
    """Changes only what the person changed, however old their page is.

    The browser lists the fields that they left alone. Those take the form's initial values, so
    give it what is stored now, and read and save that within one `locks.held`.

    A field with `show_hidden_initial` is a list. It gains and loses the items that they added and
    removed, and so keeps what others have done since.
    """

    def full_clean(self) -> None:
        if isinstance(self.data, QueryDict):
            untouched = self.data.get("untouched", "").split()
            self.data = data = self.data.copy()
            for each in self:
                name, stored = each.html_name, each.field.prepare_value(each.initial)
                if name in untouched:
                    data.setlist(name, stored if isinstance(stored, list) else [stored])
                elif each.field.show_hidden_initial and each.html_initial_name in data:
                    between = "\n" if each.widget_type == "textarea" else ","
                    texts = (data.get(name), data.get(each.html_initial_name), stored)
                    data[name] = between.join(_merged(*(_items(e, between) for e in texts)))
        super().full_clean()


def _items(text: Any, between: str) -> list[str]:
    return list(filter(None, map(str.strip, (text or "").split(between))))


def _merged(typed: list[str], shown: list[str], stored: list[str]) -> list[str]:
    removed, known = set(shown) - set(stored), {*shown, *typed}
    return [e for e in typed if e not in removed] + [e for e in stored if e not in known]


class NewAccountForm(forms.Form):
    name = LineField(label="Your name", max_length=100)
    email = forms.EmailField(label="E-mail", max_length=254, help_text="You sign in with it.")
    password = forms.CharField(
        strip=False,
        max_length=LONGEST_PASSWORD,
        validators=[validate_password],
        help_text="At least 8 characters.",
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )


class SetupForm(NewAccountForm):
    team_name = LineField(max_length=100, placeholder="Platform team")


class TeamForm(EditForm):
    name = LineField(label="Team name", max_length=100)


class RoleForm(forms.Form):
    role = forms.TypedChoiceField(choices=ROLE_CHOICES, coerce=Role)


class InvitationForm(RoleForm):
    is_reusable = forms.BooleanField(label="Several people may use this link", required=False)


class TokenForm(forms.Form):
    name = LineField(max_length=100, placeholder="Latency monitor", help_text="What will use it.")
    days = forms.TypedChoiceField(
        label="Expires after",
        choices=[(7, "7 days"), (30, "30 days"), (90, "90 days"), (365, "A year")],
        coerce=int,
        initial=tokens.USUAL_DAYS,
        empty_value=tokens.USUAL_DAYS,  # type: ignore[arg-type]
        required=False,
    )
    is_read_only = forms.BooleanField(label="It may only read", required=False)


class ForgottenForm(forms.Form):
    email = forms.EmailField(label="E-mail", max_length=254)


class NewPasswordForm(forms.Form):
    password = NewAccountForm.base_fields["password"]


class ConfirmingForm(forms.Form):
    password = forms.CharField(
        label="Your password",
        strip=False,
        max_length=LONGEST_PASSWORD,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )


class SignInForm(allauth.LoginForm):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        _relabel(self, login="E-mail", password="Password")


class ChangeForm(allauth.ChangePasswordForm):
    password1 = SetPasswordField(max_length=LONGEST_PASSWORD)

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        _relabel(
            self,
            oldpassword="Current password",
            password1="New password",
            password2="New password again",
        )
        self.fields["password1"].help_text = NewPasswordForm.base_fields["password"].help_text


def _relabel(form: forms.Form, **labels: str) -> None:
    """allauth writes labels in Title Case, and repeats each as its placeholder."""
    for name, label in labels.items():
        form.fields[name].label = label
        form.fields[name].widget.attrs.pop("placeholder", None)
