-- Format 1 of a master's leaderboards. `PRAGMA user_version` holds the number.

CREATE TABLE players (
  id INTEGER PRIMARY KEY,
  key BLOB NOT NULL UNIQUE,
  name TEXT NOT NULL,
  named_at_ms INTEGER NOT NULL,
  -- Glicko. They are null until the first rated race.
  skill REAL,
  deviation REAL,
  races INTEGER
) STRICT;

-- The boards, whose `about` is JSON, and one row for the ratings.
CREATE TABLE boards (
  id INTEGER PRIMARY KEY,
  key TEXT NOT NULL UNIQUE,
  about TEXT
) STRICT;
INSERT INTO boards (key) VALUES ('ratings');

-- A value is a lap's milliseconds, or 60000 less a rating, so lower is better.
CREATE TABLE entries (
  board INTEGER NOT NULL REFERENCES boards ON DELETE CASCADE,
  player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  value INTEGER NOT NULL,
  at_ms INTEGER NOT NULL,
  PRIMARY KEY (player, board)
) STRICT, WITHOUT ROWID;
CREATE INDEX entries_in_order ON entries (board, value, at_ms);

-- How many entries have each `value >> shift`. Counting rows would make a rank slower with every driver; this makes
-- it a sum of at most 255 rows for each shift. The triggers keep it right.
CREATE TABLE counts (
  board INTEGER NOT NULL,
  shift INTEGER NOT NULL,
  bucket INTEGER NOT NULL,
  entries INTEGER NOT NULL,
  PRIMARY KEY (board, shift, bucket)
) STRICT, WITHOUT ROWID;
CREATE TABLE shifts (shift INTEGER PRIMARY KEY) STRICT;
INSERT INTO shifts VALUES (0), (8), (16), (24);

CREATE TRIGGER count_new AFTER INSERT ON entries BEGIN
  INSERT INTO counts SELECT new.board, shift, new.value >> shift, 1 FROM shifts WHERE true
    ON CONFLICT DO UPDATE SET entries = entries + 1;
END;
CREATE TRIGGER count_changed AFTER UPDATE ON entries BEGIN
  INSERT INTO counts SELECT old.board, shift, old.value >> shift, 0 FROM shifts WHERE true
    ON CONFLICT DO UPDATE SET entries = entries - 1;
  INSERT INTO counts SELECT new.board, shift, new.value >> shift, 1 FROM shifts WHERE true
    ON CONFLICT DO UPDATE SET entries = entries + 1;
END;
CREATE TRIGGER count_deleted AFTER DELETE ON entries BEGIN
  INSERT INTO counts SELECT old.board, shift, old.value >> shift, 0 FROM shifts WHERE true
    ON CONFLICT DO UPDATE SET entries = entries - 1;
END;

-- Of each board's fastest lap that came with one.
CREATE TABLE ghosts (
  board INTEGER PRIMARY KEY REFERENCES boards ON DELETE CASCADE,
  player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  time_ms INTEGER NOT NULL,
  bytes BLOB NOT NULL
) STRICT;

-- Those that have been rated.
CREATE TABLE races (id TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
