"""The Decide tab: the meeting, ballots, gates and signatures."""

from collections.abc import Callable
from typing import Any

from django.urls import URLPattern, path

from decisions.approval import outcomes
from decisions.review import meetings
from decisions.web.urls import quick
from decisions.web.views import (
    approval,
    approvers,
    decide,
    document,
    links,
    meeting,
    old_tabs,
    rounds,
    written_review,
)


def button(route: str, act: Callable[..., None], name: str, **more: Any) -> URLPattern:
    return path(route, meeting.press, {"act": act, **more}, name=name)


meeting_routes = [
    path("meeting/", meeting.screen, name="meeting"),
    path("meeting/steps/<slug:step>/", meeting.screen, name="meeting"),
    path("meeting/projector/", meeting.projector, name="projector"),
    path("meeting/start/", meeting.start, name="start_meeting"),
    path("meeting/step/", meeting.step, name="go_to_step"),
    path("meeting/conclude/", meeting.conclude, name="conclude"),
    path("meeting/join/", meeting.join, name="join_meeting"),
    button("meeting/chair/", meetings.take_chair, "take_chair"),
    button("meeting/time/", meetings.give_more_time, "more_time"),
    button("meeting/cells/<int:number>/<int:criterion_id>/", meetings.show_cell, "show_cell"),
    path("actions/", meeting.add_action, name="add_action"),
    button("actions/<int:item_id>/drop/", meetings.drop_action, "drop_action"),
    button("actions/<int:item_id>/done/", meetings.mark_action, "finish_action", is_done=True),
    button("actions/<int:item_id>/undone/", meetings.mark_action, "resume_action", is_done=False),
    button("reopen/", outcomes.reopen, "reopen"),
    path("minutes/<int:number>/", meeting.minutes, name="minutes"),
    path("minutes/<int:number>.md", meeting.minutes_file, name="minutes_file"),
]

written = [
    path("review/ask/", written_review.ask, name="ask_for_review"),
    path("review/reviewers/", written_review.add_reviewers, name="add_reviewers"),
    path(
        "review/reviewers/<int:user_id>/remove/",
        written_review.remove_reviewer,
        name="remove_reviewer",
    ),
    path("review/nudge/", written_review.nudge, name="nudge_reviewers"),
    path("review/nudge/<int:user_id>/", written_review.nudge, name="nudge_reviewer"),
    path("review/extend/", written_review.extend, name="extend_review"),
    path("review/seen/", written_review.mark_seen, name="mark_review_seen"),
]

urlpatterns: list[URLPattern] = [
    *meeting_routes,
    *written,
    *quick.urlpatterns,
    path("decide/", decide.decide, name="decide"),
    path("review/", old_tabs.moved, {"to": "decide"}, name="review"),
    path("rounds/", rounds.open_ballot, name="open_ballot"),
    path("rounds/<int:round>/vote/", rounds.vote, name="vote"),
    path("rounds/<int:round>/close/", rounds.close_ballot, name="close_ballot"),
    path("rounds/<int:round>/repeat/", rounds.repeat, name="repeat_ballot"),
    path("gates/", old_tabs.moved, {"to": "decide", "step": "propose"}, name="gates"),
    path("gates/latest/", approval.use_latest_gates, name="use_latest_gates"),
    path("gates/answers/<int:number>/", approval.answer_questions, name="answer_questions"),
    path("gates/answers/<int:number>/suggest/", approval.suggest_answers, name="suggest_answers"),
    path("gates/submit/", approval.submit, name="submit"),
    path("gates/<int:number>/outline.md", approval.outline, name="outline"),
    *(
        path(f"links/<int:signer_id>/{verb}/", approval.link, {"verb": verb}, name=f"{verb}_link")
        for verb in approval.LINKING
    ),
    path("links/<int:signer_id>/take/", approval.take_link, name="take_link"),
    path("gates/propose/", approval.propose, name="propose"),
    path("gates/sign/", approval.sign, name="sign"),
    path(
        "conditions/<int:condition_id>/met/",
        approval.mark_condition,
        {"is_done": True},
        name="finish_condition",
    ),
    path(
        "conditions/<int:condition_id>/unmet/",
        approval.mark_condition,
        {"is_done": False},
        name="resume_condition",
    ),
    path("gates/ask/", approvers.ask, name="ask_team"),
    path("gates/questions/<int:question_id>/", approvers.reply, name="answer_signer"),
    path("approvers/", approvers.add, name="add_approvers"),
    path("approvers/<int:approver_id>/remove/", approvers.remove, name="remove_approver"),
    path("gates/record/", approval.record_unsigned, name="record_unsigned"),
    path("gates/withdraw/", approval.withdraw, name="withdraw"),
]

# These are not under a decision's address.
link_patterns = [
    path("sign/<slug:token>/", links.sign_by_link, name="sign_by_link"),
    path("sign/<slug:token>/questions/", links.questions_by_link, name="questions_by_link"),
    path("sign/<slug:token>/pictures/<str:name>", document.picture_by_link, name="picture_by_link"),
]
