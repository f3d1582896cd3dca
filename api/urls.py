from django.urls import path, re_path

from api import views

urlpatterns = [
    # Not an `include`: any `reverse()`, even the worker's, would then load pydantic.
    re_path(r"^api/", views.door),
    path("accounts/tokens/", views.token_page, name="tokens"),
    path("accounts/tokens/<int:token_id>/revoke/", views.revoke, name="revoke_token"),
]
