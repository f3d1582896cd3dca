"""The Document tab: the ADR's parts, each with its editors. It knows no viewer."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from html import unescape

from django.urls import reverse
from django.utils.formats import date_format
from django.utils.functional import cached_property
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from branchwise.common.errors import version_of
from branchwise.formats import markdown, pictures
from branchwise.formats.adrs import governed
from branchwise.runs.models import Run
from decisions.approval import adr, drafts
from decisions.domain import agent_work, reasons, triggers
from decisions.domain.adr import document, options, summary
from decisions.domain.adr.contents import Adr
from decisions.domain.checklist import Checklist
from decisions.domain.diagrams import to_dot
from decisions.domain.graph import Node, Origin
from decisions.domain.option_details import Reason
from decisions.domain.ranking import RankedOption
from decisions.domain.snapshot import SectionKind
from decisions.models import AdrSection, Decision, Trigger
from decisions.options import confirmations
from decisions.web.forms import document as forms
from decisions.web.forms.record import TriggerForm
from decisions.web.presenters.adr import html_with_pictures
from decisions.web.presenters.decision import DecisionPresenter
from decisions.web.presenters.document_parts import (
    ModelDraft,
    ReasonList,
    ShownOption,
    ShownPart,
    ShownReason,
    TextEditor,
)

# By the part that shows each.
SECTIONS = {
    "context": SectionKind.CONTEXT,
    "why": SectionKind.DECISION,
    "consequences": SectionKind.CONSEQUENCES,
    "implementation": SectionKind.IMPLEMENTATION,
    "references": SectionKind.REFERENCES,
}
# These hold nothing but what their editor does.
WRITTEN_WHOLE = ("implementation", "references")
# The other parts tell which option leads.
SHOWN_WHILE_BLIND = {
    *("question", "context", "requirements", "options"),
    *("comparison", "revisit", "evidence"),
}
# They have controls of their own, and so stand even while they are empty.
ALWAYS_OFFERED = ("options", "revisit")
# The page is sent again on every change, and an option's editors are costly.
MOST_OPTIONS = 25
# How `summary.said` ends a sentence, once it is rendered.
CREDIT = re.compile(r"<em>\(([^<]+)\)</em>")
MODELS_VIEW = reasons.MARKS[Origin.MODEL]
# Any further agents are named in full.
AGENT_SIGNS = "†‡§¶"


@dataclass(frozen=True)
class OriginMark:
    """A draft can have dozens of reasons from the model or one agent, so it names each once."""

    sign: str
    meaning: str
    label: str

    @property
    def html(self) -> SafeString:
        mark = '<span class="model-mark" role="img" aria-label="{}">{}</span>'
        return format_html(mark, self.label, self.sign)


class DocumentPresenter:
    description_kind = forms.DESCRIPTION

    def __init__(self, room: DecisionPresenter, option: int | None = None) -> None:
        """A draft is for `option`, or else for the favourite."""
        self.room, self.decision, self._option = room, room.decision, option
        self.is_open = not self.decision.is_frozen

    @cached_property
    def adr(self) -> Adr:
        written = adr.for_decision(self.room, option=self._option)
        if self.room.hides_scores:
            # The context stays on the page, so it still says who wrote it.
            kept = tuple(e for e in written.snapshot.passages if e.part == SectionKind.CONTEXT)
            return replace(written, snapshot=replace(written.snapshot, choice=None, passages=kept))
        return written

    @property
    def choice(self) -> int:
        return self.adr.snapshot.choice or 0

    @property
    def is_leading(self) -> bool:
        """It is the draft that the room is sent."""
        if not (self._option and self.is_open) or self.room.hides_scores:
            return True
        return self.room.favourite == self._option

    @property
    def contenders(self) -> list[Node]:
        """With the one that it is for, which may have been parked while someone wrote."""
        ranking = self.room.ranking
        numbers = [*(each.node.number for each in ranking.contenders), self.choice]
        return [ranking.by_number[number].node for number in dict.fromkeys(numbers) if number]

    @property
    def title(self) -> str:
        """Empty while it would only repeat the question, which has a part of its own."""
        repeats = self.adr.title == self.adr.snapshot.graph.brief.question
        return "" if repeats and not self.decision.is_quick else self.adr.title

    @property
    def marks_in_use(self) -> list[OriginMark]:
        said = [each for option in self.options for side in option.sides for each in side.reasons]
        texts = [*(part.html for part in self.parts), *(e.html for e in [*said, *self.why_nots])]
        texts += [option.description for option in self.options]
        return [each for each in self._marks.values() if any(each.html in text for text in texts)]

    @cached_property
    def _marks(self) -> dict[str, OriginMark]:
        """By the words that each stands for."""
        ranking = self.adr.snapshot.ranking
        claims = (agent_work.claims(ranking, each.node.number) for each in self._weighed)
        agents = sorted({claim.by for of_option in claims for claim in of_option})
        return {MODELS_VIEW: OriginMark("*", MODELS_VIEW, "From the model")} | {
            agent: OriginMark(sign, f"the words of {agent}", f"From {agent}")
            for agent, sign in zip(agents, AGENT_SIGNS, strict=False)
        }

    @property
    def written_by_agents(self) -> str:
        return agent_work.written(self.adr.snapshot.passages) if self.is_open else ""

    @property
    def argued_by_agents(self) -> list[tuple[str, Node]]:
        """Each agent that wrote why to choose an option which this draft is not for."""
        rows = ((self._rows.get((e.number, SectionKind.DECISION)), e) for e in self.contenders)
        return [(row.agent, e) for row, e in rows if row and row.agent and e.number != self.choice]

    @property
    def version_of_agents_texts(self) -> int:
        rows = confirmations.unconfirmed_texts(self.decision, self.choice)
        return confirmations.version_of_texts(self.decision, rows)

    @property
    def byline(self) -> list[str]:
        written = self.adr
        said = [
            f"ADR {written.number}" if written.number is not None else "",
            written.status.capitalize(),
            "" if self.is_open else date_format(written.date, "j F Y"),
            ", ".join(written.deciders),
            *(f"Supersedes “{each.title}”" for each in written.supersedes),
            *written.tags,
        ]
        return list(filter(None, said))

    @property
    def title_editor(self) -> TextEditor | None:
        if not self.is_open:
            return None
        if not self.choice:
            return self._brief_editor("title")
        return replace(
            self._section_editor(SectionKind.TITLE),
            key="chosen-title",
            text=self.adr.title,
            is_whole=True,
        )

    @cached_property
    def parts(self) -> list[ShownPart]:
        every = [
            *(document.parts_to_edit if self.is_open else document.parts_as_filed)(self.adr),
            document.Part(SectionKind.GOVERNS, SectionKind.GOVERNS.label, self._governed_paths),
            document.Part("addenda", "Addenda", self.adr.addenda.partition("\n")[2]),
        ]
        return [each for each in map(self._shown, every) if self._is_offered(each)]

    @property
    def _governed_paths(self) -> str:
        return markdown.bullets(
            f"Except {governed.quoted(each[1:])}"
            if governed.is_exception(each)
            else governed.quoted(each)
            for each in self.adr.governs
        )

    @cached_property
    def options(self) -> list[ShownOption]:
        """In the order of their making, so that a new score moves nobody's editor."""
        shown = sorted(self._weighed[:MOST_OPTIONS], key=lambda each: each.node.number)
        return [self._shown_option(each) for each in shown]

    @property
    def more_options(self) -> int:
        return len(self._weighed[MOST_OPTIONS:])

    @cached_property
    def why_nots(self) -> list[ShownReason]:
        rivals = self._weighed[1:] if self.choice and not self.more_options else []
        return [self._why_not(each) for each in rivals]

    @cached_property
    def _weighed(self) -> list[RankedOption]:
        snapshot = self.adr.snapshot
        if not self.is_open:
            return []
        return list(filter(None, [snapshot.chosen, *summary.unchosen(snapshot)]))

    @property
    def current_editor(self) -> TextEditor:
        return replace(self._brief_editor("current"), is_whole=False)

    @cached_property
    def tree(self) -> str:
        """An open decision has its Tree tab, which changes too often to be drawn here too."""
        snapshot = self.adr.snapshot
        is_left_out = self.is_open or self.room.hides_scores or self.decision.is_quick
        if is_left_out or not snapshot.graph.options:
            return ""
        return pictures.inline_svg(to_dot(snapshot.ranking, choice=snapshot.choice))

    @cached_property
    def checklist(self) -> Checklist | None:
        is_shown = self.is_open and not self.room.hides_scores
        return Checklist(self.adr.snapshot) if is_shown else None

    @cached_property
    def drafting(self) -> Run | None:
        return drafts.latest_run(self.decision)

    @cached_property
    def triggers(self) -> list[Trigger]:
        return list(self.decision.triggers.filter(is_retired=False))

    @property
    def unwatched(self) -> Sequence[str]:
        return triggers.unwatched([each.category for each in self.triggers])

    @property
    def trigger_form(self) -> TriggerForm:
        return TriggerForm(auto_id="trigger-%s")

    def _is_offered(self, part: ShownPart) -> bool:
        has_controls = part.editor or part.key in ALWAYS_OFFERED
        # Its comments would otherwise go with the last of its text.
        has_threads = self.room.threads_by_part[part.key].threads
        return not part.is_empty or bool(has_threads or (self.is_open and has_controls))

    def _shown(self, part: document.Part) -> ShownPart:
        if self.room.hides_scores and part.key not in SHOWN_WHILE_BLIND:
            return ShownPart(part.key, part.heading, mark_safe(""), True, None, (), is_hidden=True)
        section = SECTIONS.get(part.key)
        # While they can be edited, these two are shown an option at a time.
        items = {"options": self.options, "why_not": self.why_nots}.get(part.key)
        return ShownPart(
            part.key,
            part.heading,
            self._html("" if items else part.markdown),
            is_empty=not (items or part.markdown),
            editor=self._editor(part.key) if self.is_open else None,
            drafts=self._drafts(section, self.choice, self._row(section).text)
            if section and self.is_open
            else (),
        )

    def _drafts(self, part: SectionKind, option: int, written: str) -> list[ModelDraft]:
        row = self._rows.get((part.owner(option), part)) if self.is_open else None
        if not (row and row.draft):
            return []
        return [ModelDraft(part, option, self._html(markdown.contained(row.draft)), bool(written))]

    def _editor(self, key: str) -> TextEditor | None:
        if key in forms.BRIEF:
            return self._brief_editor(key)
        if key == SectionKind.GOVERNS:
            return replace(
                self._section_editor(SectionKind.GOVERNS), is_whole=True, is_of_choice=False
            )
        if key in SECTIONS and self.choice:
            return replace(
                self._section_editor(SECTIONS[key]), key=key, is_whole=key in WRITTEN_WHOLE
            )
        return None

    def _why_not(self, option: RankedOption) -> ShownReason:
        node, snapshot = option.node, self.adr.snapshot
        drawn = reasons.why_not(option, snapshot.chosen)
        editor = TextEditor(
            f"why-not-{node.number}",
            f"Why not {node.name}",
            self._url("write_why_not", node.number),
            forms.WHY_NOT,
            node.why_not or (drawn.text if drawn.origin else ""),
            version_of(node.why_not),
            is_of_choice=True,
        )
        offered = self._drafts(SectionKind.WHY_NOT, node.number, node.why_not)
        return ShownReason(self._html(summary.why_not(snapshot, [option])), editor, offered)

    def _brief_editor(self, field: str) -> TextEditor:
        kind, text = forms.BRIEF[field], getattr(self.decision, field)
        url = self._url("write_brief", field)
        return TextEditor(field, kind.label, url, kind, text, version_of(text), is_whole=True)

    def _section_editor(self, part: SectionKind) -> TextEditor:
        row, url = self._row(part), self._url("write_passage", self.choice, part)
        kind = forms.section_kind(part)
        return TextEditor(part, kind.label, url, kind, row.text, row.version, is_of_choice=True)

    def _row(self, part: SectionKind) -> AdrSection:
        return self._rows.get((part.owner(self.choice), part)) or AdrSection(part=part)

    @cached_property
    def _rows(self) -> dict[tuple[int, str], AdrSection]:
        return {(each.option, each.part): each for each in self.decision.adr_sections.all()}

    def _shown_option(self, option: RankedOption) -> ShownOption:
        node = option.node
        # With a choice, its why-not tells this.
        parking = () if self.choice else reasons.why_parked(option)
        sides = [
            self._side(node, "for", reasons.reasons_for(option)),
            self._side(node, "against", [*parking, *reasons.reasons_against(option)]),
        ]
        description = self._html(options.description(node, self.adr.snapshot, level=4))
        return ShownOption(node, node.number == self.choice, description, sides)

    def _side(self, node: Node, name: str, said: Sequence[Reason]) -> ReasonList:
        drawn = [each for each in said if not each.id]
        left_out = drawn[max(1, summary.MOST_DRAWN - (len(said) - len(drawn))) :]
        shown = [self._shown_reason(each) for each in said if each not in left_out]
        url = self._url(f"add_reason_{name}", node.number)
        editor = TextEditor(
            f"{name}-{node.number}", f"Reason {name} {node.name}", url, forms.REASON
        )
        return ReasonList(name, shown, editor)

    def _shown_reason(self, reason: Reason) -> ShownReason:
        written = self._html(summary.said(reason))
        if not reason.id:
            return ShownReason(written, None)
        editor = TextEditor(
            f"reason-{reason.id}",
            "this reason",
            self._url("edit_reason", reason.id),
            forms.REASON,
            reason.text,
            version_of(reason.text),
            is_whole=True,
            removal=self._url("remove_reason", reason.id),
        )
        return ShownReason(written, editor)

    def _url(self, route: str, *more: object) -> str:
        return reverse(route, args=[self.decision.pk, *more])

    def _html(self, written: str) -> SafeString:
        html = rendered(self.decision, written)
        return mark_safe(CREDIT.sub(self._as_mark, html)) if self.is_open else html

    def _as_mark(self, credit: re.Match[str]) -> str:
        mark = self._marks.get(unescape(credit[1]))
        return mark.html if mark else credit[0]


def rendered(decision: Decision, written: str) -> SafeString:
    """For the team, whose pictures and linked records are at addresses of its own."""
    files_at = reverse("find_record", args=[decision.team_id])
    return html_with_pictures(written, beside=decision.get_absolute_url(), files_at=files_at)
