"""PostgreSQL locks for work that has no single row to lock."""

import zlib

from django.db import connection


def hold_until_commit(name: str) -> None:
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_xact_lock(%s)", [zlib.crc32(name.encode())])
