"""How wide and deep a search goes."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Settings:
    # The Tree of Thoughts paper calls these two k and b.
    options_per_step: int = 3
    kept_per_level: int = 2
    # At 0 the search proposes nothing by itself, and only fills in what is missing.
    depth: int = 1
    park_under: float = 30
    stop_at: float | None = None


PRESETS = {
    "quick": Settings(options_per_step=3, kept_per_level=2, depth=1),
    "standard": Settings(options_per_step=5, kept_per_level=3, depth=2),
    "deep": Settings(options_per_step=7, kept_per_level=4, depth=3),
}
FILL_IN = Settings(depth=0)
