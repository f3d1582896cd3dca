from django.db import models


class Receipt(models.Model):
    """The answer that a form got, kept in case it never arrived.

    It has no name, time or serial number, which would tell who voted in an anonymous round.
    """

    digest = models.CharField(max_length=64, primary_key=True)
    status = models.PositiveSmallIntegerField()
    # The page that the answer led to, if any.
    leads_to = models.TextField(blank=True)
    day = models.DateField(auto_now_add=True)

    def __str__(self) -> str:
        return self.digest
