from django.urls import include, path

from branchwise.health import healthz

urlpatterns = [
    path("healthz", healthz),
    path("", include("accounts.urls")),
    path("", include("api.urls")),
    path("", include("catalogue.urls")),
    path("", include("decisions.urls")),
    path("", include("heuristics.urls")),
    path("", include("llm.urls")),
    path("", include("research.urls")),
]
