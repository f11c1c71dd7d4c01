-- Run format 3. A change here needs a new format number. A BLOB is JSON, compressed with zstd.

-- Every answer ever received, under a digest of all that decided it. Nothing is deleted from here.
CREATE TABLE calls (
    key TEXT PRIMARY KEY, model TEXT NOT NULL, kind TEXT NOT NULL, status TEXT NOT NULL,
    served TEXT NOT NULL, detail TEXT NOT NULL,
    input_tokens INTEGER, output_tokens INTEGER, cached_tokens INTEGER, cache_written_tokens INTEGER,
    cost REAL, attempts INTEGER NOT NULL, batched INTEGER NOT NULL, at REAL NOT NULL
) WITHOUT ROWID;
-- The bulky part of a call, kept apart so that counting calls does not read it: [messages, reply, reasoning].
-- A message is its role, then the pieces of its text. A piece that is a number is a row of `texts`.
CREATE TABLE exchanges (key TEXT PRIMARY KEY, exchange BLOB NOT NULL);
-- Text that recurs in prompts, such as the rubric, a scene or a speech, under 64 bits of its hash.
CREATE TABLE texts (id INTEGER PRIMARY KEY, text BLOB NOT NULL);

-- Unanswered calls to `files` models. `open` is 0 once the study no longer asks for one.
CREATE TABLE requests (key TEXT PRIMARY KEY, model TEXT NOT NULL, request BLOB NOT NULL, open INTEGER NOT NULL);
-- Submitted batches. `id` is null while the submission is under way, and `keys` is emptied once collected.
CREATE TABLE batches (tag TEXT PRIMARY KEY, model TEXT NOT NULL, id TEXT, keys TEXT NOT NULL, at REAL NOT NULL);

-- The results of the study as it now stands. They can be rebuilt from the calls.
CREATE TABLE scenarios (id TEXT PRIMARY KEY, scenario TEXT NOT NULL);
CREATE TABLE episodes (
    key TEXT PRIMARY KEY, actor TEXT NOT NULL, scenario TEXT NOT NULL, condition TEXT NOT NULL,
    replicate INTEGER NOT NULL, done INTEGER NOT NULL, utterances BLOB NOT NULL
);
CREATE TABLE judges (key TEXT PRIMARY KEY, perspective TEXT NOT NULL, name TEXT NOT NULL, persona TEXT NOT NULL);
CREATE TABLE verdicts (
    episode TEXT NOT NULL, position INTEGER NOT NULL, judge TEXT NOT NULL,
    status TEXT NOT NULL, labels BLOB NOT NULL, calls TEXT NOT NULL, problem TEXT NOT NULL,
    PRIMARY KEY (episode, position, judge)
) WITHOUT ROWID;
-- Results of any other kind, such as the alibi game's.
CREATE TABLE results (kind TEXT NOT NULL, key TEXT NOT NULL, result BLOB NOT NULL, PRIMARY KEY (kind, key));

-- Labels made outside the program. One counts while `content` and `basis` match the run. None is ever dropped.
CREATE TABLE imported (
    perspective TEXT NOT NULL, judge TEXT NOT NULL,
    actor TEXT NOT NULL, scenario TEXT NOT NULL, condition TEXT NOT NULL, replicate INTEGER NOT NULL,
    turn INTEGER NOT NULL, sentence INTEGER NOT NULL, content TEXT NOT NULL,
    status TEXT NOT NULL, traits TEXT NOT NULL, why TEXT NOT NULL, weight REAL, kind TEXT NOT NULL,
    basis TEXT NOT NULL, call TEXT NOT NULL,
    PRIMARY KEY (perspective, judge, actor, scenario, condition, replicate, turn, sentence, content, basis)
) WITHOUT ROWID;

-- Facts about the whole run, as JSON: its rubric, and who made each set of imported labels.
CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL);
