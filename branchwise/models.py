from django.conf import settings
from django.db import models


class Receipt(models.Model):
    """The answer that a form got, kept in case it never arrived."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    digest = models.CharField(max_length=64, unique=True)
    status = models.PositiveSmallIntegerField()
    # The page that the answer led to, if any.
    leads_to = models.TextField(blank=True)
    at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.digest
