"""The models that the labs offer."""

from goldfish.billing import DEFAULT_MODEL
from goldfish.i18n import _
from goldfish_widgets.kit import controls

MODELS = (
    "gpt-4",
    "gpt-4-turbo",
    "gpt-4o",
    "gpt-4o-mini",
    "gpt-5",
    "claude-sonnet-4-5",
    "gemini-2.5-flash",
    "deepseek-chat",
)


def model_choice(value: str = DEFAULT_MODEL) -> controls.Control:
    return controls.dropdown(_("Model"), {name: name for name in MODELS}, value)
