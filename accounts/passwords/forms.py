from typing import Any

from allauth.account import forms as allauth
from allauth.account.fields import SetPasswordField
from django import forms

from accounts.forms import LONGEST_PASSWORD, NewAccountForm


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
