from collections.abc import Callable
from typing import Any

from django.urls import URLPattern, URLResolver, include, path, register_converter
from django.urls.converters import StringConverter

from decisions.approval import outcomes
from decisions.domain.snapshot import SectionKind
from decisions.review import meetings
from decisions.search.params import NodeAction
from decisions.web.live.consumer import RoomConsumer
from decisions.web.views import (
    approval,
    brief,
    gates,
    home,
    imports,
    logged_record,
    matrix,
    review,
    search,
    tree,
)
from decisions.web.views import catalogue as grounding
from decisions.web.views import log as view_log
from decisions.web.views import record as prose

RETIRE, RESTORE = {"is_retired": True}, {"is_retired": False}
ON, OFF = {"is_on": True}, {"is_on": False}


class PartConverter(StringConverter):
    def to_python(self, value: str) -> SectionKind:
        return SectionKind(value)


register_converter(PartConverter, "part")

passage = [
    path("", prose.write_section, name="write_passage"),
    path("take/", prose.answer_draft, {"takes": True}, name="take_draft"),
    path("dismiss/", prose.answer_draft, {"takes": False}, name="dismiss_draft"),
]

record_patterns: list[URLPattern | URLResolver] = [
    path("document/", prose.record, name="document"),
    path("record/", prose.moved, name="record"),
    path("record/print/", prose.printable, name="print_record"),
    path("record/outcome/", prose.outcome, name="outcome"),
    path("record/preview/", prose.preview_section, name="preview_passage"),
    path("record/drafts/<int:number>/", prose.ask_for_drafts, name="ask_for_drafts"),
    path("record/prose/<int:number>/<part:part>/", include(passage)),
    path("record/checklist/waive/", prose.waive_item, name="waive_item"),
    path("record/checklist/restore/", prose.restore_item, name="restore_item"),
    path("record/triggers/", logged_record.plan_trigger, name="plan_trigger"),
    path("record/triggers/<int:trigger_id>/drop/", logged_record.drop_trigger, name="drop_trigger"),
    path("history.<slug:file_format>", prose.history_file, name="history_file"),
    path("adr.md", prose.adr_file, name="adr_file"),
    path("adr.zip", prose.bundle, name="adr_bundle"),
    path("tree.<slug:file_format>", prose.tree_file, name="tree_file"),
]


def button(route: str, act: Callable[..., None], name: str, **more: Any) -> URLPattern:
    return path(route, review.press, {"act": act, **more}, name=name)


meeting_patterns = [
    path("meeting/", review.meeting, name="meeting"),
    path("meeting/steps/<slug:step>/", review.meeting, name="meeting"),
    path("meeting/projector/", review.projector, name="projector"),
    path("meeting/start/", review.start_meeting, name="start_meeting"),
    path("meeting/step/", review.step, name="go_to_step"),
    path("meeting/conclude/", review.conclude, name="conclude"),
    button("meeting/join/", meetings.join, "join_meeting"),
    button("meeting/chair/", meetings.take_chair, "take_chair"),
    button("meeting/time/", meetings.give_more_time, "more_time"),
    button("meeting/cells/<int:number>/<int:criterion_id>/", meetings.show_cell, "show_cell"),
    path("actions/", review.add_action, name="add_action"),
    button("actions/<int:item_id>/drop/", meetings.drop_action, "drop_action"),
    button("actions/<int:item_id>/done/", meetings.mark_action, "finish_action", is_done=True),
    button("actions/<int:item_id>/undone/", meetings.mark_action, "resume_action", is_done=False),
    button("reopen/", outcomes.reopen, "reopen"),
    path("minutes/<int:number>/", review.minutes, name="minutes"),
    path("minutes/<int:number>.md", review.minutes_file, name="minutes_file"),
]

sheet_patterns = [
    path("matrix/import/", imports.import_matrix, name="import_matrix"),
    path("matrix.<slug:file_format>", imports.export_matrix, name="matrix_file"),
]

