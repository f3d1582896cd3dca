from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from django import forms

from branchwise.accounts.forms import WholeNumber
from branchwise.common.fields import LineField, NumberField
from decisions.domain.search_settings import (
    COMPLEXITY,
    EXPLORING,
    FILL_IN,
    PRESETS,
    RANGES,
    Algorithm,
    ScoringMethod,
    SearchMethod,
    SearchSettings,
)
from decisions.models import Decision
from decisions.search.actions import USUAL_BUDGET

PRESET = "As the preset"
ALGORITHMS = {
    Algorithm.BEAM: "Beam: the best of each level",
    Algorithm.BREADTH_FIRST: "Breadth-first: all of each level",
    Algorithm.DEPTH_FIRST: "Depth-first: one branch at a time",
    Algorithm.BEST_FIRST: "Best-first: the best so far",
    Algorithm.A_STAR: "A*: the most promising",
}
SCORINGS = {
    ScoringMethod.INDEPENDENT: "Each option on its own",
    ScoringMethod.COMPARATIVE: "Votes among siblings",
    ScoringMethod.HYBRID: "Both",
}
LEVELS = {
    name: f"{name.capitalize()}: {k} options, {b} kept" for name, (k, b) in COMPLEXITY.items()
}
SWITCH = {"yes": "Yes", "no": "No"}
LIMITS = ("steps", "seconds", "tokens", "cost")
# Each has a heading, and the one method that it applies to if not all.
SECTIONS = {
    ("Size", ""): ("complexity", "options_per_step", "kept_per_level", "park_under"),
    ("Tree", SearchMethod.TREE): (
        *("algorithm", "scoring", "depth", "backtracks"),
        *("stop_at", "stops_early", "most_expansions"),
    ),
    ("Graph", SearchMethod.GRAPH): ("rounds", "refine_until"),
    ("Second opinions", ""): ("repeats", "runs", "uses_judges"),
    ("Limits", ""): LIMITS,
}


def _number(label: str, lowest: int, highest: int, otherwise: object) -> WholeNumber:
    return WholeNumber(
        label=label, required=False, min_value=lowest, max_value=highest, placeholder=otherwise
    )


def _setting(name: str, label: str) -> WholeNumber:
    usual = {getattr(preset, name) for preset in PRESETS.values()}
    return _number(label, *RANGES[name], usual.pop() if len(usual) == 1 else PRESET)


def _choice(label: str, choices: dict[Any, str], usual: str, coerce: Any = str) -> forms.Field:
    return forms.TypedChoiceField(
        label=label,
        required=False,
        choices=[("", usual), *choices.items()],
        coerce=coerce,
        empty_value=None,
    )


class NoteForm(forms.Form):
    note = LineField(
        label="A note for the model",
        required=False,
        max_length=1000,
        placeholder="Prefer managed services.",
    )


class SearchForm(NoteForm):
    """Whatever is left empty comes from the preset."""

    preset = forms.ChoiceField(choices=[(name, name) for name in (*PRESETS, "fill", "last")])
    method = _choice("Method", {each: each for each in EXPLORING}, "", SearchMethod)

    complexity = _choice("Complexity", LEVELS, PRESET)
    options_per_step = _setting("options_per_step", "Options proposed at each step")
    kept_per_level = _setting("kept_per_level", "Options kept at each level, or pairs combined")
    park_under = _setting("park_under", "Park totals under")

    algorithm = _choice("Algorithm", ALGORITHMS, PRESET, Algorithm)
    scoring = _choice("Scoring", SCORINGS, PRESET, ScoringMethod)
    depth = _setting("depth", "Levels")
    backtracks = _choice("Go back from dead ends", SWITCH, PRESET, "yes".__eq__)
    stop_at = _setting("stop_at", "Stop at a total of")
    stops_early = _choice("Even before the last level", SWITCH, PRESET, "yes".__eq__)
    most_expansions = _setting("most_expansions", "Most expansions")

    rounds = _setting("rounds", "Rounds of refining")
    refine_until = _setting("refine_until", "Refine until a total of")

    repeats = _setting("repeats", "Times to score each finalist")
    runs = _setting("runs", "Runs, for a consensus")
    uses_judges = _choice("Other models score finalists too", SWITCH, PRESET, "yes".__eq__)

    steps = _number("Most steps", 1, 10_000, USUAL_BUDGET.steps)
    seconds = _number("Most seconds", 1, 1_000_000, "No limit")
    tokens = _number("Most tokens", 1, 1_000_000_000, "No limit")
    cost = NumberField(
        label="Most dollars",
        required=False,
        max_value=100_000,
        decimal_places=4,
        placeholder="No limit",
    )

    is_stepwise = forms.BooleanField(label="Go step by step", required=False)
    is_fresh = forms.BooleanField(label="Ignore cached replies", required=False)

    def __init__(self, decision: Decision, data: Any = None) -> None:
        super().__init__(data, auto_id="search-%s")
        self.last = decision.search_settings

    def sections(self) -> Iterator[tuple[str, str, list[forms.BoundField]]]:
        for (heading, method), names in SECTIONS.items():
            yield heading, method, [self[name] for name in names]

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return self.cleaned_data
        given = {name: value for name, value in self.cleaned_data.items() if value is not None}
        limits = {name: given.pop(name) for name in LIMITS if name in given}
        return {
            "budget": replace(USUAL_BUDGET, **limits),
            "uses_cache": not given.pop("is_fresh"),
            "is_stepwise": given.pop("is_stepwise"),
            "note": given.pop("note"),
            "settings": self._settings(given),
        }

    def _settings(self, given: dict[str, Any]) -> SearchSettings:
        preset, complexity = given.pop("preset"), given.pop("complexity", None)
        if preset == "fill":
            return FILL_IN.parking_as(self.last).parking_as(given)
        settings = PRESETS.get(preset, SearchSettings())
        if preset == "last" and self.last:
            settings = SearchSettings.from_json(self.last)
            given.pop("method", None)
        return replace(settings.at_complexity(complexity) if complexity else settings, **given)
