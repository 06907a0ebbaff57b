"""TAC KBP Cold Start files: writing, validation, queries and scoring. Only here are span ends inclusive."""
