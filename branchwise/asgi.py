import os

from channels.auth import AuthMiddlewareStack
from channels.routing import ProtocolTypeRouter, URLRouter
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "branchwise.settings")
pages = get_asgi_application()

# Models load only once Django is set up.
from decisions.urls import sockets as rooms  # noqa: E402
from research.urls import sockets as studies  # noqa: E402

application = ProtocolTypeRouter(
    {"http": pages, "websocket": AuthMiddlewareStack(URLRouter([*rooms, *studies]))}
)
