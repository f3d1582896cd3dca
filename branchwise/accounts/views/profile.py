from django import forms
from django.conf import settings
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST

from branchwise.accounts import notifications, profiles
from branchwise.accounts.access import SignedInRequest
from branchwise.accounts.forms import ConfirmingForm, EditForm, NewAccountForm
from branchwise.accounts.models import MailFrequency, User
from branchwise.accounts.views.passwords import require_password
from branchwise.common import ratelimits, times
from branchwise.common.errors import Refused, cleaned
from branchwise.common.responses import done, go_to, site_url


class NameForm(EditForm):
    name = NewAccountForm.base_fields["name"]


class AddressForm(ConfirmingForm):
    email = forms.EmailField(label="New address", max_length=254)

    field_order = ["email"]


def zone_choices() -> list[tuple[str, str]]:
    places = [(name, name.replace("_", " ")) for name in times.places()]
    return [("", "The same as my browser"), *places]


class PreferencesForm(EditForm):
    time_zone = forms.ChoiceField(choices=zone_choices, required=False)
    mail_frequency = forms.ChoiceField(
        label="Send me mail",
        choices=MailFrequency,
        help_text="The digest comes at 08:00 your time, and anything with a close deadline comes "
        "at once. Teammates can see this choice. Mail about your account is always sent.",
    )


def _stored(person: User) -> dict[str, str]:
    return {
        "name": person.name,
        "time_zone": person.time_zone if person.is_time_zone_chosen else "",
        "mail_frequency": person.mail_frequency,
    }


def profile(request: SignedInRequest) -> HttpResponse:
    stored = _stored(request.user)
    if request.method == "POST":
        profiles.change_name(actor=request.user, **cleaned(NameForm(request.POST, initial=stored)))
        return done(request, reverse("profile"))
    token = request.GET.get("token", "")
    context = {
        "preferences_form": PreferencesForm(initial=stored),
        "zone": times.zone(request.user.time_zone).key.replace("_", " "),
        "sends_mail": settings.SENDS_MAIL,
        "name_form": NameForm(initial=stored),
        "address_form": AddressForm(),
        "can_be_mailed": notifications.mails_links(),
        "provider": settings.OIDC_NAME,
        "token": token,
        "unconfirmed": profiles.in_link(request.user, token),
    }
    return render(request, "accounts/profile.html", context)


@require_POST
def change_preferences(request: SignedInRequest) -> HttpResponse:
    fields = cleaned(PreferencesForm(request.POST, initial=_stored(request.user)))
    profiles.change_preferences(actor=request.user, **fields)
    return _back(request, "Saved.")


@require_POST
def change_address(request: SignedInRequest) -> HttpResponse:
    person, fields = request.user, cleaned(AddressForm(request.POST))
    require_password(request, fields["password"])
    email = fields["email"].lower()
    if email == person.email:
        raise Refused("That is your address already.")
    if notifications.mails_links():
        ratelimits.ADDRESS_MAILS.spend(person.pk)
        profiles.mail_link(person=person, email=email, site_url=site_url(request))
        return _back(request, f"To finish, open the link that we are mailing to {email}.")
    profiles.change_address(actor=person, email=email)
    return _back(request, "Address changed.")


@require_POST
def confirm_address(request: SignedInRequest) -> HttpResponse:
    profiles.confirm_address(actor=request.user, token=request.POST.get("token", ""))
    return _back(request, "Address changed.")


def _back(request: SignedInRequest, news: str) -> HttpResponse:
    """A new page, which is in their zone, and holds neither the password nor the link."""
    messages.success(request, news)
    return go_to(request, reverse("profile"))
