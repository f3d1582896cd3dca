"""Tells whether two names are the same option."""

import re

# “Kafka” and “Apache Kafka” are one option.
MAKERS = frozenset({"a", "amazon", "an", "apache", "aws", "the", "use", "using"})


def identity(name: str) -> frozenset[str]:
    words = frozenset(re.findall(r"[\w+#]+", name.casefold()))
    return words - MAKERS or words
