"""Six measures of how well a team decides, each against its target."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from fractions import Fraction
from statistics import median

from django.db.models import Count, F, Func, IntegerField, Q, QuerySet
from django.utils import timezone

from branchwise.formats.adrs.entries import RecordStatus
from decisions.domain import triggers
from decisions.domain.formatting import percent
from decisions.log import surveys
from decisions.models import Record
from decisions.models.log import WAS_ACCEPTED

YEAR = timedelta(days=365)


@dataclass(frozen=True)
class Metric:
    name: str
    target: str
    method: str
    # Both are unset while there is nothing to measure.
    figure: str = ""
    is_met: bool | None = None


def for_team(team_id: int) -> list[Metric]:
    accepted = Record.objects.filter(team_id=team_id, status__in=WAS_ACCEPTED).exclude(number=None)
    # A quick proposal is meant to have one option and no scores.
    decided = accepted.filter(origin=Record.Origin.DECIDED).exclude(decision__is_quick=True)
    return [
        _alternatives(decided),
        _reversals(accepted.exclude(recorded_on=None)),
        _triggers(decided),
        _confidence(decided),
        _time(decided),
        _reasons(decided),
    ]


def _alternatives(decided: QuerySet[Record]) -> Metric:
    length = Func(F("options"), function="jsonb_array_length", output_field=IntegerField())
    counts = list(decided.annotate(length=length).values_list("length", flat=True))
    about = ("Options per decision", "3 or more, better 5")
    few = sum(each < 3 for each in counts)
    method = f"The median. Decisions with fewer than 3: {few} of {len(counts)}."
    if not counts:
        return Metric(*about, "The median, over decisions taken here.")
    return Metric(*about, method, f"{median(counts):g}", median(counts) >= 3)


def _reversals(dated: QuerySet[Record]) -> Metric:
    soon = dated.filter(successor__recorded_on__lte=F("recorded_on") + YEAR).count()
    about = ("Reversed within a year", "Under 5%")
    method = "Superseded within 365 days, of all accepted records with a date, imported ones too"
    if not (whole := dated.count()):
        return Metric(*about, f"{method}.")
    share = Fraction(soon, whole)
    return Metric(*about, f"{method}: {soon} of {whole}.", percent(share), share < Fraction(5, 100))


def _triggers(decided: QuerySet[Record]) -> Metric:
    current = decided.filter(status=RecordStatus.ACCEPTED)
    watched = Count("triggers", filter=Q(triggers__is_retired=False))
    counts = current.annotate(watched=watched).values_list("watched", flat=True)
    flags = [triggers.FEWEST <= each <= triggers.MOST for each in counts]
    return _all("With revisit triggers", "Decisions in force that have 3 to 7", flags)


def _confidence(decided: QuerySet[Record]) -> Metric:
    found = surveys.total(decided)
    about = ("Confidence in the choice", "Over 85%")
    method = "Fairly or fully confident, in the surveys that have closed"
    if found.share is None:
        return Metric(*about, f"{method}.")
    counted = f"{method}: {found.confident} of {found.answers}."
    return Metric(*about, counted, percent(found.share), found.share > Fraction(85, 100))


def _time(decided: QuerySet[Record]) -> Metric:
    ends = decided.values_list("decision__created_at", "recorded_on")
    days = [(end - timezone.localdate(start)).days for start, end in ends if end]
    about = ("Time to decide", "Under 14 days", "The median, from the question to the record.")
    if not days:
        return Metric(*about)
    middle = median(days)
    return Metric(*about, f"{middle:g} day{'s' * (middle != 1)}", middle < 14)


def _reasons(decided: QuerySet[Record]) -> Metric:
    flags = [bool(each) for each in decided.values_list("is_reasoned", flat=True)]
    method = "Decisions whose finalists have a reason for each score"
    return _all("With reasoned scores", method, flags)


def _all(name: str, method: str, flags: Sequence[bool]) -> Metric:
    if not flags:
        return Metric(name, "100%", f"{method}.")
    counted = f"{method}: {sum(flags)} of {len(flags)}."
    return Metric(name, "100%", counted, percent(Fraction(sum(flags), len(flags))), all(flags))
