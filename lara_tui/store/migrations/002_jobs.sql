CREATE TABLE approvals (
    id TEXT PRIMARY KEY,
    digest TEXT NOT NULL,
    given REAL NOT NULL
);

CREATE TABLE attempts (
    id TEXT PRIMARY KEY,
    approval_id TEXT NOT NULL UNIQUE REFERENCES approvals (id),
    study_id TEXT NOT NULL,
    machine TEXT NOT NULL,
    workflow_hash TEXT NOT NULL,
    live INTEGER NOT NULL DEFAULT 1,
    cancel_wanted INTEGER NOT NULL DEFAULT 0,
    attempt TEXT NOT NULL,
    dispatch TEXT NOT NULL
);
CREATE INDEX attempts_by_study ON attempts (study_id);
CREATE UNIQUE INDEX one_live_attempt_per_study ON attempts (study_id) WHERE live;
CREATE UNIQUE INDEX one_live_attempt_per_workflow ON attempts (workflow_hash, machine) WHERE live;

-- Apart from attempts, because it holds the staged files and attempts are rewritten often.
CREATE TABLE submissions (
    attempt_id TEXT PRIMARY KEY REFERENCES attempts (id),
    submission TEXT NOT NULL
);

CREATE TABLE run_requests (
    study_id TEXT PRIMARY KEY
);

-- The latest answer to a question that must not be put to a machine too often.
CREATE TABLE answers (
    question TEXT PRIMARY KEY,
    asked REAL NOT NULL,
    answer TEXT NOT NULL DEFAULT ''
);

CREATE TABLE audit (
    time TEXT NOT NULL,
    event TEXT NOT NULL,
    study_id TEXT NOT NULL,
    attempt_id TEXT NOT NULL,
    actor TEXT NOT NULL,
    detail TEXT NOT NULL
);
