"""What a page shows beside a record: its triggers, survey, relations and filing."""

from typing import Any

from django.db.models import Prefetch

from accounts.models import Membership
from decisions.log import actions, surveys
from decisions.log.forms import AddendumForm, FilingForm, StatusForm
from decisions.models import Confidence, Measurement, Record
from decisions.triggers import revisiting
from decisions.triggers.forms import TriggerForm

READINGS_SHOWN = 5


def context(record: Record, me: Membership) -> dict[str, Any]:
    latest = Prefetch("readings", Measurement.objects.all()[:READINGS_SHOWN], to_attr="latest")
    return {
        "record": record,
        "triggers": record.triggers.filter(is_retired=False).prefetch_related(latest),
        "revision": revisiting.under_way().filter(revisits=record).first(),
        "levels": Confidence.Level.choices,
        "my_confidence": record.confidences.filter(user=me.user).first(),
        "survey": surveys.total(Record.objects.filter(pk=record.pk)),
        "trigger_form": TriggerForm(auto_id="trigger-%s"),
        "addendum_form": AddendumForm(auto_id="addendum-%s"),
        "status_form": StatusForm(record) if actions.statuses(record) else None,
        "filing_form": FilingForm(record),
    }
