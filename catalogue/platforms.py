"""The clouds and languages that options need, and the words that people use for them."""

import re
from collections.abc import Iterable

# Each one's other names, and the names of things that run on it.
OTHER_NAMES = {
    "AWS": ("Amazon", "EKS", "ECS", "EC2", "RDS", "S3", "Fargate"),
    "Azure": ("AKS",),
    "Google Cloud": ("GCP", "GKE", "BigQuery", "Cloud Run"),
    "Kubernetes": ("k8s", "EKS", "AKS", "GKE", "OpenShift", "k3s"),
    "PostgreSQL": ("Postgres", "PostGIS"),
    "JVM": ("Java", "Kotlin", "Scala", "Spring Boot"),
    ".NET": ("dotnet", "ASP.NET", "C#"),
    "Node.js": ("Node", "NodeJS", "TypeScript", "JavaScript", "Next.js", "React"),
    "Python": ("Django", "FastAPI", "Flask"),
    "Ruby": ("Rails",),
    "PHP": ("Laravel", "Symfony"),
    "Go": ("Golang",),
    "Rust": ("Tokio",),
}
CLOUDS = frozenset({"AWS", "Azure", "Google Cloud"})
LANGUAGES = frozenset({"JVM", ".NET", "Node.js", "Python", "Ruby", "PHP", "Go", "Rust"})
# In lower case these are everyday words.
CASE_SENSITIVE = frozenset({"Go", "Node"})


def mentioned(texts: Iterable[str], among: Iterable[str]) -> frozenset[str]:
    """A text may speak for or against what it mentions, so this can only order or raise a doubt."""
    text = "\n".join(texts)
    return frozenset(
        name
        for name in among
        if any(_holds(text, each) for each in (name, *OTHER_NAMES.get(name, ())))
    )


def _holds(text: str, name: str) -> bool:
    # There are more names than `re` keeps patterns for, and nearly all are absent.
    if name.casefold() not in text.casefold():
        return False
    flags = re.NOFLAG if name in CASE_SENSITIVE else re.IGNORECASE
    return bool(re.search(rf"(?<!\w){re.escape(name)}(?![\w#+])", text, flags))
