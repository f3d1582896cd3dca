"""The web process."""

import gc
import os

from django.core.asgi import get_asgi_application

from branchwise.monitoring import logs, roll
from branchwise.monitoring.traffic import Traffic

# A collection stops every request, and a large graph would set off hundreds, as starting does.
gc.set_threshold(50_000)
os.environ.setdefault("DJANGO_SETTINGS_MODULE", "branchwise.settings")
pages = get_asgi_application()
logs.start("web")

# Models load only once Django is set up.
from branchwise import routing  # noqa: E402

application = Traffic(routing.application(pages))
roll.keep_answering(lambda: roll.this("web", application.sockets))

gc.freeze()
