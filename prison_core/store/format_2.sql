-- What run format 2 adds to format 1. `{temp}` is TEMP when a folder of format 1 is only being read.

-- Facts about the whole run, as JSON: its protocol, its rubric, who made each set of imported labels.
CREATE {temp} TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL);

-- Unanswered calls to `files` models. `request` is zlib JSON; `open` is 0 once the study no longer asks for one.
CREATE {temp} TABLE requests (key TEXT PRIMARY KEY, model TEXT NOT NULL, request BLOB NOT NULL, open INTEGER NOT NULL);

-- Text that opens a message in many prompts, as zlib JSON. A message in `exchanges` names it under "opening".
CREATE {temp} TABLE openings (key TEXT PRIMARY KEY, text BLOB NOT NULL);
