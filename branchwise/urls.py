from django.urls import include, path

from branchwise import health
from branchwise.monitoring import views as monitoring

urlpatterns = [
    path("healthz", health.healthz, name="healthz"),
    path("livez", health.livez, name="livez"),
    path("readyz", health.readyz, name="readyz"),
    path("metrics", monitoring.metrics, name="metrics"),
    path("status/", monitoring.status, name="status"),
    path("", include("accounts.urls")),
    path("", include("api.urls")),
    path("", include("catalogue.urls")),
    path("", include("decisions.urls")),
    path("", include("heuristics.urls")),
    path("", include("llm.urls")),
    path("", include("research.urls")),
]

handler400 = "branchwise.bodies.unreadable"
handler500 = "branchwise.failing.server_error"
