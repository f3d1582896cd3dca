"""The tools, and calling one. They know nothing of the protocol."""

from contextlib import nullcontext
from typing import Any

import pydantic
from django.http import Http404

from branchwise.accounts.models import Token
from branchwise.api import errors
from branchwise.api.auth import TokenRequest
from branchwise.api.mcp.tools import decisions, options, overview, records
from branchwise.api.mcp.tools.base import Result, Tool
from branchwise.common import locks

TOOLS = {
    each.name: each
    for each in (
        Tool(records.search_records),
        Tool(records.get_record),
        Tool(records.records_for_paths),
        Tool(overview.list_decisions),
        Tool(overview.get_decision),
        Tool(decisions.start_decision, writes=True),
        Tool(decisions.set_criteria, writes=True, replaces=True),
        Tool(options.add_option, writes=True),
        Tool(options.edit_option, writes=True, replaces=True),
        Tool(options.assess_option, writes=True),
        Tool(options.add_evidence, writes=True),
        Tool(decisions.edit_document, writes=True, replaces=True),
        Tool(decisions.comment, writes=True),
        Tool(decisions.ask_for_review, writes=True),
        Tool(decisions.propose_revisit, writes=True),
    )
}

READ_ONLY = "This token may only read. Ask your user for one that can write."
NOT_FOUND = (
    f"{errors.NOT_FOUND} Take ids from search_records, list_decisions or get_decision. "
    "Only a team's members and admins can write."
)


class Failed(Exception):
    """Nothing was changed. The message tells the agent what to do next."""


def offered(token: Token) -> list[Tool]:
    return [each for each in TOOLS.values() if not (each.writes and token.is_read_only)]


def call(request: TokenRequest, name: str, given: dict[str, Any]) -> Result:
    tool = TOOLS[name]
    if tool not in offered(request.auth):
        raise Failed(READ_ONLY)
    try:
        arguments = tool.arguments.model_validate(given)
    except pydantic.ValidationError as error:
        raise Failed(_faults(tool, error)) from None
    try:
        # A tool may run several actions. A refusal of the last takes back the first.
        with locks.held(f"agent of {request.user.pk}") if tool.writes else nullcontext():
            return tool.run(request, arguments)
    except Http404:
        raise Failed(NOT_FOUND) from None
    except Exception as error:
        raise Failed(errors.explain(request, error).detail) from None


def _faults(tool: Tool, error: pydantic.ValidationError) -> str:
    said = (f"{'.'.join(map(str, each['loc']))}: {each['msg']}." for each in error.errors()[:10])
    return f"{' '.join(said)} {tool.name} takes {', '.join(tool.arguments.model_fields)}."
