"""Reads from a must-have what it demands of a product's traits, where its words leave no doubt."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

# Each one's names, and the names of things that run on it.
PLATFORMS = {
    "AWS": (r"aws|amazon(?: web services)?(?! pay| marketplace)", r"eks|ecs|ec2|rds|s3|fargate"),
    "Azure": (r"azure(?! ad\b| active directory)", r"aks"),
    "Google Cloud": (r"google cloud|gcp", r"gke|bigquery|cloud run"),
    "Kubernetes": (r"kubernetes|k8s", r"eks|aks|gke|openshift|k3s"),
    "PostgreSQL": (r"postgres(?:ql)?", r"postgis"),
    "JVM": (r"jvm|java", r"kotlin|scala|spring boot"),
    ".NET": (r"\.net|dotnet", r"asp\.net|c#"),
    "Node.js": (r"node\.?js|(?-i:Node)", r"typescript|javascript|next\.js|react"),
    "Python": (r"python", r"django|fastapi|flask"),
    "Ruby": (r"ruby", r"rails"),
    "PHP": (r"php", r"laravel|symfony"),
    "Go": (r"golang", r"(?<=\s)(?-i:Go)"),
    "Rust": (r"rust", r"tokio"),
}
CLOUDS = frozenset({"AWS", "Azure", "Google Cloud"})
CLOUD = f"(?:{'|'.join(PLATFORMS[each][0] for each in sorted(CLOUDS))})"
LANGUAGES = frozenset({"JVM", ".NET", "Node.js", "Python", "Ruby", "PHP", "Go", "Rust"})

NOT = r"(?:\b(?:no|not|never|without|nothing|nobody|cannot|neither)\b|n['’]t\b)"
REFUSES = (
    r"avoid|bans?|banned|bars?|barred|dropped|exclude[sd]|forbids?|forbidden|prohibit(?:s|ed)?|"
    r"refuse[sd]?|reject(?:s|ed)|removed|rule[sd] out|veto(?:es|ed)"
)
REFUSAL = rf"(?:{NOT}|\b(?:{REFUSES})\b)"
# What may stand between a refusal and the thing refused: “may not adopt any form of …”.
BRIDGE = (
    r"a|accept|add|adding|adopt|adopting|allow|allowed|an|another|any|anything|approve|be|bring|built|"
    r"depend|dependency|extra|form|going|in|install|introduce|introducing|kind|may|more|need|new|"
    r"of|on|one|operate|permitted|rely|require|requires|run|running|take|that|the|to|use|using|"
    r"want|wants|will|willing"
)
REFUSED_BEFORE = re.compile(rf"{REFUSAL}(?:\s+(?:{BRIDGE}))*\s+(?P<things>[^;:()]+)", re.I)
REFUSED_AFTER = re.compile(
    r"(?:^|[;:()])(?P<things>[^;:()]+?) (?:is|are|has been|have been|was|were) "
    r"(?:not (?:allowed|an option|acceptable|approved|permitted)|banned|forbidden|prohibited|"
    r"ruled out|off the table|out\b|vetoed)",
    re.I,
)
# A list of refused things ends where the sentence goes on to something else.
GOES_ON = re.compile(
    r"\s(?:after|again|anywhere|as|at|because|besides?|beyond|but|except|for|from|if|in|last|on|"
    r"other than|outside|since|so|that|to|unless|until|when|which|while|with)\s|"
    r"\.\s|,\s+(?:and\s+)?(?:we|it|the|only)\s",
    re.I,
)
PADDING = re.compile(
    rf"^(?:(?:{BRIDGE}|managed|no|separate)\s+)+|"
    r"(?-i:\s+(?:allowed|based|clusters?|instances?|please|servers?|whatsoever))+$",
    re.I,
)
OURS = r"(?:our|the (?:\w+['’]s?))(?: own)?"
OWN_PLACE = re.compile(
    r"on[- ]prem|air[- ]?gap|self[- ]host|bare[- ]metal|"
    rf"{OURS} (?:\w+ )?(?:data ?cent(?:re|er)s?|hardware|premises|racks?|server room)|"
    r"(?:our|their) own (?:\w+ )?(?:servers?|machines|infrastructure|network|vms)",
    re.I,
)
NOTHING_OUTSIDE = re.compile(
    rf"{NOT}[^;.]*\bleaves? {OURS} (?:\w+ )?(?:servers|network|infrastructure|building|site)|"
    rf"{REFUSAL}[^;.]*\b(?:not|n['’]t) (?:host|run|operate) ourselves|"
    rf"{REFUSAL} (?:\w+ ){{0,3}}"
    r"(?:internet (?:access|connect)|public cloud|cloud (?:servic|provid))|\bno cloud\W*$",
    re.I,
)
NO_VENDOR = re.compile(
    r"\bno (?:hosted|managed) services|"
    rf"{REFUSAL}(?:(?! if | when )[^;.])*\b(?:saas|(?:third[- ]party|external|outside|hosted) "
    r"(?:\w+ )?(?:service|vendor|processor|provider|compan)|(?:sub-?|data )processor|"
    r"(?:to|with|by) (?:a |any )?third part)|"
    rf"(?:{NOT}[^;.]*\bleaves?|\b(?:stays?|remains?) (?:in|inside|within)) "
    rf"{OURS} (?:\w+ ){{0,2}}(?:accounts?|vpc|tenant|subscription|project)",
    re.I,
)
NO_UPKEEP = re.compile(
    r"(?:must|has to|needs to) be (?:a |fully )*(?:managed|hosted|serverless)"
    r"(?! (?:at|by (?:us|our|(?-i:[A-Z]))|in|inside|on|through|with|within))|"
    r"some(?:body|one) else['’]s service|"
    r"(?:managed|hosted) (?:\w+ )?only|only (?:\w+ )?(?:managed|hosted)|"
    rf"{REFUSAL} (?:\w+ ){{0,3}}self[- ](?:host|manag)|self[- ]hosting is (?:not|out)|"
    rf"{REFUSAL} (?:\w+ ){{0,3}}(?:run|operate|host|patch|maintain) [^;.]*"
    r"(?:ourselves|our own|servers|clusters?)|"
    rf"{REFUSAL} (?:\w+ )?(?:servers|clusters?|infrastructure) (?:for us )?to \w+",
    re.I,
)
OPEN = re.compile(
    r"open[- ]source(?! (?:\w+ )?(?:client|driver|project|sdk))|\bosi\b",
    re.I,
)
NOTHING_CLOSED = re.compile(
    rf"{REFUSAL} (?:\w+ ){{0,3}}(?:proprietary|closed[- ]source|commercial)", re.I
)
PORTABLE = re.compile(
    r"cloud[- ](?:agnostic|neutral)|any cloud|multi[- ]?cloud|"
    rf"{REFUSAL} (?:\w+ ){{0,4}}(?:(?:one|a single) cloud|cloud[- ]specific)|single[- ]vendor|"
    rf"{REFUSAL} (?:be )?(?:limited|locked|tied) (?:in)?to {CLOUD}",
    re.I,
)
RULE = re.compile(
    rf"{REFUSAL}|\b(?:all|any\w*|can|every\w*|ha(?:s|ve) to|may|must|needs?|only|requir\w+|"
    r"remains?|shall|should|stays?|under|within)\b",
    re.I,
)
ABOUT_PEOPLE = re.compile(r"\b(?:developers?|engineers?|people|team|reviews?|signs? off)\b", re.I)
EXCLUSIVE = re.compile(r"\b(?:all|everything|inside|must|nothing|only|stays?|within)\b", re.I)
ON_A_CLOUD = re.compile(
    rf"\b(?:in|inside|leaves?|on|only|within) (?:{OURS} |existing )*{CLOUD}|{CLOUD}[- ]only", re.I
)
WAIVED = re.compile(
    rf"\bneed{NOT}|\bneed not\b|{NOT} (?:needed|required|necessary|ruled out|ha(?:ve|s) to)\b|"
    rf"\bwe do ?{NOT} need\b|\bis optional\b|nice to have",
    re.I,
)
# It leaves a way out, so that nothing can be said to fail it.
HEDGED = re.compile(
    r"\bunless\b|(?:open[- ]source|on[- ]prem\w*|self[- ]hosted),? or\b|"
    r"\bor (?:on[- ]prem|self[- ]host|open[- ]source)",
    re.I,
)
INDISPENSABLE = re.compile(rf"{NOT} (?:\w+ ){{1,2}}without\b", re.I)
# What follows these is something to work with, and not what the option has to be.
IN_PASSING = re.compile(r"\b(?:against|from|if|when|with)(?: \S+){0,3} $", re.I)
TURNS_BACK = re.compile(r"\b(?:beyond|but|except|leaves?|other than|outside)\b", re.I)


@dataclass(frozen=True)
class Demands:
    # As the statement words them.
    refused: tuple[str, ...]
    is_in_house: bool
    # The team's own cloud account will do, but no other vendor's service.
    has_no_vendor: bool
    has_no_upkeep: bool
    is_open: bool
    is_portable: bool
    clouds: frozenset[str]
    is_exclusive: bool
    is_hedged: bool


def demands(statement: str) -> Demands:
    statement = " ".join(statement.split())
    # Two refusals cancel: “no service that we do not host ourselves”.
    is_twice = bool(re.search(rf"{REFUSAL}.*\b(?:that|which) we .*{NOT}", statement, re.I))
    has_no_upkeep = bool(NO_UPKEEP.search(statement)) and not is_twice
    clouds = platforms([statement]) & CLOUDS
    is_in_house = not has_no_upkeep and bool(
        _asks_for(OWN_PLACE, statement) or NOTHING_OUTSIDE.search(statement)
    )
    return Demands(
        refused=_refused(statement),
        is_in_house=is_in_house and not clouds,
        has_no_vendor=is_in_house or bool(NO_VENDOR.search(statement)),
        has_no_upkeep=has_no_upkeep,
        is_open=_asks_for(OPEN, statement) or bool(NOTHING_CLOSED.search(statement)),
        is_portable=bool(PORTABLE.search(statement)),
        clouds=clouds,
        is_exclusive=bool(EXCLUSIVE.search(statement) and ON_A_CLOUD.search(statement)),
        is_hedged=bool(HEDGED.search(statement)),
    )


def is_waived(statement: str) -> bool:
    return bool(WAIVED.search(statement)) and not re.search(r"\b(?:but|must)\b", statement)


def is_a_rule(statement: str) -> bool:
    return bool(RULE.search(statement))


def is_about_people(statement: str) -> bool:
    """“Seven TypeScript developers” tells of the team, and demands nothing of an option."""
    return bool(ABOUT_PEOPLE.search(statement)) and not is_a_rule(statement)


def is_a_refusal(statement: str) -> bool:
    return bool(re.search(REFUSAL, statement, re.I))


def platforms(texts: Iterable[str], among: Iterable[str] = PLATFORMS) -> frozenset[str]:
    """Those that the texts speak of, without refusing them."""
    sentences = (each for text in texts for each in re.split(r"\.\s", " ".join(text.split())))
    refused = {each: " ; ".join(_refused(each)) for each in sentences}
    return frozenset(
        name
        for name in among
        if any(implies(text, name) and not implies(refused[text], name) for text in refused)
    )


def implies(text: str, platform: str) -> bool:
    pattern = "|".join(PLATFORMS.get(platform, [re.escape(platform)]))
    return bool(re.search(rf"(?<!\w)(?:{pattern})(?![\w#+])", text, re.I))


def is_named(text: str, platform: str) -> bool:
    return bool(re.fullmatch(PLATFORMS.get(platform, [re.escape(platform)])[0], text, re.I))


def _asks_for(trait: re.Pattern[str], statement: str) -> bool:
    """It names the trait, and neither refuses it nor speaks of something else that has it."""
    for clause in re.split(r"[,;:.]\s|\s(?:because|so)\s", statement):
        if found := trait.search(clause):
            before = clause[: found.start()]
            is_refused = is_a_refusal(before) and not TURNS_BACK.search(before)
            if not (is_refused or REFUSED_AFTER.search(clause) or IN_PASSING.search(before)):
                return True
    return False


def _refused(statement: str) -> tuple[str, ...]:
    if INDISPENSABLE.search(statement):
        return ()
    before = (GOES_ON.split(each["things"])[0] for each in REFUSED_BEFORE.finditer(statement))
    after = (GOES_ON.split(each["things"])[-1] for each in REFUSED_AFTER.finditer(statement))
    things = (re.split(r",|\b(?:n?or|and)\b", each) for each in (*before, *after))
    bare = (PADDING.sub("", each.strip().rstrip(".")) for listed in things for each in listed)
    return tuple(filter(None, bare))
