"""How often a question is matched to its topic: by keyword, by meaning, and by both."""

import json
from dataclasses import replace

import yaml

from benchmarks._labelled import FOLDER
from benchmarks._process import throwaway_django
from branchwise.catalogue.matcher import BY_BOTH, BY_KEYWORDS, Index, MatchMethod, Query

METHODS = {
    "keywords": BY_KEYWORDS,
    "meaning": replace(BY_BOTH, nearest=0.4, overall=0.6, keywords=0, fits_from=0.43),
    "both": BY_BOTH,
}


def measure(index: Index, method: MatchMethod) -> dict[str, list[int]]:
    """Each figure is a count and what it is out of."""
    questions = yaml.safe_load((FOLDER / "questions.yaml").read_text(encoding="utf-8"))
    right, refused, unasked, offered = [], [], [], []
    for each in questions:
        first = index.nearest(Query(each["asks"]), method)[0]
        possible = [topic.topic for topic in index.in_doubt(Query(each["asks"]), method)]
        if first.fits and not possible:
            unasked.append(first.topic.topic in each["topics"])
        if possible and each["topics"]:
            offered.append(not set(possible).isdisjoint(each["topics"]))
        if each["topics"]:
            right.append(first.fits and first.topic.topic in each["topics"])
        else:
            refused.append(not first.fits)
    counted = {"right": right, "none_fits": refused, "right_unasked": unasked, "offered": offered}
    return {name: [sum(each), len(each)] for name, each in counted.items()}


def main() -> None:
    with throwaway_django():
        from branchwise.catalogue import library, vectors

        vectors.prepare()
        index = library.index((), by_meaning=True)
        print(json.dumps({name: measure(index, method) for name, method in METHODS.items()}))


if __name__ == "__main__":
    main()
