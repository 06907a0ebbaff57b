import struct
from datetime import date

from compressed_rtf import compress

END, FREE = -2, -1


def compound_file(root):
    """As [MS-CFB] has it, for a tree of dicts and of streams under 4,096 bytes, which all go in the mini stream."""
    entries, mini, mini_table = [], bytearray(), []

    def chain(table, data, unit):
        count = -(-len(data) // unit)
        table += [*range(len(table) + 1, len(table) + count), END][:count]
        return len(table) - count, data.ljust(count * unit, b"\0")

    def add(name, node, sibling):
        entries.append(entry := {"name": name, "right": sibling, "child": FREE, "start": END, "size": 0, "kind": 1})
        number = len(entries) - 1
        if isinstance(node, dict):
            for key, value in node.items():
                entry["child"] = add(key, value, entry["child"])
        else:
            start, padded = chain(mini_table, node, 64)
            entry |= {"kind": 2, "start": start, "size": len(node)}
            mini.extend(padded)
        return number

    def packed(name, right, child, start, size, kind):
        head = name.encode("utf-16-le"), 2 * len(name) + 2, kind, 1, FREE, right, child
        return struct.pack("<64sHBBiii36xiQ", *head, start, size)

    add("Root Entry", root, FREE)
    table = [-3]
    first, streams = chain(table, bytes(mini), 512)
    entries[0] |= {"kind": 5, "start": first, "size": len(mini)}
    index_at, index = chain(table, struct.pack(f"<{len(mini_table)}i", *mini_table), 512)
    folder_at, folder = chain(table, b"".join(packed(**entry) for entry in entries), 512)
    places = 1, folder_at, 0, 4096, index_at, len(index) // 512, END, 0, 0, *[FREE] * 108
    header = struct.pack("<8s16x5H10x117i", bytes.fromhex("d0cf11e0a1b11ae1"), 62, 3, 0xFFFE, 9, 6, *places)
    return header + struct.pack("<128i", *table, *[FREE] * (128 - len(table))) + streams + index + folder


def storage(header, properties, **inner):
    streams, rows = {}, b"\0" * header
    for number, value in properties.items():
        kind = {str: 0x1F, bytes: 0x102, int: 0x40 if number == 0x39 else 3}[type(value)]
        rows += struct.pack("<HHIQ", kind, number, 6, value if isinstance(value, int) else 0)
        if not isinstance(value, int):
            streams[f"__substg1.0_{number:04X}{kind:04X}"] = value.encode("utf-16-le") if kind == 0x1F else value
    names = {"to": "__recip_version1.0_#0", "file": "__attach_version1.0_#0", "mail": "__attach_version1.0_#1"}
    return {"__properties_version1.0": rows, **streams, **{names[key]: value for key, value in inner.items()}}


def test_an_outlook_message_is_read_as_the_mail_that_it_was(read):
    sender = {0x0C1A: "Lee, Zoë", 0x0C1F: "/O=ACME/CN=ZLEE", 0x5D01: "zoe@x.org"}
    inner = storage(24, {0x0C1A: "Ann Roe", 0x1009: compress(rb"{\rtf1 I row.}")})
    message = storage(
        32,
        sender | {0x0037: "Café", 0x0039: 130_697_640_000_000_000, 0x1000: "I sail.\r\n"},
        to=storage(8, {0x3001: "Tom Hale", 0x3003: "tom@x.org", 0x0C15: 2}),
        file=storage(8, {0x3707: "résumé.txt", 0x3701: b"I fly."}),
        mail=storage(8, {0x3705: 5}) | {"__substg1.0_3701000D": inner},
    )
    document, attached = read("a.msg", compound_file(message))
    assert document.raw.startswith("From: Zoë Lee <zoe@x.org>\nCc: Tom Hale <tom@x.org>\n")
    assert document.raw.endswith("Café\n\nI sail.\n\n--- Forwarded message ---\nFrom: Ann Roe\nSubject: \n\nI row.")
    assert (document.date, attached.id, attached.raw) == (date(2015, 3, 2), "a_résumé", "I fly.")


def test_a_plain_mail_with_that_suffix(read):
    assert read("a.msg", "From: zoe@x.org\n\nI sail.")[0].raw.endswith("I sail.")
