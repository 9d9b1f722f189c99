"""The names of the four kinds of memory."""

from goldfish.i18n import N_, _

_KINDS = {
    "weights": N_("1. Weights"),
    "context": N_("2. Resent context"),
    "fine-tuning": N_("3. Fine-tuning"),
    "store": N_("4. External store"),
}


def kinds() -> dict[str, str]:
    return {kind: _(name) for kind, name in _KINDS.items()}
