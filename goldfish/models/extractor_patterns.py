"""The patterns of the rule-based extractor, for English, Russian and Chinese."""

import re
from typing import NamedTuple

from goldfish.models.extractor import Kind


def _any(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(f"(?:{pattern})" for pattern in patterns), re.IGNORECASE)


_I_AM = r"(?:i am|i'm|im|we are|we're)"
_I = r"(?:i|we)(?:'ve|'d| have)?(?: (?:now|just|still|really|also|currently|recently|actually))*"
_ASKING = (
    r"(?:what|who|where|which|why|how)(?:'s|s)?|when (?:is|do|does|did|will|can)|"
    r"(?:do|does|did|can|could|would|will|should|is|are|am|have) (?:i|you|we|my|it|the|there)|"
    r"tell me|remind me (?:what|where|who|when)|где|какой|какая|какие|сколько|почему|кто"
)
_PEOPLE = (
    "mother|mum|mom|father|dad|wife|husband|partner|sister|brother|son|daughter|friend|boss|"
    "grandmother|grandma|grandfather|aunt|uncle|colleague|doctor|dentist|cat|dog"
)

SENTENCE_END = re.compile(
    r"\n|(?<!\b(?:Dr|Mr|Ms|St)\.)(?<!Mrs\.)(?<!e\.g\.)(?<=[.!?;]) +|(?<=[。！？；])"
)
NEW_CLAUSE = _any(
    r"(?:,? (?:and|but|so)|,) (?=(?:i|im|we|she|he)\b|"
    r"(?:my|her|his) \w+(?:'s)?(?: \w+)? (?:is|are|has)\b)",
    rf",(?: and| but| so)? (?=(?:{_ASKING})\b[^.]*\?)",
    r"(?:,? (?:и|а|но)|,) (?=(?:я|у меня|меня зовут)\b)",
    r"[，,](?:而且|但是|但|还有)?(?=我|请)",
)
FILLER = _any(
    r"^(?:(?:hi|hello|hey|oh|ok|okay|well|so|also|and|but|actually|btw|by the way|fyi|yes|yeah|"
    r"sorry|thanks|thank you|great|perfect|good|привет|здравствуйте|кстати|спасибо)\b[,.!: ]*"
    r"|(?:你好|您好|对了|另外|其实|谢谢)[，,！!。]?)+"
)
REMEMBER = _any(
    r"^(?:please )?(?:remember|note|keep in mind|don't forget)(?: that)?[:,]? ",
    r"^запомни(?:те)?[:,]? (?:что )?|^请?记住[：:，,]?",
)
NOT_A_FACT = _any(
    r"[?？]\W*$|[吗呢]\W*$|什么|哪[里儿个]|^(?:如果|假如)",
    rf"^(?:{_ASKING})\b|^(?:what if|suppose|imagine|if i (?:were|had)|если бы)\b",
    rf"^(?:{_I_AM} (?:not sure|sorry|back|fine|good|ok|okay|done|here)|i (?:see|agree|know|think"
    r" so|don't know|understand)|(?:i )?(?:love|like) (?:it|that|this))\W*$",
)
CONDITION = _any(r"(?:if|when|unless|если|когда)\b|如果")
PERSON = _any(rf"\b(?:my|our) (?:{_PEOPLE})\b")
PRONOUN = _any(r"^(?:(?P<subject>she|he)(?P<short>'s)?|her|his)\b")
OWNER = _any(rf"^(?:my|our) (?P<who>{_PEOPLE})\b")
ABOUT_ME = _any(r"\b(?:i|im|my|we|our|я|меня|мне|мо[йяиё]|моей|моего|мы|нас|наш\w*)\b|我")
AFTERTHOUGHT = _any(
    r"(?:, | (?:now|last|this|next|since|because|so|but|too|yesterday|recently|these days)\b).*"
)
SPECIFIC = re.compile(r"\d|\S@\w|(?<=[a-zа-яё,] )[A-ZА-ЯЁ]\w")


class Rule(NamedTuple):
    kind: Kind
    key: str | None
    """May hold the pattern's groups, in braces."""
    pattern: re.Pattern[str]


def _rules(kind: Kind, key: str | None, *patterns: str) -> list[Rule]:
    return [Rule(kind, key, _any(pattern)) for pattern in patterns]


