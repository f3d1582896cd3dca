"""Sorts a matrix's lines and columns into options, criteria, totals and what is left out."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal

from branchwise.formats.grids import BadCell, GridCell, Line
from decisions.exchange.sheets import labels, remarks, values
from decisions.exchange.sheets.labels import LineKind
from decisions.exchange.sheets.layout import Layout
from decisions.exchange.sheets.remarks import Range

NOTE = re.compile(r"(#|//|\* )|(notes?|sources?|legend|key|scale|nb) ?:", re.IGNORECASE)
LEGEND = re.compile(r"(legend|key|(scoring |rating )?scale):?", re.IGNORECASE)
# Such as $10, #REF! or a formula: a weight to be corrected, and not a remark to be left out.
MEANT_AS_NUMBER = re.compile(r"^[#=]|^\D{0,8}\d\S*( \S+)?$")
GAP = re.compile(r"delta|diff(erence)?|gap|Δ", re.IGNORECASE)
MOST_WORDS_IN_A_NAME = 6
SETTINGS = (LineKind.WEIGHT, LineKind.MINIMUM, LineKind.SCALE, LineKind.DIRECTION)
SUMS = (LineKind.TOTAL, LineKind.SUMMARY)


@dataclass(frozen=True)
class Known:
    """A criterion that the decision has already, or that another table of the file gives."""

    weight: Decimal
    range: Range | None
    is_lower_better: bool = False
    minimum: GridCell | None = None


class Parts:
    def __init__(self, layout: Layout, known: Mapping[str, Known]) -> None:
        self.layout, self.known = layout, known
        self.settings: dict[LineKind, Line] = {}
        self.options: list[Line] = []
        self.criteria: list[int] = []
        self.totals: list[int] = []
        self.warnings: list[str] = []
        self._sort_lines()
        for column in range(len(layout.header)):
            if column != layout.names:
                self._sort_column(column)
        self._set_aside_groups()

    def weight_of(self, column: int) -> GridCell:
        """From the line of weights, or else from the heading."""
        heading, weights = self.layout.header[column], self.layout.weights
        if weights and weights[column].text:
            return weights[column]
        place = (weights or self.layout.header)[column]
        return GridCell(labels.read_heading(heading.text).weight, place.row, place.column)

    def minimum_of(self, column: int) -> GridCell | None:
        line, known = self.settings.get(LineKind.MINIMUM), self.known_as(column)
        return line[column] if line else known.minimum if known else None

    def name_of(self, column: int) -> str:
        text = self.layout.header[column].text
        return text if labels.key(text) in self.known else labels.read_heading(text).name

    def known_as(self, column: int) -> Known | None:
        return self.known.get(labels.key(self.name_of(column)))

    def numbers(self, column: int) -> list[Decimal]:
        found = (values.number(line[column].text) for line in self.options)
        return [each for each in found if each is not None]

    def _sort_lines(self) -> None:
        layout, lines = self.layout, self.layout.grid.lines
        start = lines.index(layout.header)
        end = self._end(start)
        are_names_last = layout.grid.is_turned and start == len(lines) - 1
        for place, line in enumerate(lines):
            name = layout.name_of(line)
            label = labels.label_of(name.text)
            is_aside = label in (*SUMS, LineKind.RANK, LineKind.ASIDE)
            if place == start or not any(cell.text for cell in line):
                continue
            if label in SETTINGS and self._is_setting(line, label, is_above=place < start):
                if self.settings.setdefault(label, line) is not line:
                    first = layout.name_of(self.settings[label])
                    raise BadCell(name, f"{name.quoted} is also in {first.place}; keep one of them")
            elif place < start and not are_names_last:
                if not label and self._is_scored(line):
                    raise BadCell(name, "these scores come before the criteria’s names")
            elif self._is_derived(line) or (is_aside and not self._count_values(line)):
                continue
            elif is_aside or place >= end or self._is_note(line):
                self._leave_out(line)
            elif name.text:
                self.options.append(line)
            elif self._count_values(line):
                raise BadCell(name, f"this {layout.line_word} has scores but no option’s name")
            else:
                self._leave_out(line)

    def _end(self, start: int) -> int:
        """At a legend, or at the first empty line after the last score."""
        lines = self.layout.grid.lines
        for at in range(start + 1, len(lines)):
            texts = [cell.text for cell in lines[at] if cell.text]
            if len(texts) == 1 and LEGEND.fullmatch(texts[0]):
                return at
        last = max((at for at, line in enumerate(lines) if self._count_values(line)), default=0)
        after = range(max(start, last) + 1, len(lines))
        end = next((at for at in after if not any(cell.text for cell in lines[at])), len(lines))
        is_option = (self._is_unscored_option(line) for line in lines[end:])
        return len(lines) if any(is_option) else end

    def _is_unscored_option(self, line: Line) -> bool:
        """Cells that are filled in, though not with scores, call for a message or an unknown."""
        cells = self._under_headings(line)
        return len(cells) > 1 and all(cell.text for cell in cells)

    def _is_scored(self, line: Line) -> bool:
        cells = [cell for cell in self._under_headings(line) if cell.text]
        return self._count_values(line) > max(1, len(cells) / 2) and not _is_numbering(cells)

    def _is_setting(self, line: Line, label: LineKind, *, is_above: bool) -> bool:
        """Not so a remark such as “Scale: 1 is poor”, or a title such as “Weights”."""
        texts = [cell.text for cell in self._under_headings(line) if cell.text]
        if label == LineKind.DIRECTION:
            return any(values.is_lower_better(text) is not None for text in texts)
        if label == LineKind.SCALE and not (is_above and len(texts) == 1):
            return any(values.stated_range(text) or values.scale_named(text) for text in texts)
        has_weights = label == LineKind.WEIGHT and self._count_values(line) > 0
        return label == LineKind.MINIMUM or has_weights

    def _is_derived(self, line: Line) -> bool:
        """A weighted copy under an option's name, or the gap between two options."""
        at = self.layout.names
        name, tier = line[at].text, [cell.text for cell in line[at + 1 : at + 2]]
        if GAP.fullmatch(name):
            return any(cell.text.startswith(("+", "-", "−")) for cell in line)
        is_repeated = not name or any(name == each[at].text for each in self.options[-1:])
        is_copy = any(labels.label_of(each) in (LineKind.TOTAL, LineKind.ASIDE) for each in tier)
        return is_repeated and is_copy

    def _is_note(self, line: Line) -> bool:
        name = line[self.layout.names].text
        if self._count_values(line):
            return False
        explained = (LineKind.WEIGHT, LineKind.SCALE, LineKind.DIRECTION)
        if NOTE.match(name) or labels.label_of(name) in explained:
            return True
        is_sentence = name.endswith((".", ":")) or len(name.split()) > MOST_WORDS_IN_A_NAME
        return is_sentence and not any(cell.text for cell in self._under_headings(line))

    def _under_headings(self, line: Line) -> list[GridCell]:
        header, names = self.layout.header, self.layout.names
        return [cell for at, cell in enumerate(line) if at != names and header[at].text]

    def _count_values(self, line: Line) -> int:
        return sum(values.is_value(cell.text) for cell in self._under_headings(line))

    def _sort_column(self, column: int) -> None:
        heading, weight = self.layout.header[column], self.weight_of(column)
        cells = [line[column] for line in self.options]
        scores = [cell for cell in cells if values.is_value(cell.text)]
        label = labels.label_of(heading.text)
        has_weight = values.weight_of(weight.text) is not None
        is_weighted = has_weight or MEANT_AS_NUMBER.match(weight.text)
        is_numbering = column < self.layout.names and _is_numbering(cells)
        could_be_total = label == LineKind.SUMMARY or (not heading.text and len(self.criteria) > 1)
        is_tier = column == self.layout.names + 1 and all(labels.label_of(c.text) for c in cells)
        if self.known_as(column) and not self.layout.weights:
            self.criteria.append(column)
        elif label == LineKind.TOTAL or (label == LineKind.SUMMARY and not has_weight):
            self.totals.append(column)
            if has_weight and not self._is_sum_of_weights(column):
                self._leave_out([heading])
        elif not has_weight and (
            label in (LineKind.RANK, LineKind.ASIDE) or is_numbering or is_tier
        ):
            return
        elif could_be_total and self._is_sum_of_weights(column):
            self.totals.append(column)
        elif self.totals and self.criteria and not has_weight and self.layout.weights:
            self._leave_out([heading, *cells])
        elif not heading.text:
            if has_weight or scores:
                first = weight if has_weight else scores[0]
                raise BadCell(heading, f"a criterion’s name is missing, for {first.place}")
            self._leave_out(cells)
        elif scores or (is_weighted and not self._is_in_title(column)):
            self.criteria.append(column)
        else:
            self._leave_out([heading])

    def _set_aside_groups(self) -> None:
        """Headings with no scores, each of which weighs as much as the criteria under it."""
        groups: dict[int, list[Decimal]] = {}
        for column in self.criteria:
            weight = values.weight_of(self.weight_of(column).text) or Decimal()
            if not any(line[column].text for line in self.options):
                groups[column] = [weight]
            elif groups:
                groups[max(groups)].append(weight)
        is_grouped = len(groups) > 1 and min(groups) == self.criteria[0]
        if is_grouped and all(under and own == sum(under) for own, *under in groups.values()):
            self.criteria = [column for column in self.criteria if column not in groups]
            for column in groups:
                self._leave_out([self.layout.header[column]])

    def _is_sum_of_weights(self, column: int) -> bool:
        amounts = [values.amount(cell.text) or 0 for cell in self.layout.weights or ()]
        return bool(amounts) and amounts[column] * 2 == sum(amounts)

    def _is_in_title(self, column: int) -> bool:
        """“Version, 3” above a turned matrix is not a criterion of weight 3."""
        return self.layout.grid.is_turned and column < self.layout.names

    def _leave_out(self, cells: Sequence[GridCell]) -> None:
        first = next((cell for cell in cells if cell.text), None)
        is_scored = any(values.is_value(cell.text) for cell in cells)
        if first and (is_scored or not remarks.explains_scores(first.text)):
            self.warnings.append(
                f"{first.place}: {first.quoted} was left out, as neither an option nor a criterion."
            )


def _is_numbering(cells: Sequence[GridCell]) -> bool:
    texts = [cell.text for cell in cells]
    return any(texts == [str(n) for n in range(start, start + len(texts))] for start in (0, 1))
