"""The second phase: joins the records of all documents into entities and facts."""
