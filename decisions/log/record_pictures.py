"""A record's pictures on its page."""

from django.urls import reverse

from decisions.log import digests
from decisions.models import Record
from formats.adrs import links, pictures

# An SVG file can hold scripts. They do not run in an <img>, and this stops them in its own tab.
POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox"
HEADERS = {"Content-Security-Policy": POLICY, "Cache-Control": "private, max-age=3600"}


def with_addresses(record: Record, text: str) -> tuple[str, set[str]]:
    """`text` with the app's addresses for its pictures and linked records, and those addresses."""
    others = Record.objects.filter(team_id=record.team_id).only("decision")
    linked = others.in_bulk(record.links.values()) if record.links else {}
    addresses = set()

    def address(target: links.Target) -> str:
        if digest := record.pictures.get(target.path) or _inline_digest(target):
            url = reverse("record_picture", args=[record.pk, digest])
        elif other := linked.get(record.links.get(target.path)):
            url = other.get_absolute_url()
        else:
            return ""
        addresses.add(url)
        return url

    return links.rewritten(text, address, as_markdown=True), addresses


def find(record: Record, digest: str) -> tuple[str, bytes] | None:
    """Its type and content. The type comes from a short list, and never from the file."""
    for path, each in record.pictures.items():
        if each == digest and (stored := record.picture_files.filter(digest=digest).first()):
            return pictures.media_type(path) or "", bytes(stored.content)
    inline = (each for each in links.of(record.body) if _inline_digest(each) == digest)
    return next((pictures.inline(each.path) for each in inline), None)


def _inline_digest(target: links.Target) -> str:
    found = pictures.inline(target.path) if target.is_inline else None
    return digests.of_bytes(found[1]) if found else ""
