"""The confidence survey. No total is shown while it can move: that would give an answer away."""

from dataclasses import dataclass
from datetime import timedelta
from fractions import Fraction

from django.db.models import Count, Q, QuerySet
from django.utils import timezone

from decisions.models import Confidence, Record

DURATION = timedelta(days=14)
# With fewer, the total would tell who said what.
FEWEST_ANSWERS = 3


@dataclass(frozen=True)
class SurveyTotal:
    answers: int
    confident: int

    @property
    def share(self) -> Fraction | None:
        return Fraction(self.confident, self.answers) if self.answers else None


def closed(records: QuerySet[Record]) -> QuerySet[Record]:
    """A survey closes once it has enough answers, and either everyone's or its full time."""
    is_over = Q(is_survey_complete=True) | Q(recorded_on__lte=timezone.localdate() - DURATION)
    counted = records.filter(is_over).annotate(answers=Count("confidences"))
    return counted.filter(answers__gte=FEWEST_ANSWERS)


def total(records: QuerySet[Record]) -> SurveyTotal:
    """Of those whose surveys have closed."""
    answers = Confidence.objects.filter(record__in=closed(records).values("id"))
    is_confident = Q(level__gte=Confidence.Level.FAIRLY)
    counts = answers.aggregate(answers=Count("id"), confident=Count("id", filter=is_confident))
    return SurveyTotal(**counts)
