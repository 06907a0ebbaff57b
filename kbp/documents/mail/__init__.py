"""The text of an e-mail as a thread: who wrote each part, to whom and when."""
