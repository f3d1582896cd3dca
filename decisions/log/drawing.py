"""Graphviz's view of the log: how records relate, and the options of one that has no decision."""

from collections.abc import Sequence

from decisions.models import Record
from formats import labels
from formats.adrs.entries import Status
from formats.labels import ACCENT, ACCENT_SOFT, INK, LINE, MUTED, PAPER, SUNKEN

MOST_OPTIONS = 40
PREAMBLE = f"""digraph log {{
  graph [rankdir=LR, nodesep=0.22, ranksep=0.6, pad=0.2];
  node [shape=box, style="rounded,filled", fontname="Inter", fontsize=12, margin="0.2,0.13",
        width=2.4, color="{LINE}", fillcolor="{PAPER}", fontcolor="{INK}"];
  edge [color="{LINE}", arrowsize=0.7];"""
CHOSEN = f'class="best", penwidth=2.2, color="{ACCENT}", fillcolor="{ACCENT_SOFT}"'
OVER = f'class="parked", style="rounded,filled,dashed", fillcolor="{SUNKEN}", fontcolor="{MUTED}"'
QUESTION = f'class="question", style=filled, color="{INK}", fillcolor="{INK}", fontcolor="{PAPER}"'


def relations(records: Sequence[Record], mentions: Sequence[tuple[int, int]]) -> str:
    shown = {each.pk for each in records}
    lines = [PREAMBLE]
    for each in records:
        notes = [each.status.capitalize(), str(each.recorded_on or "")]
        label = labels.label(str(each), [note for note in notes if note])
        is_over = each.status in (Status.SUPERSEDED, Status.DEPRECATED, Status.REJECTED)
        link = f'href="{each.get_absolute_url()}"'
        lines.append(f"  r{each.pk} [label={label}, {link}{f', {OVER}' * is_over}];")
        if each.successor_id in shown:
            look = f'class="best", color="{ACCENT}", penwidth=2.2'
            lines.append(f"  r{each.pk} -> r{each.successor_id} [{look}];")
    drawn = {frozenset((each.pk, each.successor_id)) for each in records}
    for pair in mentions:
        if shown.issuperset(pair) and frozenset(pair) not in drawn:
            drawn.add(frozenset(pair))
            lines.append("  r{} -> r{} [style=dashed, dir=none];".format(*sorted(pair)))
    return "\n".join([*lines, "}\n"])


def options(record: Record) -> str:
    lines = [PREAMBLE, f"  q [label={labels.label(record.title, [], PAPER)}, {QUESTION}];"]
    for place, each in enumerate(record.considered[:MOST_OPTIONS]):
        label = labels.label(each.name, ["Chosen"] * each.is_chosen)
        lines.append(f"  o{place} [label={label}{f', {CHOSEN}' * each.is_chosen}];")
        lines.append(f"  q -> o{place} [tailport=e, headport=w];")
    return "\n".join([*lines, "}\n"])
