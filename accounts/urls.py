from allauth.account import views as allauth
from django.contrib.auth.decorators import login_not_required
from django.urls import include, path

from accounts import managing, views
from accounts.notifying import views as notifying
from accounts.oidc import views as oidc
from accounts.passwords import views as passwords
from accounts.profiles import views as profiles

team = [
    path("name/", views.rename_team, name="rename_team"),
    path("people/", views.people, name="people"),
    path("people/<int:user_id>/role/", views.change_role, name="change_role"),
    path("people/<int:user_id>/remove/", views.remove, name="remove_person"),
    path("invitations/", views.invite, name="invite"),
    path("invitations/<int:invitation_id>/revoke/", views.revoke, name="revoke_invitation"),
    path("notifications/", notifying.notifications, name="notifications"),
    path("notifications/test/", notifying.send_test, name="send_test"),
    path("webhooks/<int:webhook_id>/remove/", notifying.remove_webhook, name="remove_webhook"),
]

account = [
    path("", managing.account, name="account"),
    path("reset-link/", managing.make_reset_link, name="make_reset_link"),
    path("deactivate/", managing.deactivate, name="deactivate"),
    path("reactivate/", managing.reactivate, name="reactivate"),
]

urlpatterns = [
    path("", views.start, name="start"),
    path("setup/<slug:token>/", views.setup, name="setup"),
    path("join/<slug:token>/", views.join, name="join"),
    path("reset/<slug:token>/", passwords.reset, name="reset"),
    path("accounts/", managing.everyone, name="accounts"),
    path("accounts/<int:user_id>/", include(account)),
    path("accounts/login/", passwords.sign_in, name="account_login"),
    path("accounts/logout/", allauth.logout, name="account_logout"),
    path("accounts/password/", passwords.change, name="account_change_password"),
    path("accounts/password/forgotten/", passwords.forgotten, name="forgotten"),
    path("accounts/profile/", profiles.profile, name="profile"),
    path("accounts/address/", profiles.change_address, name="change_address"),
    path("accounts/address/confirm/", profiles.confirm_address, name="confirm_address"),
    path("accounts/oidc/", oidc.start, name="oidc_start"),
    path("accounts/oidc/connect/", oidc.connect, name="oidc_connect"),
    path("accounts/oidc/address/", oidc.fetch_address, name="oidc_address"),
    path("accounts/oidc/callback/", oidc.callback, name="oidc_callback"),
    path("accounts/inactive/", allauth.account_inactive, name="account_inactive"),
    # allauth's pages refer to this one, which only says that sign-up is closed.
    path("accounts/signup/", login_not_required(allauth.signup), name="account_signup"),
    path("teams/new/", views.new_team, name="new_team"),
    path("teams/<int:team_id>/", include(team)),
]