RULES = [
    *_rules(
        "lesson",
        None,
        r"\b(?:last time|next time|lesson|learn(?:ed|t) that|turned out|watch out)\b",
        r"в прошлый раз|в следующий раз|上次|下次",
    ),
    *_rules(
        "personal",
        "name",
        r"\b(?:my name(?: is|'s)|call me(?! (?:on|at|back|when|if|after|before)\b)) (?P<value>.+)",
        r"^(?:i am|i'm|this is) (?P<value>(?-i:[A-Z][a-z]+(?: [A-Z][a-z]+)?))(?:,|$)",
        r"меня зовут (?P<value>.+)",
        r"我(?:的名字)?叫(?P<value>.+)",
    ),
    *_rules(
        "personal",
        "home",
        rf"\b(?:{_I}|{_I_AM}|and) (?:live|living|based) (?:in|at|on) (?P<value>.+)",
        rf"^(?:{_I}|my \w+) (?:has )?(?:moved|relocated) (?:house )?(?:from .+ )?to (?P<value>.+)",
        r"^my \w+ (?:now )?lives (?:in|at|on) (?P<value>.+)",
        r"^(?:my|our) (?:new |home )*address is (?:now )?(?P<value>.+)",
        r"\b(?:живу|жив[её]м|переехал[аи]?) (?:в|на) (?P<value>.+)",
        r"我们?(?:现在|已经|最近)?(?:住在|搬到了?|搬去了?)(?P<value>.+?)了?$",
    ),
    *_rules(
        "personal",
        "work",
        rf"\b(?:{_I} work|{_I_AM}(?: now)? working|^my \w+ works) (?:as|at|for|in) (?P<value>.+)",
        rf"\b{_I} (?:got|was|been) promoted to (?P<value>.+)",
        rf"\b{_I} (?:started|got|have) a (?:new )?job (?:as|at) (?P<value>.+)",
        r"\bработаю (?P<value>.+)",
        r"我(?:现在)?在(?P<value>.+?)(?:工作|上班)",
    ),
    *_rules(
        "personal", "age", rf"\b{_I_AM} (?P<value>\d+)(?: years old|$)", r"мне (?P<value>\d+) "
    ),
    *_rules(
        "personal",
        "allergy to {value}",
        r"\b(?:allergic|allergy) to (?P<value>.+?)(?: any ?more)?$",
        r"\ban? (?P<value>\w+) allergy",
        r"аллергия на (?P<value>.+)",
        r"对(?P<value>.+?)过敏",
    ),
    *_rules(
        "preference",
        "language",
        r"\b(?:answer|reply|respond|write|speak|talk)\b.{0,20}? in (?P<value>english|chinese|"
        r"russian|french|german|spanish|portuguese|italian|japanese)\b",
        r"(?:отвечай|пиши)(?:те)? (?:мне )?(?:по-|на )(?P<value>\w+)",
        r"用(?P<value>\w[文语])(?:回答|回复)",
    ),
    *_rules(
        "preference",
        "favourite {topic}",
        r"^my (?:\w+'s )?favou?rite (?P<topic>[\w ]+?)s? (?:is|are) (?:now )?(?P<value>.+)",
        r"любим\w+ (?P<topic>\w+) (?:[—–-]|это) (?P<value>.+)",
        r"最喜欢的(?P<topic>\w+?)是(?P<value>.+)",
    ),
    *_rules(
        "preference",
        "taste for {value}",
        rf"^(?:{_I}|my \w+) (?:(?:do|does)(?: not|n'?t) |no longer |can'?t )?(?:like|love|adore|"
        r"enjoy|prefer|hate|dislike|stand)s?(?<!'d like) (?P<value>.+?)(?: any ?more| now)?$",
        r"\b(?:люблю|обожаю|предпочитаю|ненавижу|нрав[ия]тся) (?P<value>.+)",
        r"我(?:现在|很|不|最|更)*(?:喜欢|讨厌|爱)(?P<value>.+?)了?$",
    ),
    *_rules(
        "preference",
        None,
        r"^(?:please )?(?:always|never|don'?t|do not|avoid|use|keep)\b .|\bfrom now on\b",
        r"^(?:всегда|никогда|используй)\b|^请?(?:总是|不要|别|以后)",
    ),
    *_rules(
        "project",
        None,
        r"\b(?:the|this|our|my) (?:repo\w*|project|codebase|app|team|shop|database|server|api)\b",
        r"^(?:we|(?:the )?tests?) (?:use|run|deploy)|проект|репозитори|项目|仓库|测试用",
    ),
    *_rules(
        "personal",
        "{topic}",
        r"^(?:my|our) (?:new )?(?P<topic>[\w' ]{2,40}?) (?:is|are) (?:now |called )?(?P<value>.+)",
        r"^(?:мо[йяиё]|наш[аие]?) (?P<topic>[\w ]{2,40}?) (?:[—–-]|это) (?P<value>.+)",
        r"^我们?的(?P<topic>\w{1,12}?)(?:是|叫)(?P<value>.+)",
    ),
]
"""The first rule that matches decides."""
