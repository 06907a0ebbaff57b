"""Who wrote to whom."""

import sqlite3
from itertools import groupby

from kbp.query.entities import read_entities
from kbp.query.records import Correspondence, Entity, Mail, Mailbox

Who = int | str | None  # An entity's number, the address of a list or an office, or anyone.

_IS = "(:{0} IS NULL OR {1}_entity = :{0} OR {1}_address = :{0})"
_NAMED = "coalesce({0}_entity, nullif({0}_address, ''), {0}_name)"
_PARTY = "{0}_entity, {0}_name, {0}_address"


class Mails:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._entities: dict[int, Entity] = {}

    def holder(self, address: str) -> Who:
        """The one person who has an address, else the address itself. None if no message has it."""
        query = """SELECT sender_entity FROM mail WHERE sender_address = :address
            UNION SELECT recipient_entity FROM mail WHERE recipient_address = :address"""
        found = [number for (number,) in self._db.execute(query, {"address": address})]
        return None if not found else found[0] if len(found) == 1 and found[0] is not None else address

    def messages(self, sender: Who, recipient: Who, offset: int, limit: int) -> list[Mail]:
        query = f"""WITH page AS (
                SELECT DISTINCT message FROM mail WHERE {_IS.format("a", "sender")} AND {_IS.format("b", "recipient")}
                ORDER BY message LIMIT :offset, :limit)
            SELECT message, id, source || coalesce(', ' || nullif(json_extract(header, '$.part'), ''), ''), start,
                mail.date, subject, {_PARTY.format("sender")}, {_PARTY.format("recipient")}
            FROM page JOIN mail USING (message) JOIN documents ON documents.number = document ORDER BY message, rank"""
        rows = self._db.execute(query, {"a": sender, "b": recipient, "offset": offset, "limit": limit}).fetchall()
        mails = []
        for (_, doc, location, start, date, subject, *writer), group in groupby(rows, lambda row: row[:9]):
            readers = tuple(filter(None, (self._mailbox(*row[9:]) for row in group)))
            mails.append(Mail(self._mailbox(*writer), readers, date, subject, doc, location, start))
        return mails

    def pairs(self, party: Who, offset: int, limit: int) -> list[Correspondence]:
        query = f"""SELECT {_NAMED.format("sender")} AS a, {_NAMED.format("recipient")} AS b,
                sender_entity, max(sender_name), max(sender_address),
                recipient_entity, max(recipient_name), max(recipient_address),
                count(DISTINCT message) AS messages, min(date), max(date)
            FROM mail WHERE a != '' AND b != '' AND ({_IS.format("p", "sender")} OR {_IS.format("p", "recipient")})
            GROUP BY a, b ORDER BY messages DESC, min(message), min(rank) LIMIT :offset, :limit"""
        rows = self._db.execute(query, {"p": party, "offset": offset, "limit": limit}).fetchall()
        return [Correspondence(self._named(*row[2:5]), self._named(*row[5:8]), *row[8:]) for row in rows]

    def _mailbox(self, number: int | None, name: str, address: str) -> Mailbox | None:
        return self._named(number, name, address) if name or address else None

    def _named(self, number: int | None, name: str, address: str) -> Mailbox:
        if number is None:
            return Mailbox(name or address, address, None)
        if number not in self._entities:
            self._entities.update(read_entities(self._db, "WHERE number = :number", number=number))
        return Mailbox(self._entities[number].name, address, self._entities[number])
