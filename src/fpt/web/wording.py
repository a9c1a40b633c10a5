"""The page's words for those of fpt's messages that name a command-line option."""

from fpt.messages import Message, _, say

# Each by a part of the template that it replaces. It is filled with the same values.
REWORDED = {
    "name one with --encoding": _(
        "{subject} is not text in a known encoding. Save it as UTF-8, or as .docx."
    ),
    "such as --encoding": _(
        "It has garbled characters. Save its file again as UTF-8, or as .docx."
    ),
    "--keep-all to measure": _("{subject} holds no prose, only {kind}."),
    "number with --{role}-column": _(
        "{path} has no {wanted} among {listed}. Name that column “text”, or give its name under "
        "“If a file is not read well”."
    ),
    "Choose one with --{role}-column": _("Name one under “If a file is not read well”"),
}


def reworded(message: str) -> str:
    if not isinstance(message, Message):
        return message
    found = (new for part, new in REWORDED.items() if part in message.id.template)
    values = {key: reworded(value) for key, value in message.values.items()}
    return Message(next(found, message).id, values)


def said(message: str, language: str) -> str:
    return say(reworded(message), language)
