"""The tables. Whatever holds a record's text hangs from `records`, and is deleted with it."""

VERSION = 1
APPLICATION_ID = int.from_bytes(b"GFSH")

SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE records (
    number INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE, scope TEXT NOT NULL,
    kind TEXT NOT NULL, key TEXT, created REAL NOT NULL, expires REAL,
    hidden INTEGER NOT NULL DEFAULT 0, consent INTEGER NOT NULL CHECK (consent),
    purpose TEXT NOT NULL, source TEXT NOT NULL, fact TEXT NOT NULL, details TEXT NOT NULL,
    terms TEXT
);
CREATE INDEX records_by_key ON records (scope, kind, key);

CREATE TABLE versions (
    record TEXT NOT NULL REFERENCES records (id) ON DELETE CASCADE,
    fact TEXT NOT NULL, source TEXT NOT NULL, details TEXT NOT NULL, replaced REAL NOT NULL
);
CREATE INDEX versions_by_record ON versions (record);

CREATE TABLE links (
    record TEXT NOT NULL REFERENCES records (id) ON DELETE CASCADE,
    origin TEXT NOT NULL, derived INTEGER NOT NULL, UNIQUE (record, origin, derived)
);
CREATE INDEX links_by_origin ON links (origin);

CREATE TABLE embeddings (
    record TEXT NOT NULL REFERENCES records (id) ON DELETE CASCADE,
    model TEXT NOT NULL, vector BLOB NOT NULL, PRIMARY KEY (record, model)
);

CREATE VIRTUAL TABLE keywords USING fts5 (
    terms, content = records, content_rowid = number, tokenize = "ascii tokenchars '''._@-:,/'"
);
CREATE VIRTUAL TABLE vocabulary USING fts5vocab (keywords, row);
CREATE TRIGGER on_insert AFTER INSERT ON records BEGIN
    INSERT INTO keywords (rowid, terms) VALUES (new.number, new.terms);
END;
CREATE TRIGGER on_update AFTER UPDATE OF terms ON records BEGIN
    INSERT INTO keywords (keywords, rowid, terms) VALUES ('delete', old.number, old.terms);
    INSERT INTO keywords (rowid, terms) VALUES (new.number, new.terms);
END;
CREATE TRIGGER on_delete AFTER DELETE ON records BEGIN
    INSERT INTO keywords (keywords, rowid, terms) VALUES ('delete', old.number, old.terms);
END;

CREATE TABLE audit (
    number INTEGER PRIMARY KEY, at REAL NOT NULL, scope TEXT NOT NULL, actor TEXT NOT NULL,
    action TEXT NOT NULL, record TEXT NOT NULL
);
CREATE INDEX audit_by_record ON audit (record);

CREATE TABLE logs (
    number INTEGER PRIMARY KEY, id TEXT NOT NULL, path TEXT NOT NULL, scope TEXT NOT NULL,
    UNIQUE (id, path)
);
CREATE TABLE backups (path TEXT NOT NULL, last_record INTEGER NOT NULL);

-- What an erasure has still to do: redact these ids in a log or, with no log, wipe the database.
CREATE TABLE unfinished (
    number INTEGER PRIMARY KEY AUTOINCREMENT, log INTEGER REFERENCES logs, ids TEXT
);

PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {VERSION};
COMMIT;
"""
