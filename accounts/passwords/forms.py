from django import forms

from accounts.forms import NewAccountForm


class ForgottenForm(forms.Form):
    email = forms.EmailField(label="E-mail", max_length=254)


class NewPasswordForm(forms.Form):
    password = NewAccountForm.base_fields["password"]


class ConfirmingForm(forms.Form):
    password = forms.CharField(
        label="Your password",
        strip=False,
        max_length=200,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )
