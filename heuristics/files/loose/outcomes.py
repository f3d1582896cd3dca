"""The words that files use for an outcome, in English and Portuguese."""

import re

from heuristics.definition import Outcome
from heuristics.files.loose.fields import plain

_WORDS = {
    Outcome.VETO: """veto vetar vetado block blocks blocked blocker blocking halt stop reject
        rejected abort deny fail no_go hard_block hard_veto hard_stop bloquear bloqueia bloqueio
        bloqueado bloqueante parar pare rejeitar rejeitado reprovar reprovado abortar
        interromper""",
    Outcome.REVIEW: """review warn warning flag alert ask escalate caution soft_veto soft_block
        revisar revisao aviso avisar alerta alertar atencao sinalizar perguntar escalar""",
    Outcome.APPROVE: """approve approved proceed pass allow accept continue aprovar aprovado
        prosseguir continuar permitir aceitar""",
}
WORDS = {word: outcome for outcome, words in _WORDS.items() for word in words.split()}
_SEVERITIES = {
    Outcome.VETO: "critical high hard fatal error required mandatory critico critica alto alta",
    Outcome.REVIEW: """medium low minor soft info advisory recommended optional warnings
        non_blocking medio media baixo baixa recomendado opcional avisos alertas""",
}
SEVERITIES = {word: outcome for outcome, words in _SEVERITIES.items() for word in words.split()}
SEVERITIES |= {word: outcome for word, outcome in WORDS.items() if outcome != Outcome.APPROVE}
LABELS = {"AUTOMATE": Outcome.APPROVE, "KEEP_MANUAL": Outcome.REVIEW, "ELIMINATE": Outcome.VETO}

ARROW = re.compile(r"→|⇒|➜|-->|->|=>")
WORD = re.compile(r"[^\W\d_]+(?:[_-][^\W\d_]+)*")
QUOTED = re.compile(r""""[^"]*"|“[^”]*”""")
NEGATED = re.compile(r"\b(?:not|never|no|don't|cannot|não|nao|nunca)\W+$", re.IGNORECASE)
SEPARATOR = re.compile(r"[\]*\s]*(?:[:,.—–|+]|-+(?=\s)|$)\s*")


def leading(text: str) -> tuple[Outcome | None, str]:
    """The outcome that it starts with, and the rest: “HALT - Ask first”."""
    word = WORD.search(text)
    outcome = WORDS.get(plain(word[0])) if word else None
    if not word or not outcome:
        return None, text
    if separator := SEPARATOR.match(text, word.end()):
        return outcome, text[separator.end() :]
    # “Pass it to legal” approves nothing.
    is_sure = outcome != Outcome.APPROVE or word[0].isupper() or plain(word[0]).startswith("ap")
    return (outcome if is_sure else None), text


def named(text: str) -> Outcome | None:
    """The strictest that it has in capitals, or that starts it or follows an arrow."""
    text = QUOTED.sub("", text)
    found = [leading(part)[0] for part in ARROW.split(text)]
    for word in WORD.finditer(text):
        if word[0].isupper() and not NEGATED.search(text[max(word.start() - 12, 0) : word.start()]):
            found.append(WORDS.get(plain(word[0])))
    return max(filter(None, found), key=lambda each: each.strictness, default=None)


def of_severity(text: str) -> Outcome | None:
    words = plain(text)
    return SEVERITIES.get(words) or SEVERITIES.get(words.partition("_")[0])
