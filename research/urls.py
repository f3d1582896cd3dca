from collections.abc import Callable
from typing import Any

from django.urls import URLPattern, URLResolver, include, path

from research import configuring, controls, forms, views
from research.actions import accepting, sourcing, steering, writing
from research.live import StudyConsumer


def write(route: str, act: Callable[..., None], name: str, **more: Any) -> URLPattern:
    return path(route, controls.send, {"act": act, **more}, name=name)


entry = [
    write("answer/", writing.answer, "answer_study", form=forms.AnswerForm),
    write("conclude/", writing.add_conclusion, "add_conclusion", form=forms.TextForm),
    write("correct/", writing.correct_finding, "correct_finding", form=forms.CorrectionForm),
    write("accept/", accepting.accept, "accept_offer"),
    path("attach/", controls.attach, name="attach_finding"),
    *(write(f"{verb}/", writing.mark, f"{verb}_entry", verb=verb) for verb in writing.MARKS),
]

study: list[URLPattern | URLResolver] = [
    path("", views.study, name="study"),
    path("report.md", views.report_file, name="study_report"),
    path("sources/", views.sources, name="search_sources"),
    path("sources/<int:source_id>/", views.sources, name="source"),
    write("sources/add/", sourcing.add, "add_sources", form=forms.SourcesForm),
    write("sources/<int:source_id>/remove/", sourcing.remove, "remove_source"),
    write("mode/", steering.choose_mode, "choose_mode", form=forms.ModeForm),
    write("on/", steering.go_on, "go_on", form=forms.OnwardForm),
    write("deeper/", steering.dig_deeper, "dig_deeper", form=forms.PlaceForm),
    write("halt/", steering.halt, "halt_study"),
    write("end/", steering.end, "end_study", form=forms.PlaceForm),
    write("retry/", steering.recover, "retry_study", skips=False),
    write("skip/", steering.recover, "skip_study_step", skips=True),
    write("scope/", writing.set_scope, "set_scope", form=forms.ScopeForm),
    write("topics/", writing.add_topic, "add_topic", form=forms.TopicForm),
    write("statements/", writing.answer, "tell_study", form=forms.AnswerForm),
    path("findings/", controls.add_finding, name="add_finding"),
    path("entries/<int:entry_id>/", include(entry)),
]

team: list[URLPattern | URLResolver] = [
    path("studies/", views.studies, name="studies"),
    path("studies/new/", controls.start, name="start_study"),
    path("studies/settings/", configuring.page, name="research_settings"),
    path("studies/settings/web/", configuring.web, name="web_access"),
    path("studies/<int:study_id>/", include(study)),
    path("facts/<int:fact_id>/retire/", controls.retire_fact, name="retire_fact"),
]

urlpatterns = [
    path("teams/<int:team_id>/", include(team)),
    path("decisions/<int:decision_id>/research/", views.tab, name="research"),
]

sockets = [path("teams/<int:team_id>/studies/<int:study_id>/live/", StudyConsumer.as_asgi())]
