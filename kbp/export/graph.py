"""What the property-graph formats share. A string is a node of its own, so that every fact is an edge."""

from kbp.query.rows import FactRow

VALUE = "VALUE"  # The type of such a node.


def target(fact: FactRow) -> str:
    """The id of the node that a fact's edge ends at."""
    return fact.object_id or f"Value_{fact.fact}"
