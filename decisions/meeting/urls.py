from collections.abc import Callable
from typing import Any

from django.urls import URLPattern, path

from decisions.meeting import chairing, controls, outcomes, views


def button(route: str, act: Callable[..., None], name: str, **more: Any) -> URLPattern:
    return path(route, controls.press, {"act": act, **more}, name=name)


urlpatterns = [
    path("meeting/", views.meeting, name="meeting"),
    path("meeting/steps/<slug:step>/", views.meeting, name="meeting"),
    path("meeting/projector/", views.projector, name="projector"),
    path("meeting/start/", controls.start, name="start_meeting"),
    path("meeting/step/", controls.step, name="go_to_step"),
    path("meeting/conclude/", controls.conclude, name="conclude"),
    button("meeting/join/", chairing.join, "join_meeting"),
    button("meeting/chair/", chairing.take_chair, "take_chair"),
    button("meeting/time/", chairing.give_more_time, "more_time"),
    button("meeting/cells/<int:number>/<int:criterion_id>/", chairing.show_cell, "show_cell"),
    path("actions/", controls.add_action, name="add_action"),
    button("actions/<int:item_id>/drop/", outcomes.drop_action, "drop_action"),
    button("actions/<int:item_id>/done/", outcomes.mark_action, "finish_action", is_done=True),
    button("actions/<int:item_id>/undone/", outcomes.mark_action, "resume_action", is_done=False),
    button("reopen/", outcomes.reopen, "reopen"),
    path("minutes/<int:number>/", views.minutes, name="minutes"),
    path("minutes/<int:number>.md", views.minutes_file, name="minutes_file"),
]
