"""The ways in which a call to a model fails, worded alike for every back end."""

from goldfish.errors import GoldfishError
from goldfish.i18n import _


class Overflow(GoldfishError):
    """The prompt and the reply together are larger than the model's window."""


class EmptyReply(GoldfishError):
    """The model answered with no text and no tool call."""


def timed_out(model: str, seconds: float) -> GoldfishError:
    return GoldfishError(
        _(
            "{model} did not finish within {seconds:g} seconds. "
            "Try again, or allow longer with --llm-timeout."
        ).format(model=model, seconds=seconds)
    )


def overflow(model: str, detail: str) -> Overflow:
    return Overflow(
        _(
            "The prompt does not fit the context window of {model}; use a smaller budget "
            "or less text. ({detail})"
        ).format(model=model, detail=detail)
    )


def empty_reply(model: str, cut_short: bool = False) -> EmptyReply:
    if cut_short:
        text = _("{model} sent an empty reply: it used up the reply's tokens before it wrote any.")
    else:
        text = _("{model} sent an empty reply. Try again, or word the message differently.")
    return EmptyReply(text.format(model=model))
