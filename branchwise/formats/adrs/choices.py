"""Finds what a record chose, where it says so plainly. In doubt it finds nothing."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice, takewhile

from branchwise.formats.adrs import options, vocabulary
from branchwise.formats.adrs.entries import RecordOption, RecordStatus
from branchwise.formats.adrs.inline import plain
from branchwise.formats.adrs.outline import Outline

QUOTED = re.compile(r"[\"“„«「] ?(.+?) ?[\"”“»」](?!\w)")
BRACKETED = re.compile(r"\s?(?:[(（\[]([^()（）\[\]]{1,30})[)）\]]|[-–—] (\w+))\W*$")
SENTENCE_END = re.compile(r"(?<!e\.g)(?<!i\.e)(?<!vs)(?<!\d)(?<!\.[A-Z])[.!]\s|。")
LABEL = re.compile(r"([^:：]{1,80})[:：]\s*(.+)")
CLAUSE_END = re.compile(r"[,;:：]\s|\s[-–—]\s|[:：.]$")
LONGEST = 600
MOST_SENTENCES = 6
MOST_PARTS = 6


@dataclass(frozen=True)
class ChoiceWords:
    """The words that stand for the choice."""

    words: str
    is_labelled: bool = False
    # They follow a verb such as “use”.
    is_thing: bool = False


def marked(
    page: Outline, listed: Sequence[RecordOption], status: RecordStatus | None
) -> tuple[RecordOption, ...]:
    """A choice that the list leaves out is put first."""
    chosen = list(filter(_is_marked, listed))[:1] or _chosen(page, listed, status)
    if chosen and chosen[0] not in listed:
        is_taken = status != RecordStatus.REJECTED
        return (replace(chosen[0], is_chosen=True), *listed) if is_taken else tuple(listed)
    return tuple(replace(each, is_chosen=any(each is one for one in chosen)) for each in listed)


def _chosen(
    page: Outline, listed: Sequence[RecordOption], status: RecordStatus | None
) -> list[RecordOption]:
    is_whole = bool(listed) and not options.are_losers(page)
    if listed and not is_whole and not any(options.clues(each.name)[0] for each in listed):
        # Or “Option 1” would be taken for the first of those that lost.
        listed = [*listed, *options.counted_elsewhere(page, listed)]
    is_settled = status not in (RecordStatus.DRAFT, RecordStatus.REJECTED)
    for parts in islice(_decisions(page), MOST_PARTS):
        if found := [
            each
            for lines in parts
            if (each := _stated(lines, listed, is_whole=is_whole, is_settled=is_settled))
        ]:
            return found
    return []


def _is_marked(option: RecordOption) -> bool:
    mark = BRACKETED.search(option.name)
    return mark is not None and vocabulary.key(mark[1] or mark[2]) in _list("marks")


def _stated(
    lines: Sequence[str], listed: Sequence[RecordOption], *, is_whole: bool, is_settled: bool
) -> RecordOption | None:
    for claim in filter(None, map(_labelled, lines)):
        if found := _named(claim, listed) or _among(claim.words, listed) or _own(claim):
            return found
    sentences = [each for line in lines[:5] for each in SENTENCE_END.split(line)][:MOST_SENTENCES]
    for place, sentence in enumerate(sentences):
        said = _claimed(sentence)
        if options.counter().match(vocabulary.fold(sentence)) and not _hedges(sentence):
            said = ChoiceWords(sentence)
        found = _named(said, listed) if said else None
        # Which of a whole list the opening is about needs no set phrase.
        if not found and is_whole and (said or (is_settled and not place)):
            found = _among(sentence, listed) or _reworded(sentence, listed)
        # Unlike a label, a sentence that fits none of a whole list may be one of them reworded.
        if not found and said and not is_whole and not place:
            found = _own(said)
        if found:
            return found
    return None


def _decisions(page: Outline) -> Iterator[list[list[str]]]:
    """For each section on the decision, the opening lines of each thing that it settles."""
    sections = [each for each in page.sections if each.label == "decision"]
    for section in sections:
        lines = _opening(page, section.own)
        if found := LABEL.match(section.heading):
            lines.insert(0, section.heading if _is_label(found[1]) else found[2])
        elif lines and _is_label(section.heading):
            lines[0] = f"{section.heading}: {lines[0]}"
        below = [each for each in page.under(section) if each.level == section.level + 1]
        if headings := [[each.heading] for each in below if _labelled(each.heading)]:
            yield headings[:MOST_PARTS]
        elif not lines:
            parts = takewhile(lambda each: not _has("sequels", each.heading), below[:MOST_PARTS])
            yield [_opening(page, each.own) for each in parts]
        yield [lines]
    # A short record has a label in place of the section.
    for paragraph in [] if sections else page.paragraphs[: options.MOST]:
        found = LABEL.match(page.visible[paragraph.start][:LONGEST])
        if found and vocabulary.label_of(plain(found[1])) == "decision":
            first, *_ = _opening(page, paragraph)
            yield [[first if _labelled(first) else re.sub("^[^:：]*[:：] *", "", first)]]


def _opening(page: Outline, lines: range) -> list[str]:
    blocks = options.text_of(page, lines[:60]).split("\n")
    # “Chosen option:” may have its name below it.
    for place, block in enumerate(blocks[:-1]):
        if block.endswith((":", "：")) and _is_label(block):
            blocks[place : place + 2] = [f"{block} {blocks[place + 1]}", ""]
    return [block[:LONGEST] for block in blocks if block][:5]


def _is_label(text: str) -> bool:
    """Also “Chosen protocol” and “Chosen option for storage”."""
    words = vocabulary.key(text)
    return words in _list("labels") or words.startswith(("chosen ", "selected "))


def _labelled(line: str) -> ChoiceWords | None:
    found = LABEL.match(line)
    if found and _is_label(found[1]):
        return ChoiceWords(found[2], is_labelled=True)
    return None


def _claimed(sentence: str) -> ChoiceWords | None:
    """From “We will use X”, “Use X” and “X was chosen”."""
    folded = vocabulary.fold(sentence)
    found = _statement().search(folded)
    taken = _pattern("taken").search(folded)
    if taken and not (found and found.start() <= taken.start()):
        words = re.split(r", |、", sentence[: taken.start()])[-1]
        is_denied = folded[taken.end() :].startswith(("しな", "せず", "하지"))
        return (
            None if is_denied or _hedges(sentence[: taken.start()]) else ChoiceWords(words.strip())
        )
    if not found or _hedges(sentence[: found.start()]):
        return None
    words = sentence[found.end() :]
    closing = _closing().search(vocabulary.fold(words))
    if closing or found["taking"] or found["verb"]:
        return ChoiceWords(words[: closing.start()] if closing else words, is_thing=True)
    # What will be done is an option's name, once it starts like one.
    return None if found["auxiliary"] else ChoiceWords(words[:1].upper() + words[1:])


@cache
def _statement() -> re.Pattern[str]:
    subject, auxiliary, deciding, taking = (
        f"(?:{_pattern(name).pattern})"
        for name in ("subjects", "auxiliaries", "deciding", "taking")
    )
    fill = rf"[\s'’,]*(?:{auxiliary} ){{0,2}}"
    return re.compile(
        rf"(?:{subject}{fill}|^\W*){deciding}{fill}(?P<taking>(?:{taking}[\s:]*){{1,2}})?"
        rf"|(?:{subject}{fill}|^\W*|{deciding}{fill})(?P<verb>(?:{taking}[\s:]*){{1,2}})"
        rf"|{subject} (?P<auxiliary>werden) "
        rf"|^\W*(?:{subject}{fill})?(?=(?:{_pattern('doing').pattern}) )"
    )


@cache
def _closing() -> re.Pattern[str]:
    return re.compile(rf" (?:zu )?(?:{_pattern('closing_verbs').pattern})")


def _named(claim: ChoiceWords, listed: Sequence[RecordOption]) -> RecordOption | None:
    # A name may itself hold quotation marks.
    if quoted := [option for option in listed if claim.words.startswith(f"“{option.name}”")]:
        return max(quoted, key=lambda option: len(option.name))
    mention = _mention(claim.words)
    if not listed or not mention:
        return None
    if found := options.meant(mention, listed) or options.meant(_bare(mention), listed):
        return found
    return _resembled(mention, listed, least=0.6 if claim.is_labelled else 0.75)


def _mention(words: str) -> str:
    if in_quotes := QUOTED.match(_bare(words)):
        return in_quotes[1]
    return re.split(",\\s", _before(SENTENCE_END.split(words)[0], "reasons"))[0].strip(" .")


def _bare(words: str) -> str:
    found = _pattern("articles").match(vocabulary.fold(words))
    is_article = found and words[found.end() :].startswith(" ")
    return words[found.end() :].lstrip() if found and is_article else words


def _resembled(
    mention: str, listed: Sequence[RecordOption], *, least: float
) -> RecordOption | None:
    """People shorten or reword the name. It must still fit one option clearly best."""
    words = _stems(mention)
    shares = [len(words & _stems(option.name)) / max(len(words), 1) for option in listed]
    best, second, *_ = sorted([*shares, 0.0], reverse=True)
    if best < least or best - second < 0.2:
        return None
    option = listed[shares.index(best)]
    # “Do not shard” resembles “Shard”.
    return option if _has("contrasts", option.name) or not _has("contrasts", mention) else None


def _stems(name: str) -> set[str]:
    return {word[:6] for word in options.clues(name)[1].split() if word not in _list("articles")}


def _among(sentence: str, listed: Sequence[RecordOption]) -> RecordOption | None:
    """The one option that the sentence names, before it turns to reasons or to what lost."""
    clause = _before(SENTENCE_END.split(sentence)[0], "reasons")
    opening = f" {vocabulary.key(clause)} "
    counts = list(options.counter().finditer(vocabulary.fold(clause)))
    # The “a” of “a solution a team can run” counts nothing.
    count = counts[0][0] if len(counts) == 1 and not clause[counts[0].start(1)].islower() else ""
    if count and not _hedges(opening) and (found := options.meant(count, listed)):
        return found
    named = []
    for option in listed:
        for spelling in _spellings(option.name):
            before, spelled, after = opening.partition(f" {spelling} ")
            if spelled and not _hedges(before):
                named.append((option, spelling, after))
                break
    longest = [
        each
        for each in named
        if not any(f" {each[1]} " in f" {o[1]} " for o in named if o is not each)
    ]
    if len(longest) != 1:
        return None
    option, _, after = longest[0]
    # “Kafka is not an option”, but “Kafka instead of cron”.
    rest = _before(after, "rivals")
    return None if _hedges(" ".join(rest.split()[:6])) else option


def _reworded(sentence: str, listed: Sequence[RecordOption]) -> RecordOption | None:
    """The one option of several words that the sentence repeats nearly in full."""
    opening = _before(sentence, "reasons", "rivals")
    said = _stems(opening)
    turns = set(_pattern("contrasts", "doubts").findall(vocabulary.key(opening)))
    fitting = [
        option
        for option in listed
        if len(its := _stems(option.name)) > 2
        and len(its & said) >= 0.75 * len(its)
        and all(turn in vocabulary.key(option.name) for turn in turns)
    ]
    return fitting[0] if len(fitting) == 1 else None


def _spellings(name: str) -> list[str]:
    """“Amazon Web Services (AWS)” is also named by either half."""
    short = re.findall(r"\(([A-Z\d]{2,8})\)", name)
    halves = [name, re.split(" ?[(（]", name)[0], *short]
    return [words for each in halves if (words := options.clues(each)[1])]


def _own(claim: ChoiceWords) -> RecordOption | None:
    """An option in the words of the statement."""
    if in_quotes := QUOTED.match(claim.words):
        name = in_quotes[1]
    else:
        opening = _before(SENTENCE_END.split(claim.words)[0], "reasons", "rivals")
        name = CLAUSE_END.split(opening.strip())[0].strip(" ,")
    # “Kafka for all events” is Kafka, but “a service for events” is no less than that.
    if claim.is_thing and not in_quotes and _bare(name) == name:
        purposes = _list("purposes")
        name = " ".join(takewhile(lambda word: vocabulary.fold(word) not in purposes, name.split()))
    is_blank = vocabulary.is_nothing(name) or name.startswith(("{", "[", "<"))
    is_blank |= name.partition(" ")[0].lower() in _list("pronouns")
    is_lead_in = not claim.is_labelled and claim.words.rstrip() in (f"{name}:", f"{name}：")
    is_vague = _has("doubts", name) or not options.clues(name)[1]
    if is_blank or is_vague or (is_lead_in and len(name.split()) < 4):
        return None
    if len(name) > options.LONGEST_NAME:
        name = textwrap.wrap(name, options.LONGEST_NAME - 1)[0] + "…"
    return RecordOption(name)


def _hedges(text: str) -> bool:
    return _has("contrasts", text) or _has("rivals", text) or _has("doubts", text)


def _before(text: str, *names: str) -> str:
    found = _pattern(*names).search(vocabulary.fold(text))
    return text[: found.start()] if found else text


def _has(name: str, text: str) -> bool:
    return bool(_pattern(name).search(vocabulary.key(text)))


def _pattern(*names: str) -> re.Pattern[str]:
    return vocabulary.pattern("choices", *names)


def _list(name: str) -> frozenset[str]:
    return vocabulary.lists("choices")[name]
