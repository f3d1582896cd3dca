"""How a team names and lays out the records in its folder."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Conventions:
    """It is stored, so a new field needs a default. The defaults are for a folder with no record.

    Paths start at the repository's root, and are empty where there is no such file.
    """

    # A file is named: prefix, number or date, separator, the title's words, ending.
    prefix: str = ""
    # The number is padded to this many. 0 where names have no number.
    digits: int = 4
    # For `strftime`, where names have a date in place of a number.
    date_format: str = ""
    separator: str = "-"
    word_separator: str = "-"
    # Of the title's words: "lower", "sentence" or "title".
    case: str = "lower"
    # Such as ".md", or "/README.md" where each record has a folder of its own.
    ending: str = ".md"
    # The first heading, for `str.format`: such as "ADR-{number:03}: {title}", or "{title}".
    title_format: str = "{number}. {title}"
    # As `RecordEntry.dialect`.
    dialect: str = ""
    # The sections that most records have, or else the template's, in order.
    headings: tuple[str, ...] = ()
    # Those that nearly all records have, which a new one keeps even with nothing to say there.
    required_headings: tuple[str, ...] = ()
    template: str = ""
    # The latest record that follows the pattern.
    example: str = ""
    # The page that lists the records.
    index: str = ""
    # The subfolder whose habits these are, and in which a new record goes.
    subfolder: str = ""

    @property
    def pattern(self) -> str:
        """For people to read, such as NNNN-short-title.md."""
        day = self.date_format.replace("%Y", "YYYY").replace("%m", "MM").replace("%d", "DD")
        start = self.prefix + (day or "N" * self.digits)
        cased = {"sentence": ("Short", "title"), "title": ("Short", "Title")}
        words = self.word_separator.join(cased.get(self.case, ("short", "title")))
        return f"{start}{self.separator if start else ''}{words}{self.ending}"
