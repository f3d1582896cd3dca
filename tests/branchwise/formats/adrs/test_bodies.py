from branchwise.formats.adrs.entries import RecordOption
from tests.support.adrs import DAY, SECTIONS, read_one, with_header


def test_only_what_an_export_says_again_is_left_out():
    entry = read_one("""\
        ---
        status: accepted
        consulted: Cy
        ---
        # 7. Use queues

        | Date | 2024-03-21 |
        |---|---|
        | Scope | Billing |

        # Odd section

        Text.

        Detail
        ------
        """)
    assert entry.body == (
        "```\nconsulted: Cy\n```\n\n| | |\n|---|---|\n| Scope | Billing |\n\n"
        "## Odd section\n\nText.\n\n### Detail"
    )


def test_a_remark_on_the_status_stays():
    body = with_header("## Status\n\nAccepted for billing only").body
    assert body.startswith("## Notes on the status\n\nAccepted for billing only")


def test_nul_is_taken_out():
    entry = read_one(f"# Use\0 queues{SECTIONS}")
    assert "\0" not in entry.title + entry.source + entry.body


def test_restructured_text(tmp_path):
    (tmp_path / "private").write_text("Not for the log")
    text = f"""\
        7. Use queues
        #############

        :Status: Superseded by :doc:`0009-use-logs`
        :Date: 2024-03-21

        Context
        *******

        See `the guide`_ and ``code``.

        .. _the guide: https://example.org/guide
        .. include:: {tmp_path / "private"}
        .. mermaid::

           a --> b
        """
    entry = read_one(text, "0007-x.rst")
    assert (entry.title, entry.date, entry.superseded_by.number) == ("Use queues", DAY, 9)
    assert "## Context\n\nSee [the guide](https://example.org/guide) and `code`." in entry.body
    assert "a --> b" in entry.body
    assert "Not for the log" not in entry.body


def test_asciidoc():
    text = """\
        = ADR 7: Use queues
        :revdate: 2024-03-21
        // Status: rejected

        |===
        |Status |Accepted
        |Scope
        |*Billing*
        |===

        == Alternatives

        . https://example.org[Kafka]
        ** Heavy
        . Cron

        [source,yaml]
        ----
        == a: b
        ----
        """
    entry = read_one(text, "0007-x.adoc")
    assert (entry.title, entry.status, entry.date) == ("Use queues", "accepted", DAY)
    assert entry.options == (RecordOption("Kafka", text="Heavy"), RecordOption("Cron"))
    assert "| Scope | **Billing** |" in entry.body
    assert "```yaml\n== a: b\n```" in entry.body
