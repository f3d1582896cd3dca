"""Runs one errand, with no transaction open while it waits for the web."""

import logging
import random
from datetime import timedelta

from django.db.models import F
from django.utils import timezone

from llm import calls
from research import changes, library, settings
from research.models import Errand, Source, Study
from research.sources import fetching, websearch
from research.sources.documents import Busy, Document, Unreadable
from research.sources.websearch import Hit
from research.work import driving, errands

logger = logging.getLogger(__name__)

# Longer than fetching and reading a page may take.
LEASE = timedelta(seconds=120)
MOST_ATTEMPTS = 3
# The study stands still meanwhile, so a longer wait is a setback at once.
MOST_WAITS, LONGEST_WAIT = 5, 120
HITS_ASKED, HITS_FETCHED = 5, 2


def run(errand_id: int) -> None:
    free = Errand.objects.filter(pk=errand_id, lease_until__lte=timezone.now())
    if not free.update(lease_until=timezone.now() + LEASE, attempts=F("attempts") + 1):
        return
    if (errand := Errand.objects.filter(pk=errand_id).first()) is None:
        return
    brought = _bring(errand)
    if isinstance(brought, Busy) and errand.waits < MOST_WAITS and brought.seconds <= LONGEST_WAIT:
        # Searches that were refused together must not all come back together.
        errands.put_off(errand, brought.seconds + random.uniform(1, 3) * 2**errand.waits)
        return
    with changes.change(errand.study_id) as study:
        # A person may have stopped the study meanwhile.
        if Errand.objects.filter(pk=errand.pk).delete()[0]:
            _keep(study, errand, brought)
            driving.drive(study)


def _bring(errand: Errand) -> Document | list[Hit] | Unreadable:
    engine, allowed = settings.engine(), settings.web_access().allowed_hosts
    calls.release_connection()
    try:
        if errand.attempts > MOST_ATTEMPTS:
            return Unreadable("The worker stopped each time that it tried.")
        if errand.kind != Errand.Kind.QUERY:
            return fetching.fetch(errand.text, allowed)
        return (
            websearch.search(engine, errand.text, HITS_ASKED, settings.own_host(engine))
            if engine
            else []
        )
    except Unreadable as error:
        return error
    except Exception:
        logger.exception("Errand %s broke", errand.pk)
        return Unreadable("Something went wrong on this server. The worker's log says what.")


def _keep(study: Study, errand: Errand, brought: Document | list[Hit] | Unreadable) -> None:
    notebook = study.notebook
    if isinstance(brought, Unreadable):
        notebook.setbacks.append(f"{errand.text[:200]}: {brought}")
        if errand.kind == Errand.Kind.QUERY:
            notebook.visits[-1].failed_queries.append(errand.text)
    elif isinstance(brought, Document):
        is_link = errand.kind == Errand.Kind.LINK
        source = library.store(
            study, brought, Source.Kind.LINK if is_link else Source.Kind.WEB, errand.text
        )
        if is_link and source is None:
            notebook.setbacks.append(f"{errand.text[:200]}: The study already holds that text.")
    else:
        visit = notebook.visits[-1]
        known = {
            *study.sources.values_list("url", flat=True),
            *study.errands.values_list("text", flat=True),
        }
        room = min(HITS_FETCHED, notebook.limits.sources - visit.pages_fetched)
        urls = [url for url in dict.fromkeys(hit.url for hit in brought) if url not in known][:room]
        visit.pages_fetched += len(urls)
        errands.send(study, Errand.Kind.HIT, urls)
