"""What the labs call the formats and the people."""

from goldfish.i18n import N_, _

FOUR = {
    "simple-notes": N_("Simple Notes"),
    "enhanced-notes": N_("Enhanced Notes"),
    "json-cards": N_("JSON Cards"),
    "advanced-cards": N_("Advanced Cards"),
}
FIVE = {**FOUR, "hybrid": N_("Hybrid")}
WHOSE = {
    "user": N_("This is about Marta herself."),
    "mother": N_("This is about her mother."),
    "father": N_("This is about her father."),
    "sister": N_("This is about her sister."),
}


def translated(names: dict[str, str]) -> dict[str, str]:
    return {key: _(name) for key, name in names.items()}
