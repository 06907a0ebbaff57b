"""A language's closed classes of words, which resources/lang/CODE/words.tsv lists."""

from collections import defaultdict
from typing import Any

from msgspec import field

from kbp.core.files import resource_rows
from kbp.names.words import NameWords, Words


class Lexicon(NameWords, frozen=True):
    gendered: dict[str, str] = field(default_factory=dict)  # Pronouns, to "f" or "m".
    first_person: Words = frozenset()  # Singular.
    first_plural: Words = frozenset()
    second_person: Words = frozenset()
    relative: Words = frozenset()
    impersonal: Words = frozenset()  # All other pronouns that can stand for one entity.
    not_pronouns: Words = frozenset()  # In this letter case: "US".

    indefinites: Words = frozenset()  # Articles.
    disjunctions: Words = frozenset()
    locatives: Words = frozenset()  # A word after one is likely a place.
    span_edges: Words = frozenset()  # No mention starts or ends with one.
    with_stop: Words = frozenset()  # Abbreviations whose stop belongs to the name that they end.
    courtesies: Words = frozenset()  # Honorifics that tell nothing of a relation.
    person_nouns: dict[str, str] = field(default_factory=dict)  # For someone who may go unnamed; to their gender.
    birth_cues: Words = frozenset()  # Before a surname that someone had at birth.
    alias_cues: Words = frozenset()  # One stands before a name that a sentence gives as another name.
    generations: dict[str, str] = field(
        default_factory=dict
    )  # To the suffix that each implies: "his father, Tom Hale" is not the Jr.

    respectively: Words = frozenset()
    weddings: Words = frozenset()
    staff: Words = frozenset()  # A body's people, in the plural,
    staff_links: Words = frozenset()  # and what ties them to it.
    charters: Words = frozenset()  # The state before one is where a firm is registered.
    beside: Words = frozenset()  # The place after one is only a landmark,
    bearings: Words = frozenset()  # as is one after these
    bearing_links: Words = frozenset()  # and these: "north of", "miles from".

    months: tuple[str, ...] = ()  # In order, each with all its names. A short name ends in a stop, which text may lack.
    weekdays: tuple[str, ...] = ()  # From the first working day.
    ordinal_endings: Words = frozenset()  # Of a day's number.
    days: tuple[str, ...] = ()  # Of a month, in words and in order.
    day_nouns: Words = frozenset()  # "the 4th day of May"
    after_years: Words = frozenset()  # Before one, a short number after a month is a year: "14 May 58 in Leeds".
    body_labels: Words = frozenset()  # Of the column that says where a row's post is held.
    range_links: Words = frozenset()  # "March to June 1962"
    range_openers: Words = frozenset()  # "between 1990 and 1994"
    open_ends: Words = frozenset()  # "2014 to present"
    ahead: Words = frozenset()  # After one, a date with no year is yet to come;
    behind: Words = frozenset()  # after one of these, it is earlier than the story.
    origins: Words = frozenset()  # A date after one tells when something began, and not where the story is.
    tenure_cues: Words = frozenset()  # They show that years in brackets are a term of office,
    childhood_cues: Words = frozenset()  # and these that a few years can be a whole life.
    date_labels: Words = frozenset()  # With a colon, they give a document's date;
    date_verbs: Words = frozenset()  # these also without one.
    report_dates: Words = frozenset()  # The labels of a form's own date.
    before_days: Words = frozenset()  # They can join either to the date.
    before_dates: Words = frozenset()  # After one, a date is that of something else.

    greetings: Words = frozenset()  # Before the addressee's name,
    closings: Words = frozenset()  # and before the signer's.
    speaker_roles: Words = frozenset()  # Labels of a transcript that name no one.
    parties: Words = frozenset()  # The words of terms that legal text defines for its parties.
    own_parties: Words = frozenset()  # With a capital, the body whose document it is.
    definers: Words = frozenset()

    level_cues: dict[str, str] = field(default_factory=dict)  # To the level of the place in "the state of X".
    directions: Words = frozenset()  # "Southern District"
    province_endings: Words = frozenset()  # "X province", but not "Texas city",
    state_bodies: Words = frozenset()  # unless one of these follows: "Georgia state television".

    present_cues: Words = frozenset()  # They show that a sentence is about the time of writing,
    past_cues: Words = frozenset()  # and these that it is not.
    list_cues: Words = frozenset()  # In a sentence that introduces a list or a table.
    appointments: Words = frozenset()
    announcements: Words = frozenset()
    as_of: Words = frozenset()
    percent: Words = frozenset()  # Without spaces: "per cent" is "percent".
    wholly: Words = frozenset()  # "wholly owned"
    holding_nouns: Words = frozenset()  # Beside one, a percentage is the size of a holding;
    other_rates: Words = frozenset()  # else beside one of these it is not: "rose 4%";
    rate_openers: Words = frozenset()  # and just after one of these, never: "up from 5%".
    bounds: dict[str, str] = field(default_factory=dict)  # To "<" or ">".
    each: Words = frozenset()
    jointly: Words = frozenset()
    boards: Words = frozenset()  # "sits on the board of"
    board_role: tuple[str, ...] = ()  # What such a person is called.
    seats: Words = frozenset()  # The titles of a board's members,
    seat_words: Words = frozenset()  # and the words that can go with them.
    ranks: Words = frozenset()  # They extend a title to its left.
    changing: Words = frozenset()  # With one, a longer title or charge is another one, and not the same in full.
    complements: Words = frozenset()  # They open what narrows a title: "minister of finance".
    # Word vectors put "son" beside "father". Each of these can stand only for those of its own group.
    protected: dict[str, str] = field(default_factory=dict)

    # What shows the layout of a text.
    posts: Words = frozenset()  # The head words of job titles.
    job_endings: Words = frozenset()  # Of the words for jobs that no list has.
    departments: Words = frozenset()  # They name a part that any firm might have.
    address_labels: dict[str, str] = field(default_factory=dict)  # A form's label, to the relation that it states.
    holder_labels: dict[str, str] = field(default_factory=dict)  # The same, for the box with a holder's name,
    share_labels: Words = frozenset()  # which the box with its share follows.
    box_openers: Words = frozenset()  # They start the boxes after those.
    box_words: Words = frozenset()  # They may stand between a box's label and its value.
    rosters: Words = frozenset()  # They head a list of people or firms.
    labels: Words = frozenset()  # They make up the names of sections, columns and fields.
    name_labels: Words = frozenset()  # They ask for a name,
    other_names: Words = frozenset()  # which is no new subject's if one of these is there: "Father's name".
    form_titles: Words = frozenset()  # With a number, they name a form: "Schedule 13G".
    subject_labels: Words = frozenset()  # A field with one says whom the next fields are about,
    owner_labels: Words = frozenset()  # or whose the document is.
    owner_terms: Words = frozenset()  # What a document calls its owner: (the "Company").
    institutions: Words = frozenset()  # A name with one is a body's, though it has no legal form.
    unsure_forms: Words = frozenset()  # Legal forms that, after a comma, are more often a place or a word.
    sign_offs: Words = frozenset()
    pointers: Words = frozenset()  # A sentence with one introduces the list or table under it.
    clipped_openers: Words = frozenset()  # They start a sentence whose subject is the heading: "Joined in 2010."
    noun_endings: Words = frozenset()  # Few people's names end so.


def read_lexicon(code: str) -> Lexicon:
    empty = Lexicon()
    classes: dict[str, list] = defaultdict(list)
    for name, *words in resource_rows(f"lang/{code}/words.tsv"):
        is_map = isinstance(getattr(empty, name), dict)
        classes[name] += [(word, words[0].strip("-")) for word in words[1:]] if is_map else words
    fields: dict[str, Any] = {name: type(getattr(empty, name))(items) for name, items in classes.items()}
    return Lexicon(**fields)
