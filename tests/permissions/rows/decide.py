"""A decision from its review to its record."""

from datetime import date, timedelta

from tests.permissions import scenes
from tests.permissions.endpoints import api, page
from tests.permissions.visitors import CONTRIBUTORS, LINK, STAKEHOLDER, TEAM
from tests.support.api_calls import TRIGGER

QUESTION = {"digest": "{digest}", "text": "Who runs it?"}
APPROVAL = {"digest": "{digest}", "answer": "approve"}
LATER = "2999-01-01"
NEXT_WEEK = {"deadline": f"{date.today() + timedelta(days=7)}T17:00"}
QUICK = {"title": "Use Ruff", "reason": "It is fast.", "accept_on": "{accept_on}"}
ASKING = QUICK | {"asked": "{user_id}"}

PAGES = {
    scenes.meeting: [
        page("review", get=TEAM),
        page("vote", post=CONTRIBUTORS, body={"option": 1}),
        page("close_ballot", post=CONTRIBUTORS),
        page("repeat_ballot", post=CONTRIBUTORS),
        page("meeting", get=TEAM),
        page("projector", get=TEAM),
        page("join_meeting", post=TEAM),
        page("take_chair", post=CONTRIBUTORS),
        page("go_to_step", post=CONTRIBUTORS, body={"step": "vote"}),
        page("more_time", post=CONTRIBUTORS),
        page("show_cell", post=CONTRIBUTORS),
        page("conclude", post=CONTRIBUTORS, body={"outcome": "rework", "note": "More"}),
        page(
            "add_action",
            post=CONTRIBUTORS,
            body={"text": "Ask", "owner": "{user_id}", "due_on": LATER},
        ),
        page("drop_action", post=CONTRIBUTORS),
        page("finish_action", post=CONTRIBUTORS),
    ],
    scenes.written_review: [
        page("decide", get=TEAM),
        page("add_reviewers", post=CONTRIBUTORS, body={"reviewers": "{user_id}"}),
        page("remove_reviewer", post=CONTRIBUTORS, at={"user_id": "{reviewer_id}"}),
        page("nudge_reviewers", post=CONTRIBUTORS),
        page("nudge_reviewer", post=CONTRIBUTORS, at={"user_id": "{reviewer_id}"}),
        page("extend_review", post=CONTRIBUTORS, body=NEXT_WEEK),
        page("mark_review_seen", post=TEAM, body={"revision": "{revision}"}),
    ],
    scenes.postponed: [
        page("minutes", get=TEAM),
        page("minutes_file", get=TEAM),
        page("reopen", post=CONTRIBUTORS),
    ],
    scenes.writing: [
        page("document", get=TEAM),
        page("record", get=TEAM),
        page("write_brief", post=CONTRIBUTORS, body={"text": "We grew.", "version": 1}),
        page("add_option_here", post=CONTRIBUTORS, body={"name": "NATS"}),
        page("edit_option_here", post=CONTRIBUTORS, body={"name": "NATS", "version": 1}),
        page("add_reason_for", post=CONTRIBUTORS, body={"text": "We know it."}),
        page("add_reason_against", post=CONTRIBUTORS, body={"text": "It is dear."}),
        page("edit_reason", post=CONTRIBUTORS, body={"text": "No.", "version": "{reason_version}"}),
        page("remove_reason", post=CONTRIBUTORS),
        page("write_why_not", post=CONTRIBUTORS, body={"text": "It is dear.", "version": 1}),
        page("add_picture", post=CONTRIBUTORS, body={"picture": "{picture_file}"}),
        page("decision_picture", get=TEAM),
        page("print_record", get=TEAM),
        page("adr_file", get=TEAM),
        page("adr_bundle", get=TEAM),
        page("history_file", get=TEAM, at={"file_format": "csv"}),
        page("preview_passage", post=TEAM, body={"text": "*Hm*"}, writes=False),
        page(
            "write_passage",
            post=CONTRIBUTORS,
            at={"part": "decision"},
            body={"text": "Because.", "version": "{version}"},
        ),
        page("ask_for_drafts", post=CONTRIBUTORS),
        page("take_draft", post=CONTRIBUTORS),
        page("dismiss_draft", post=CONTRIBUTORS),
        page("waive_item", post=CONTRIBUTORS, body={"item": "options", "reason": "Few"}),
        page("restore_item", post=CONTRIBUTORS, body={"item": "options"}),
        page("plan_trigger", post=CONTRIBUTORS, body=TRIGGER),
        page("drop_trigger", post=CONTRIBUTORS),
        page("propose", post=CONTRIBUTORS, body={"option": 1}),
        api("export_adr", get=TEAM),
        api("export_adr_zip", get=TEAM),
    ],
    scenes.vetoed: [
        page("outline", get=TEAM),
        page("use_latest_gates", post=CONTRIBUTORS),
        page("answer_questions", post=CONTRIBUTORS, at={"number": 0}, body=scenes.FACT),
        page("suggest_answers", post=CONTRIBUTORS, at={"number": 0}),
        page("submit", post=CONTRIBUTORS, body={"checkpoint": "explore"}),
    ],
    scenes.awaiting_by_mail: [page("send_link", post=CONTRIBUTORS)],
    scenes.awaiting: [
        page("gates", get=TEAM),
        # The gate names no approver, so it is any stakeholder.
        page("sign", post=STAKEHOLDER, body=APPROVAL),
        page("picture_by_link", get=LINK),
        page(
            "sign_by_link", get=LINK, post=LINK, body=APPROVAL | {"answer": "veto", "comment": "No"}
        ),
        page("ask_team", post=STAKEHOLDER, body=QUESTION),
        page("questions_by_link", get=LINK, post=LINK, body=QUESTION),
        page("answer_signer", post=CONTRIBUTORS, body={"text": "We do."}),
        page("take_link", post=CONTRIBUTORS),
        page("revoke_link", post=CONTRIBUTORS),
        page("withdraw", post=CONTRIBUTORS, body={"digest": "{digest}"}),
        api("read_gate_status", get=TEAM),
    ],
    scenes.with_approver: [
        page("add_approvers", post=CONTRIBUTORS, body={"named": "Gil <gil@example.com>"}),
        page("remove_approver", post=CONTRIBUTORS),
    ],
    scenes.approved: [
        page("record_unsigned", post=CONTRIBUTORS, body={"digest": "{digest}"}),
    ],
    scenes.action_done: [page("resume_action", post=CONTRIBUTORS)],
    scenes.condition_met: [page("resume_condition", post=CONTRIBUTORS)],
    scenes.with_condition: [
        page("finish_condition", post=CONTRIBUTORS),
    ],
    scenes.quick_proposal: [
        page("new_quick_proposal", get=CONTRIBUTORS, post=CONTRIBUTORS, body=ASKING),
        page("edit_quick_proposal", post=CONTRIBUTORS, body=ASKING),
        page("answer_quick_gates", post=CONTRIBUTORS, body={"fact-1-encrypted": "yes"}),
        page("withdraw_quick_proposal", post=CONTRIBUTORS),
        page("grow", post=CONTRIBUTORS),
        api("create_quick_proposal", post=CONTRIBUTORS, body=QUICK),
    ],
    scenes.asked_to_object: [
        page("agree", post=CONTRIBUTORS | STAKEHOLDER, body={"version": 1}),
        page("object", post=CONTRIBUTORS | STAKEHOLDER, body={"text": "Too slow."}),
    ],
    scenes.objected: [page("withdraw_objection", post=CONTRIBUTORS | STAKEHOLDER)],
    scenes.recorded: [
        page("outcome", post=CONTRIBUTORS, body={"has_held_up": "yes"}),
        page("answer_survey", post=CONTRIBUTORS | STAKEHOLDER, body={"level": 1}, refuses=422),
    ],
}
