"""Whether a count of a conversation is exact, and if not, why not."""

from goldfish.billing.catalogue import Model
from goldfish.conversation import Conversation
from goldfish.i18n import _
from goldfish.tokens import needs_chunking


def why_estimated(conversation: Conversation, model: Model) -> str | None:
    messages = conversation.messages
    if not model.own_encoding:
        reason = _("An estimate: {model} has no public tokenizer, so {encoding} stands in.")
        return reason.format(model=model.name, encoding=model.counter.encoding)
    if any(needs_chunking(message.full_text) for message in messages):
        return _("An estimate: a very long run of characters was counted in pieces.")
    if any(message.declared_tokens for message in messages):
        return _("An estimate: some content, such as an image, has no text to count.")
    if conversation.tools or any(message.tool_calls for message in messages):
        return _("An estimate: OpenAI publishes no exact rule for counting tools.")
    return None
