"""A decision while its options are found and compared."""

from datetime import date, timedelta

from tests.permissions import scenes
from tests.permissions.endpoints import api, page, tool
from tests.permissions.visitors import CONTRIBUTORS, TEAM
from tests.support.agents import READING, WRITING
from tests.support.api_calls import LEGWORK, RESTORING

SETTINGS = {"decision_type": "data_model", "rule": "advice", "acceptable_from": 60}
RULING = {"result": "pass", "reason": "We tried it."}
NEXT_WEEK = {"deadline": f"{date.today() + timedelta(days=7)}T17:00"}
RESTORED_AT = {name: {} for name in RESTORING} | {"restore_option": {"number": "{parked}"}}

PAGES = {
    scenes.brief: [
        page("decision", get=TEAM),
        page("brief", get=TEAM),
        page("decision_settings", post=CONTRIBUTORS, body=SETTINGS | scenes.DECIDER),
        page("add_criterion", post=CONTRIBUTORS, body={"name": "Fun", "weight": 1}),
        page("edit_criterion", post=CONTRIBUTORS, body={"name": "Fun", "weight": 1, "version": 1}),
        page("remove_criterion", post=CONTRIBUTORS),
        page("use_template", post=CONTRIBUTORS, body={"template": "data_model"}),
        page("add_must_have", post=CONTRIBUTORS, body={"statement": "EU only"}),
        page("remove_must_have", post=CONTRIBUTORS),
        page("suggest", post=CONTRIBUTORS, body={"text": "It must be cheap."}),
        page("retry_suggesting", post=CONTRIBUTORS),
        page("accept", post=CONTRIBUTORS),
        page("dismiss", post=CONTRIBUTORS),
        api("read_decision", get=TEAM),
    ],
    scenes.options: [
        page("tree", get=TEAM),
        page("tree_file", get=TEAM),
        page("add_option", post=CONTRIBUTORS, body={"name": "Pulsar"}),
        page("edit_option", post=CONTRIBUTORS, body={"name": "Pulsar", "version": 1}),
        page("edit_details", post=CONTRIBUTORS, body={"strengths": "Quick", "version": 1}),
        page("park", post=CONTRIBUTORS, body={"reason": "Too dear"}),
        page("restore", post=CONTRIBUTORS, at={"number": "{parked}"}),
        page("pin", post=CONTRIBUTORS),
        page("shortlist", post=CONTRIBUTORS),
        page("unlist", post=CONTRIBUTORS),
        page("write_critique", post=CONTRIBUTORS, body={"name": "Too slow"}),
        page("write_combination", post=CONTRIBUTORS, body={"name": "Both", "others": 2}),
        page("estimate_search", get=TEAM, query="preset=quick"),
        page("start_search", post=CONTRIBUTORS, body={"preset": "quick"}),
        page("more_options", post=CONTRIBUTORS),
        page("go_deeper", post=CONTRIBUTORS),
        page("fill_cells", post=CONTRIBUTORS),
        page("ask_expand", post=CONTRIBUTORS),
        page("ask_score", post=CONTRIBUTORS),
        page("ask_describe", post=CONTRIBUTORS),
        page("ask_critique", post=CONTRIBUTORS),
        page("ask_refine", post=CONTRIBUTORS),
        page("ask_verify", post=CONTRIBUTORS),
        page("ask_synergy", post=CONTRIBUTORS, body={"others": 2}),
        page("ask_compare", post=CONTRIBUTORS, body={"others": 2}),
        page("ask_combine", post=CONTRIBUTORS, body={"others": 2}),
        page("ask_aggregate", post=CONTRIBUTORS, body={"others": 2}),
        api("export_tree", get=TEAM),
        api("start_search", post=CONTRIBUTORS, body={"preset": "quick"}),
    ],
    scenes.set_aside: [
        page("restore_criterion", post=CONTRIBUTORS),
        page("restore_must_have", post=CONTRIBUTORS),
        page("unpin", post=CONTRIBUTORS),
        *(api(name, post=CONTRIBUTORS, at=at) for name, at in RESTORED_AT.items()),
    ],
    scenes.legwork: [
        page("confirm_claims", post=CONTRIBUTORS, body={"claims": "{claims}"}),
        page("confirm_texts", post=CONTRIBUTORS, body={"option": 0, "version": 1}, writes=False),
        api("read_document", get=TEAM),
        api("read_criteria", get=TEAM),
        api("read_option", get=TEAM),
        api("list_comments", get=TEAM),
        *(
            api(name, post=CONTRIBUTORS, body=body)
            for name, body in LEGWORK.items()
            if name not in RESTORING
        ),
        *(tool(name, get=TEAM, body=body) for name, body in READING.items()),
        *(tool(name, post=CONTRIBUTORS, body=body) for name, body in WRITING.items()),
    ],
    scenes.search: [
        page("pause_search", post=CONTRIBUTORS),
        page("resume_search", post=CONTRIBUTORS),
        page("step_search", post=CONTRIBUTORS),
        page("stop_search", post=CONTRIBUTORS),
        page("steer_search", post=CONTRIBUTORS, body={"note": "Think small."}),
        page("search_report", get=TEAM),
        page("replay", get=TEAM),
        page("step", get=TEAM),
        api("list_searches", get=TEAM),
        api("read_search", get=TEAM),
        api("pause_search", post=CONTRIBUTORS),
        api("resume_search", post=CONTRIBUTORS),
        api("stop_search", post=CONTRIBUTORS),
    ],
    scenes.comparison: [
        page("matrix", get=TEAM),
        page("compare", get=TEAM),
        page("rows", get=TEAM),
        page("take_requirements", post=CONTRIBUTORS),
        page("set_fact", post=CONTRIBUTORS, body={"entry": "Yes"}),
        page("check_claim", post=CONTRIBUTORS, body={"at": "{cell}"}),
        page("drop_totals", post=CONTRIBUTORS),
        page("use_totals", post=CONTRIBUTORS),
        page("matrix_file", get=TEAM, at={"file_format": "csv"}),
        page("import_matrix", get=CONTRIBUTORS, post=CONTRIBUTORS, body=scenes.SHEET),
        page("assess", post=CONTRIBUTORS, body={"score_{criterion_id}": 3}),
        page("assess_cell", post=CONTRIBUTORS, body={"entry": 3}),
        page("rank_by", post=CONTRIBUTORS, body={"normalisation": "z-score"}),
        page("analysis", get=TEAM),
        page("propose_weights", post=CONTRIBUTORS, body={"weight_{criterion_id}": 2}),
        page("adopt_weights", post=CONTRIBUTORS),
        page("dismiss_weights", post=CONTRIBUTORS),
        page("comment", post=CONTRIBUTORS, body={"text": "Hm", "criterion": "{criterion_id}"}),
        page("reply", post=CONTRIBUTORS, body={"text": "Quite"}),
        page("close_concern", post=CONTRIBUTORS),
        page("mark_read", post=TEAM),
        page("comment_on_part", post=CONTRIBUTORS, body={"text": "Hm", "part": "context"}),
        page("all_comments", get=TEAM),
        page("thread", get=TEAM),
        page("use_menu", get=TEAM),
        page("use_comment", post=CONTRIBUTORS, body={"kind": "against", "number": 1}),
        page("add_evidence", post=CONTRIBUTORS, body={"text": "9", "criterion": "{criterion_id}"}),
        page("remove_evidence", post=CONTRIBUTORS),
        page("open_ballot", post=CONTRIBUTORS, body={"kind": "pick", "visibility": "all"}),
        page("start_meeting", post=CONTRIBUTORS),
        page("ask_for_review", post=CONTRIBUTORS, body={"reviewers": "{user_id}", **NEXT_WEEK}),
        api("export_matrix", get=TEAM, at={"file_format": "csv"}),
    ],
    scenes.dispute: [
        page("check_cell", post=CONTRIBUTORS, body={"entry": "Yes"}),
        page("rule_on_must_have", post=CONTRIBUTORS, body=RULING),
    ],
}
