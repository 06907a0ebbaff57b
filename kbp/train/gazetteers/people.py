"""Builds the tables of people's names: gender, frequency and nicknames. All are in lower case, without accents."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from importlib import import_module

from nicknames import NickNamer

from kbp.names.fold import unaccented
from kbp.train.gazetteers.sources import census, items, list_lines, list_sections

WORLD = 8000  # Millions of people, as are the next two.
ENGLISH_SPEAKERS = 450
# Faker's locales that list common names in Latin letters.
LOCALES = {
    "cs_CZ": 11, "da_DK": 6, "de_DE": 90, "en_GB": 67, "en_IE": 5, "en_US": 330, "es_AR": 45, "es_CO": 50,
    "es_ES": 47, "et_EE": 1, "fi_FI": 6, "fr_FR": 67, "hr_HR": 4, "hu_HU": 10, "id_ID": 100, "it_IT": 59,
    "lt_LT": 3, "lv_LV": 2, "nl_NL": 18, "no_NO": 5, "pl_PL": 38, "pt_BR": 210, "pt_PT": 10, "ro_RO": 19,
    "sl_SI": 2, "sv_SE": 10, "tr_TR": 85,
}  # fmt: skip
COVERED = {"m": 0.25, "f": 0.25, "surname": 0.3}  # The share of a people taken to bear a name on one of its lists.
MIN_SHARE = 1e-6
CLEAR = 0.95  # The share of a name's bearers that must be of one gender.

Bearers = dict[str, dict[str, float]]  # Millions of people, by kind of name and name.


def count_bearers() -> Bearers:
    """Sources overlap, so a name has the highest of their estimates."""
    bearers: Bearers = defaultdict(dict)
    for kind, name, millions in (*_census(), *_faker(), *_ours()):
        if (name := _fold(name)).isascii() and name.isalpha() and len(name) > 1:
            bearers[kind][name] = max(bearers[kind].get(name, 0), millions)
    return bearers


def build_frequencies(bearers: Bearers) -> list[str]:
    totals: dict[str, float] = defaultdict(float)
    for names in bearers.values():
        for name, millions in names.items():
            totals[name] += millions / WORLD
    return [f"{name}\t{share:.1e}" for name, share in sorted(totals.items()) if share >= MIN_SHARE]


def genders(bearers: Bearers) -> dict[str, str]:
    unisex = set(map(_fold, list_sections("people.txt")["unisex"]))
    found = {}
    for gender in "fm":
        for name, millions in bearers[gender].items():
            total = sum(bearers[kind].get(name, 0) for kind in ("f", "m", "given"))
            is_surname = bearers["surname"].get(name, 0) > 50 * millions
            if millions >= CLEAR * total and name not in unisex and not is_surname:
                found[name] = gender
    return dict(sorted(found.items()))


def build_nicknames(bearers: Bearers) -> list[str]:
    """The package comes from genealogy, so keep the names in use today, and no nickname of the other gender."""
    gender = genders(bearers)
    rows: dict[str, list[str]] = defaultdict(list)
    for _, line in list_lines("nicknames.txt"):
        formal, *others = map(_fold, items(line))
        rows[formal] += others
    package = NickNamer().nickname_lookup
    ours = {name for formal, others in rows.items() for name in (formal, *others)}
    taken = ours | {name for name, millions in (*bearers["m"].items(), *bearers["f"].items()) if millions > 0.4}
    for formal, nicknames in package.items():
        if formal in census("male.first") or formal in census("female.first"):
            # It has Bill for Robert and Andrew for Andrea: names in their own right must be short forms.
            kept = (
                name for name in sorted(nicknames) if name.isalpha() and (name not in taken or _is_short(name, formal))
            )
            rows[formal] += [name for name in kept if {gender.get(formal), gender.get(name)} != {"f", "m"}]
    return ["\t".join(dict.fromkeys([formal, *others])) for formal, others in sorted(rows.items()) if others]


def _is_short(nickname: str, formal: str) -> bool:
    return nickname in formal or (nickname[:2] == formal[:2] and len(nickname) < len(formal))


def _fold(name: str) -> str:
    return unaccented(name)


def _census() -> Iterator[tuple[str, str, float]]:
    for kind, file, part in ("m", "male.first", 0.5), ("f", "female.first", 0.5), ("surname", "all.last", 1):
        yield from ((kind, name, share * part * ENGLISH_SPEAKERS) for name, share in census(file).items())


def _faker() -> Iterator[tuple[str, str, float]]:
    for locale, millions in LOCALES.items():
        provider = import_module(f"faker.providers.person.{locale}").Provider
        for kind, attribute in ("m", "first_names_male"), ("f", "first_names_female"), ("surname", "last_names"):
            names: Iterable[str] = vars(provider).get(attribute, ())
            weights = names if isinstance(names, Mapping) else Counter(names)
            scale = millions * COVERED[kind] / (sum(weights.values()) or 1)
            yield from ((kind, name, weight * scale) for name, weight in weights.items())


def _ours() -> Iterator[tuple[str, str, float]]:
    for heading, names in list_sections("people.txt").items():
        if heading != "unisex":
            kind, _, millions, percent = heading.split()
            # Zipf-Mandelbrot: the tenth name is about a quarter as common as the first.
            yield from (
                (kind, name, float(millions) * float(percent) / 100 * 3 / (3 + rank)) for rank, name in enumerate(names)
            )
