from celery import shared_task

from decisions.approval import deadlines as approval_deadlines
from decisions.log import triggers
from decisions.review import deadlines as review_deadlines


@shared_task
def chase() -> None:
    approval_deadlines.chase()
    review_deadlines.chase_rounds()
    review_deadlines.chase_meetings()
    triggers.fire_due()
