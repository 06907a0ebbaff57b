"""Joins the records of all documents into entities and facts."""
