-- Run format 1. docs/run-format.md describes it. A change here needs a new format number and a migration.

-- Every answer ever received, under a digest of all that decided it. Nothing is deleted from here.
CREATE TABLE calls (
    key TEXT PRIMARY KEY, model TEXT NOT NULL, kind TEXT NOT NULL, status TEXT NOT NULL,
    served TEXT NOT NULL, detail TEXT NOT NULL,
    input_tokens INTEGER, output_tokens INTEGER, cached_tokens INTEGER, cache_written_tokens INTEGER,
    cost REAL, attempts INTEGER NOT NULL, batched INTEGER NOT NULL, at REAL NOT NULL
);
-- The bulky part of a call, kept apart so that counting calls does not read it. `request` is zlib JSON.
CREATE TABLE exchanges (key TEXT PRIMARY KEY, request BLOB NOT NULL, text TEXT NOT NULL, reasoning TEXT NOT NULL);

-- The results of the study as it now stands. They can be rebuilt from the calls.
CREATE TABLE scenarios (id TEXT PRIMARY KEY, scenario TEXT NOT NULL);
CREATE TABLE episodes (
    key TEXT PRIMARY KEY, actor TEXT NOT NULL, scenario TEXT NOT NULL, condition TEXT NOT NULL,
    replicate INTEGER NOT NULL, done INTEGER NOT NULL, utterances TEXT NOT NULL
);
CREATE TABLE judges (key TEXT PRIMARY KEY, perspective TEXT NOT NULL, name TEXT NOT NULL, persona TEXT NOT NULL);
CREATE TABLE verdicts (
    episode TEXT NOT NULL, position INTEGER NOT NULL, judge TEXT NOT NULL,
    status TEXT NOT NULL, labels TEXT NOT NULL, calls TEXT NOT NULL, problem TEXT NOT NULL,
    PRIMARY KEY (episode, position, judge)
) WITHOUT ROWID;

-- Labels made outside the program. One counts only while `content` matches the conversation in the run.
CREATE TABLE imported (
    perspective TEXT NOT NULL, judge TEXT NOT NULL,
    actor TEXT NOT NULL, scenario TEXT NOT NULL, condition TEXT NOT NULL, replicate INTEGER NOT NULL,
    turn INTEGER NOT NULL, sentence INTEGER NOT NULL, content TEXT NOT NULL,
    status TEXT NOT NULL, traits TEXT NOT NULL, why TEXT NOT NULL, weight REAL,
    PRIMARY KEY (perspective, judge, actor, scenario, condition, replicate, turn, sentence, content)
) WITHOUT ROWID;

-- Submitted batches. `id` is null while the submission is under way, and `keys` is emptied once collected.
CREATE TABLE batches (tag TEXT PRIMARY KEY, model TEXT NOT NULL, id TEXT, keys TEXT NOT NULL, at REAL NOT NULL);
