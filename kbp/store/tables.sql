-- docs/store.md describes the columns. Any change here needs a step in migrations.py.

-- The first phase. Rows are added as a run goes on, and last for as long as a document needs them.

CREATE TABLE results (
    number INTEGER PRIMARY KEY,
    key BLOB NOT NULL UNIQUE,
    extraction TEXT,  -- Null until it is made, and if the document was refused.
    refusal TEXT,
    raw TEXT NOT NULL  -- Last, so that the other columns are read without it.
);

CREATE TABLE statements (
    result INTEGER NOT NULL,
    statement INTEGER NOT NULL,
    slot TEXT NOT NULL,
    subject INTEGER NOT NULL,
    object INTEGER NOT NULL,
    value TEXT NOT NULL,
    start INTEGER NOT NULL,
    end INTEGER NOT NULL,
    confidence REAL NOT NULL,
    validators TEXT NOT NULL,
    patterns TEXT NOT NULL,
    subject_start INTEGER NOT NULL,
    subject_end INTEGER NOT NULL,
    object_start INTEGER NOT NULL,
    object_end INTEGER NOT NULL,
    qualifiers TEXT NOT NULL DEFAULT '[]',
    parts TEXT NOT NULL DEFAULT '[]',
    PRIMARY KEY (result, statement)
) WITHOUT ROWID;

CREATE TABLE files (
    source TEXT PRIMARY KEY,
    key BLOB NOT NULL,
    listing TEXT NOT NULL
);

-- The second phase. These tables are replaced in one transaction at the end of a run.

CREATE TABLE meta (name TEXT PRIMARY KEY, value TEXT NOT NULL);

CREATE TABLE documents (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    source TEXT NOT NULL,
    date TEXT,
    words INTEGER NOT NULL,
    result INTEGER NOT NULL,
    header TEXT NOT NULL,
    corrected TEXT
);

CREATE TABLE entities (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    type TEXT NOT NULL,
    name TEXT NOT NULL,
    level TEXT NOT NULL,
    links TEXT NOT NULL,
    documents INTEGER NOT NULL,
    mentions INTEGER NOT NULL,
    facts INTEGER NOT NULL
);

CREATE TABLE names (
    entity INTEGER NOT NULL,
    rank INTEGER NOT NULL,
    name TEXT NOT NULL,
    folded TEXT NOT NULL,
    PRIMARY KEY (entity, rank)
) WITHOUT ROWID;
CREATE INDEX names_by_folded ON names (folded);

CREATE TABLE words (word TEXT PRIMARY KEY, entities TEXT NOT NULL) WITHOUT ROWID;

CREATE TABLE members (
    entity INTEGER NOT NULL,
    rank INTEGER NOT NULL,
    document INTEGER NOT NULL,
    local INTEGER NOT NULL,
    name TEXT NOT NULL,
    reason TEXT NOT NULL,
    PRIMARY KEY (entity, rank)
) WITHOUT ROWID;
CREATE INDEX members_by_document ON members (document, local);

CREATE TABLE facts (
    number INTEGER PRIMARY KEY,
    subject INTEGER NOT NULL,
    slot TEXT NOT NULL,
    object INTEGER,
    inverse TEXT,
    value TEXT,
    confidence REAL NOT NULL,
    status TEXT NOT NULL,
    statements INTEGER NOT NULL
);
CREATE INDEX facts_by_subject ON facts (subject, slot, confidence DESC);
CREATE INDEX facts_by_object ON facts (object, inverse, confidence DESC, status, subject) WHERE object IS NOT NULL;

CREATE TABLE spells (
    fact INTEGER NOT NULL,
    spell INTEGER NOT NULL,
    rank INTEGER NOT NULL,
    post_at INTEGER,
    over_by TEXT NOT NULL,
    dated INTEGER NOT NULL,
    earliest TEXT,
    latest TEXT,
    known_from TEXT,
    known_to TEXT,
    PRIMARY KEY (fact, spell)
) WITHOUT ROWID;
CREATE INDEX spells_by_place ON spells (post_at) WHERE post_at IS NOT NULL;

CREATE TABLE qualifiers (
    fact INTEGER NOT NULL,
    spell INTEGER NOT NULL,
    position INTEGER NOT NULL,
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    confidence REAL NOT NULL,
    rank INTEGER NOT NULL,
    PRIMARY KEY (fact, spell, position)
) WITHOUT ROWID;

CREATE TABLE support (
    fact INTEGER NOT NULL,
    rank INTEGER NOT NULL,
    document INTEGER NOT NULL,
    statement INTEGER NOT NULL,
    PRIMARY KEY (fact, rank)
) WITHOUT ROWID;

CREATE TABLE mail (
    message INTEGER NOT NULL,
    rank INTEGER NOT NULL,
    document INTEGER NOT NULL,
    start INTEGER NOT NULL,
    date TEXT,
    subject TEXT NOT NULL,
    sender_entity INTEGER,
    sender_name TEXT NOT NULL,
    sender_address TEXT NOT NULL,
    recipient_entity INTEGER,
    recipient_name TEXT NOT NULL,
    recipient_address TEXT NOT NULL,
    PRIMARY KEY (message, rank)
) WITHOUT ROWID;