log = [
    path("", view_log.listed, name="log"),
    path("timeline/", view_log.listed, {"by_date": True}, name="timeline"),
    path("map/", view_log.mapped, name="log_map"),
    path("measures/", view_log.measures, name="measures"),
    path("find/", view_log.find, name="find_record"),
    path("adrs.zip", view_log.folder, name="export_adrs"),
    path("new/", logged_record.write_down, name="write_down"),
    path("import/", view_log.upload, name="import_adrs"),
    path("import/<int:upload_id>/", view_log.preview, name="preview_adrs"),
    path("imports/<int:import_id>/undo/", view_log.undo, name="undo_import"),
]

record = [
    path("", logged_record.logged, name="logged"),
    path("print/", logged_record.printable, name="print_logged"),
    path("adr.md", logged_record.file, name="logged_file"),
    path("originals/<int:original_id>/", logged_record.original, name="original"),
    path("pictures/<slug:digest>/", logged_record.picture, name="record_picture"),
    path("remove/", logged_record.remove, name="remove_record"),
    path("deciders/", logged_record.correct_deciders, name="correct_deciders"),
    path("addenda/", logged_record.add_addendum, name="add_addendum"),
    path("status/", logged_record.set_status, name="set_status"),
    path("filing/", logged_record.file_under, name="file_under"),
    path("survey/", logged_record.answer_survey, name="answer_survey"),
    path("revisit/", logged_record.revisit, name="revisit"),
    path("triggers/", logged_record.add_trigger, name="add_trigger"),
    path("triggers/<int:trigger_id>/retire/", logged_record.retire_trigger, name="retire_trigger"),
    path("triggers/<int:trigger_id>/readings/", logged_record.add_reading, name="add_reading"),
    path("triggers/<int:trigger_id>/stand/", logged_record.stand_by, name="stand_by"),
]

log_patterns: list[URLPattern | URLResolver] = [
    path("teams/<int:team_id>/log/", include(log)),
    path("records/<int:record_id>/", include(record)),
]

criterion = [
    path("", brief.edit_criterion, name="edit_criterion"),
    path("remove/", brief.retire_criterion, RETIRE, name="remove_criterion"),
    path("restore/", brief.retire_criterion, RESTORE, name="restore_criterion"),
]

must_have = [
    path("remove/", brief.retire_must_have, RETIRE, name="remove_must_have"),
    path("restore/", brief.retire_must_have, RESTORE, name="restore_must_have"),
]

suggestion = [
    path("", brief.suggest, name="suggest"),
    path("retry/", brief.retry_suggestions, name="retry_suggesting"),
    path("<int:suggestion_id>/accept/", brief.answer_suggestion, {"accepts": True}, name="accept"),
    path(
        "<int:suggestion_id>/dismiss/", brief.answer_suggestion, {"accepts": False}, name="dismiss"
    ),
]

catalogue = [
    path("", grounding.offers, name="offers"),
    path("topic/", grounding.choose_topic, name="choose_topic"),
    path("options/", grounding.take_option, name="take_option"),
    path("criteria/", grounding.take_criteria, name="take_criteria"),
    path("must-haves/", grounding.take_must_have, name="take_must_have"),
]

thread = [
    path("reply/", tree.reply, name="reply"),
    path("close/", tree.close, name="close_concern"),
    path("read/", tree.mark_read, name="mark_read"),
]

reweighting = [
    path("adopt/", matrix.answer_weights, {"adopts": True}, name="adopt_weights"),
    path("dismiss/", matrix.answer_weights, {"adopts": False}, name="dismiss_weights"),
]

option = [
    path("add/", tree.add, name="add_option"),
    path("edit/", tree.edit, name="edit_option"),
    path("park/", tree.park, name="park"),
    path("restore/", tree.restore, name="restore"),
    path("pin/", tree.pin, ON, name="pin"),
    path("unpin/", tree.pin, OFF, name="unpin"),
    path("shortlist/", tree.shortlist, ON, name="shortlist"),
    path("unlist/", tree.shortlist, OFF, name="unlist"),
    path("critique/", tree.critique, name="write_critique"),
    path("combine/", tree.combine, name="write_combination"),
    path("details/", tree.describe, name="edit_details"),
    *(
        path(
            f"ask/{each.name.lower()}/", search.ask, {"wish": each}, name=f"ask_{each.name.lower()}"
        )
        for each in NodeAction
    ),
    path("comments/", tree.begin, name="comment"),
    path("evidence/", tree.add_evidence, name="add_evidence"),
    path("scores/", matrix.assess, name="assess"),
    path("scores/<int:criterion_id>/", matrix.assess_cell, name="assess_cell"),
    path("rulings/<int:must_have_id>/", matrix.rule, name="rule_on_must_have"),
]

