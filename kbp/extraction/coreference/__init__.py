"""Groups the mentions of one document into local entities."""
