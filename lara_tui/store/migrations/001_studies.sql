-- One row for each version of a study, and for each aside in a conversation.
CREATE TABLE studies (
    position INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    parent_id TEXT REFERENCES studies (id),
    created TEXT NOT NULL,
    typed TEXT NOT NULL,
    -- With all that was said of the study before.
    request TEXT NOT NULL,
    status TEXT NOT NULL,
    recipe TEXT NOT NULL,
    formula TEXT NOT NULL,
    functional TEXT NOT NULL,
    machine TEXT NOT NULL,
    headline TEXT NOT NULL
);

-- The whole plan as JSON, apart so that lists never read it.
CREATE TABLE plans (
    id TEXT PRIMARY KEY REFERENCES studies (id),
    format INTEGER NOT NULL,
    document TEXT NOT NULL
);

-- Studies only; its rowid is studies.position.
CREATE VIRTUAL TABLE study_words USING fts5 (
    text, status, recipe, formula, functional, machine,
    tokenize = "unicode61 tokenchars '_'"
);
