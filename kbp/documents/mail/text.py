"""The readable text of an e-mail: each message's subject and body, as posts by its writer."""

import re
from collections.abc import Container, Iterator

from kbp.core.records import Span
from kbp.documents.document import Document
from kbp.documents.mail.letters import find_called
from kbp.documents.mail.message import Message
from kbp.documents.mail.repeats import paragraphs, passage_key
from kbp.documents.mail.thread import read_thread
from kbp.documents.mail.words import any_word
from kbp.documents.stripped import BREAK, Edit, Post, Stripped

_PREFIXES = re.compile(
    rf"(?:\s*+(?:\[[^\]]*+\]|(?:(?P<reply>{any_word('reply_marks')})|{any_word('forward_marks')})\s?[:：])){{0,20}}\s*+"
)


def strip_mail(document: Document) -> Stripped:
    raw, repeats = document.raw, set(document.repeats)
    messages = read_thread(raw)
    for number, message in enumerate(messages[1:] if repeats else (), 1):
        _drop_repeats(raw, message, {key for each, key in repeats if each == number})
    for message in messages:
        find_called(raw, message)
    shown = [(line, message) for message in messages for line in message.lines if line[0] < line[1]]
    shown = sorted([*shown, *_subjects(raw, messages)], key=lambda each: each[0])
    result = Stripped(raw, messages=messages)
    return result.apply(_edits(raw, shown, result))


def _drop_repeats(raw: str, message: Message, keys: Container[int]) -> None:
    size = sum(end - start for start, end in message.lines)
    new = [] if passage_key(raw, message.lines) in keys else list(paragraphs(raw, message))
    new = [lines for lines in new if passage_key(raw, lines) not in keys]
    message.lines = [line for lines in new for line in (*lines, (lines[-1][1], lines[-1][1]))]
    message.is_repeat = 2 * sum(end - start for start, end in message.lines) < size


def _subjects(raw: str, messages: list[Message]) -> Iterator[tuple[Span, Message]]:
    """A subject is the words of the first who used it, who stands last. A reply's is someone else's."""
    seen = set()
    for message in reversed(messages):
        prefixes = _PREFIXES.match(raw, *message.subject)
        start, end = prefixes.end() if prefixes else 0, message.subject[1]
        if prefixes and not prefixes["reply"] and start < end and raw[start:end] not in seen:
            seen.add(raw[start:end])
            if not message.is_repeat:
                yield (start, end), message


def _edits(raw: str, shown: list[tuple[Span, Message]], result: Stripped) -> Iterator[Edit]:
    done, previous = 0, None
    for (start, end), message in shown:
        if message is not previous:
            result.posts.append(Post(start, message.author, message.date, message is not result.messages[0]))
        is_next_line = message is previous and done != message.subject[1] and raw.count("\n", done, start) == 1
        if (gap := "\n" if is_next_line else BREAK * bool(done)) != raw[done:start]:
            yield done, start, gap
        done, previous = end, message
    yield done, len(raw), ""
