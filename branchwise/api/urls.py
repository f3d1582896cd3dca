from django.urls import path

from branchwise.api import v1, views

urlpatterns = [
    path("api/", views.unknown),
    # Ninja's own view for this one would give the site's HTML page.
    path("api/v1/", views.unknown),
    path("api/v1/", v1.api.urls),
    path("api/<path:unknown>", views.unknown),
    path("accounts/tokens/", views.token_page, name="tokens"),
    path("accounts/tokens/<int:token_id>/revoke/", views.revoke, name="revoke_token"),
]