decision: list[URLPattern | URLResolver] = [
    path("", include(meeting_patterns)),
    path("", include(record_patterns)),
    path("", include(sheet_patterns)),
    path("", home.current_tab, name="decision"),
    path("brief/", brief.brief, name="brief"),
    path("criteria/", brief.add_criterion, name="add_criterion"),
    path("criteria/<int:criterion_id>/", include(criterion)),
    path("criteria/template/", brief.use_template, name="use_template"),
    path("suggestions/", include(suggestion)),
    path("catalogue/", include(catalogue)),
    path("must-haves/", brief.add_must_have, name="add_must_have"),
    path("must-haves/<int:must_have_id>/", include(must_have)),
    path("tree/", tree.tree, name="tree"),
    path("tree/<int:number>/", tree.tree, name="tree"),
    path("options/<int:number>/", include(option)),
    path("search/", search.start, name="start_search"),
    *(
        path(f"search/{verb}/", search.control, {"verb": verb}, name=f"{verb}_search")
        for verb in search.CONTROLS
    ),
    path("search/estimate/", search.estimate, name="estimate_search"),
    path("search/note/", search.steer, name="steer_search"),
    path("searches/<int:search>/", search.report, name="search_report"),
    path("searches/<int:search>/replay/", search.replay, name="replay"),
    path("searches/<int:search>/steps/<int:step_id>/", search.step, name="step"),
    path("matrix/ranking/", matrix.rank_by, name="rank_by"),
    path("matrix/analysis/", matrix.analysis, name="analysis"),
    path("comments/<int:comment_id>/", include(thread)),
    path("weights/", matrix.propose_weights, name="propose_weights"),
    path("weights/<int:reweighting_id>/", include(reweighting)),
    path("matrix/", matrix.matrix, name="matrix"),
    path("matrix/<int:number>/", matrix.matrix, name="matrix"),
    path("review/", review.review, name="review"),
    path("rounds/", review.open_ballot, name="open_ballot"),
    path("rounds/<int:round>/vote/", review.vote, name="vote"),
    path("rounds/<int:round>/close/", review.close_ballot, name="close_ballot"),
    path("rounds/<int:round>/repeat/", review.repeat, name="repeat_ballot"),
    path("evidence/<int:evidence_id>/remove/", tree.remove_evidence, name="remove_evidence"),
    path("gates/", approval.gates, name="gates"),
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
    path("gates/record/", approval.record_unsigned, name="record_unsigned"),
    path("gates/withdraw/", approval.withdraw, name="withdraw"),
]

team_gates = [
    path("gates/", gates.overview, name="team_gates"),
    path("gates/<int:gate_id>/", gates.gate, name="team_gate"),
    path("gates/<int:gate_id>/on/", gates.switch, ON, name="switch_on"),
    path("gates/<int:gate_id>/off/", gates.switch, OFF, name="switch_off"),
    path("gates/<int:gate_id>/remove/", gates.remove, name="remove_gate"),
    path("heuristics/<int:heuristic_id>/gate/", gates.add, name="add_gate"),
    path("heuristics/<int:heuristic_id>/performance/", gates.record_of, name="performance"),
    path("drafts/<int:draft_id>/effect/", gates.effect_of, name="effect"),
]

urlpatterns = [
    path("", include(log_patterns)),
    path("sign/<slug:token>/", approval.sign_by_link, name="sign_by_link"),
    path("teams/<int:team_id>/", include(team_gates)),
    path("teams/<int:team_id>/", home.home, name="home"),
    path(
        "teams/<int:team_id>/history.<slug:file_format>",
        prose.team_history_file,
        name="team_history_file",
    ),
    path("teams/<int:team_id>/new/", brief.new, name="new_decision"),
    path("teams/<int:team_id>/example/", brief.open_example, name="open_example"),
    path("teams/<int:team_id>/import/", imports.import_tree, name="import_tree"),
    path("decisions/<int:decision_id>/", include(decision)),
]

sockets = [path("decisions/<int:decision_id>/live/", RoomConsumer.as_asgi())]
