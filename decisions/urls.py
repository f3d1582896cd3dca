from django.urls import URLPattern, URLResolver, include, path

from decisions import home
from decisions.analysis import views as analysis
from decisions.approval import guests
from decisions.approval import views as approval
from decisions.brief import views as brief
from decisions.discussion import views as discussion
from decisions.evidence import views as evidence
from decisions.exchange import views as exchange
from decisions.gates import views as gates
from decisions.graph import views as graph
from decisions.grounding import views as grounding
from decisions.live.consumer import RoomConsumer
from decisions.matrix import views as matrix
from decisions.questions import views as questions
from decisions.records import views as records
from decisions.review import views as review
from decisions.rulings import views as rulings
from decisions.search import views as search
from decisions.search.history import views as history
from decisions.search.requests import Request
from decisions.suggestions import views as suggestions

RETIRE, RESTORE = {"is_retired": True}, {"is_retired": False}
ON, OFF = {"is_on": True}, {"is_on": False}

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
    path("", suggestions.suggest, name="suggest"),
    path("retry/", suggestions.retry, name="retry_suggesting"),
    path("<int:suggestion_id>/accept/", suggestions.answer, {"accepts": True}, name="accept"),
    path("<int:suggestion_id>/dismiss/", suggestions.answer, {"accepts": False}, name="dismiss"),
]

catalogue = [
    path("", grounding.offers, name="offers"),
    path("topic/", grounding.choose_topic, name="choose_topic"),
    path("options/", grounding.take_option, name="take_option"),
    path("criteria/", grounding.take_criteria, name="take_criteria"),
    path("must-haves/", grounding.take_must_have, name="take_must_have"),
]

thread = [
    path("reply/", discussion.reply, name="reply"),
    path("close/", discussion.close, name="close_concern"),
    path("read/", discussion.mark_read, name="mark_read"),
]

reweighting = [
    path("adopt/", analysis.answer, {"adopts": True}, name="adopt_weights"),
    path("dismiss/", analysis.answer, {"adopts": False}, name="dismiss_weights"),
]

option = [
    path("add/", graph.add, name="add_option"),
    path("edit/", graph.edit, name="edit_option"),
    path("park/", graph.park, name="park"),
    path("restore/", graph.restore, name="restore"),
    path("pin/", graph.pin, ON, name="pin"),
    path("unpin/", graph.pin, OFF, name="unpin"),
    path("shortlist/", graph.shortlist, ON, name="shortlist"),
    path("unlist/", graph.shortlist, OFF, name="unlist"),
    path("critique/", graph.critique, name="write_critique"),
    path("combine/", graph.combine, name="write_combination"),
    path("details/", graph.describe, name="edit_details"),
    *(
        path(
            f"ask/{each.name.lower()}/", search.ask, {"wish": each}, name=f"ask_{each.name.lower()}"
        )
        for each in Request
    ),
    path("comments/", discussion.begin, name="comment"),
    path("evidence/", evidence.add, name="add_evidence"),
    path("scores/", matrix.assess, name="assess"),
    path("scores/<int:criterion_id>/", matrix.assess_cell, name="assess_cell"),
    path("rulings/<int:must_have_id>/", rulings.rule, name="rule_on_must_have"),
]

decision: list[URLPattern | URLResolver] = [
    path("", include("decisions.meeting.urls")),
    path("", include("decisions.records.urls")),
    path("", include("decisions.sheets.urls")),
    path("", home.current_tab, name="decision"),
    path("brief/", brief.brief, name="brief"),
    path("criteria/", brief.add_criterion, name="add_criterion"),
    path("criteria/<int:criterion_id>/", include(criterion)),
    path("criteria/template/", brief.use_template, name="use_template"),
    path("suggestions/", include(suggestion)),
    path("catalogue/", include(catalogue)),
    path("must-haves/", brief.add_must_have, name="add_must_have"),
    path("must-haves/<int:must_have_id>/", include(must_have)),
    path("tree/", graph.tree, name="tree"),
    path("tree/<int:number>/", graph.tree, name="tree"),
    path("options/<int:number>/", include(option)),
    path("search/", search.start, name="start_search"),
    *(
        path(f"search/{verb}/", search.control, {"verb": verb}, name=f"{verb}_search")
        for verb in search.CONTROLS
    ),
    path("search/estimate/", search.estimate, name="estimate_search"),
    path("search/note/", search.steer, name="steer_search"),
    path("searches/<int:search>/", history.report, name="search_report"),
    path("searches/<int:search>/replay/", history.replay, name="replay"),
    path("searches/<int:search>/steps/<int:step_id>/", history.step, name="step"),
    path("matrix/ranking/", matrix.rank_by, name="rank_by"),
    path("matrix/analysis/", analysis.analysis, name="analysis"),
    path("comments/<int:comment_id>/", include(thread)),
    path("weights/", analysis.propose, name="propose_weights"),
    path("weights/<int:reweighting_id>/", include(reweighting)),
    path("matrix/", matrix.matrix, name="matrix"),
    path("matrix/<int:number>/", matrix.matrix, name="matrix"),
    path("review/", review.review, name="review"),
    path("rounds/", review.open_ballot, name="open_ballot"),
    path("rounds/<int:round>/vote/", review.vote, name="vote"),
    path("rounds/<int:round>/close/", review.close_ballot, name="close_ballot"),
    path("rounds/<int:round>/repeat/", review.repeat, name="repeat_ballot"),
    path("evidence/<int:evidence_id>/remove/", evidence.remove, name="remove_evidence"),
    path("gates/", approval.gates, name="gates"),
    path("gates/latest/", approval.use_latest_gates, name="use_latest_gates"),
    path("gates/answers/<int:number>/", questions.answer, name="answer_questions"),
    path("gates/answers/<int:number>/suggest/", questions.suggest, name="suggest_answers"),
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
    path("", include("decisions.log.urls")),
    path("sign/<slug:token>/", guests.sign_by_link, name="sign_by_link"),
    path("teams/<int:team_id>/", include(team_gates)),
    path("teams/<int:team_id>/", home.home, name="home"),
    path(
        "teams/<int:team_id>/history.<slug:file_format>",
        records.team_history_file,
        name="team_history_file",
    ),
    path("teams/<int:team_id>/new/", brief.new, name="new_decision"),
    path("teams/<int:team_id>/example/", brief.open_example, name="open_example"),
    path("teams/<int:team_id>/import/", exchange.import_tree, name="import_tree"),
    path("decisions/<int:decision_id>/", include(decision)),
]

sockets = [path("decisions/<int:decision_id>/live/", RoomConsumer.as_asgi())]
