"""Why a mention was taken for its entity: the resolver's short reasons, in a reader's words."""

_WORDING = {
    "context": "inferred from the surrounding text",
    "earlier context": "inferred from earlier mentions, not from the surrounding text",
    "defined term": "the document defines this term",
    "speaker": "the speaker of this turn",
    "author": "the writer of this message",
    "signer": "the signer of this letter",
    "alias": "another name that the text gives, or a form of one",
    "same name": "the same name, written differently",
    "same place": "a name or adjective of the same place",
    "surname": "read as the surname",
    "given name": "read as the given name",
    "nickname": "a familiar form of the given name",
    "first names": "the first parts of the name",
    "part of the name": "one part of the name",
    "name without its suffix": "the name without its suffix",
    "variant of the name": "a shorter form or another spelling of the name",
    "acronym": "an acronym of the name",
    "core of the name": "the name, but for a word such as “Group”",
    "start of the name": "the start of the name",
    "end of the name": "the end of the name",
    "generic start of the name": "the start of the name, in words that many names have",
    "generic end of the name": "the end of the name, in words that many names have",
}


def in_words(reason: str) -> str:
    return _WORDING.get(reason, reason)
