from concurrent.futures import ThreadPoolExecutor
from threading import Event

from django.db import connection

from research import tasks
from research.actions import studies
from research.models import FetchJob, WebAccess
from research.work import fetch_queue
from tests.support.instances import eventually
from tests.support.web import web_server

PAGE = "<title>Brokers</title><p>Kafka can retain and replay old events for seven days.</p>"


def links(actor, team, *urls):
    study = studies.start(actor=actor, team_id=team.pk, question="Is Kafka right?")
    studies.add_source(actor=actor, study_id=study.pk, urls=urls)
    return list(study.fetch_jobs.values_list("pk", flat=True))


def in_worker(job_id):
    try:
        tasks.run_fetch_job(job_id)
    finally:
        connection.close()


def test_one_teams_slow_links_leave_room_for_anothers(committed_cast, settings, monkeypatch):
    cast, released, woken = committed_cast, Event(), []
    settings.FETCHES_AT_ONCE = 2
    with web_server() as site, ThreadPoolExecutor() as threads:
        WebAccess.objects.create(pk=1, allowed_hosts=[site.host])
        site.pages = {"/slow": lambda reply: released.wait(30) and reply.answer(404), "/": PAGE}
        slow, second = links(cast.admin, cast.team, f"{site.url}/slow", f"{site.url}/second")
        (theirs,) = links(cast.outsider, cast.other_team, f"{site.url}/")
        monkeypatch.setattr(
            fetch_queue.current_app, "send_task", lambda _, ids, **__: woken.extend(ids)
        )
        held = threads.submit(in_worker, slow)
        eventually(lambda: site.requested)

        tasks.run_fetch_job(second)
        tasks.run_fetch_job(theirs)
        assert site.requested == ["/slow", "/"]

        woken.clear()
        released.set()
        held.result()
        assert woken == [second]
        tasks.run_fetch_job(second)
    assert not FetchJob.objects.exists()
