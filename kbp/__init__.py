"""Turns a folder of documents into a knowledge base whose facts point at their evidence."""
