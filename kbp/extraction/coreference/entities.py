"""From the mentions of a document to its local entities."""

from kbp.core.records import LocalEntity, Mention
from kbp.core.schema import Schema
from kbp.extraction.coreference.anaphors import chain_anaphors
from kbp.extraction.coreference.chains import Links
from kbp.extraction.coreference.names import chain_bodies, chain_exact, chain_places, join_aliases
from kbp.extraction.coreference.people import chain_people
from kbp.extraction.coreference.types import agree_on_types
from kbp.extraction.mentions.places import Places
from kbp.extraction.reading import Reading


def find_entities(
    reading: Reading, mentions: list[Mention], schema: Schema, places: Places, coreference: bool
) -> list[LocalEntity]:
    """Set each mention's entity and final type. Without `coreference`, only equal names and places' aliases join."""
    text, links = reading.text, Links(reading, schema)
    of_entities = [mention for mention in mentions if mention.type in schema.entity_types]
    names = [mention for mention in of_entities if mention.form == "name"]
    if coreference:
        agree_on_types([name for name in names if not name.is_poster], reading, schema.entity_types, places)
    chain_places(text, [name for name in names if name.type == "GPE"], places, links)
    if coreference:
        chain_people(text, [name for name in names if name.type == "PER"], links)
        chain_bodies([name for name in names if name.type not in ("PER", "GPE")], places, links)
        join_aliases(links)
        chain_anaphors(text, of_entities, links)
        join_aliases(links)  # Again, for "She was born Norma Baker".
    else:
        chain_exact([name for name in names if name.type != "GPE"], links)

    numbers = {mention.start: number for number, mention in enumerate(mentions)}
    entities: list[LocalEntity] = []
    for chain in dict.fromkeys(links.chain_of[mention.start] for mention in of_entities):
        for mention in chain.names + chain.anaphors:
            mention.entity, mention.type = len(entities), chain.type
        canonical = (chain.names or chain.anaphors)[0]
        name = (chain.implied_name or canonical.name) if chain.names else ""
        entities.append(LocalEntity(chain.type, name, numbers[canonical.start], chain.level, chain.place, chain.gender))
    return entities
