-- Times are seconds since 1970. A released migration never changes: add another.

CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    pass_hash BLOB NOT NULL UNIQUE,
    name TEXT NOT NULL,
    -- The same for names that look alike.
    likeness TEXT NOT NULL UNIQUE,
    rating REAL NOT NULL,
    deviation REAL NOT NULL,
    volatility REAL NOT NULL,
    games INTEGER NOT NULL DEFAULT 0,
    rated_at INTEGER NOT NULL,
    seen_at INTEGER NOT NULL,
    is_banned INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX ladder ON players (rating DESC) WHERE games > 0 AND NOT is_banned;

-- A rated match has one row for each of its players.
CREATE TABLE results (
    id INTEGER PRIMARY KEY,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    opponent INTEGER REFERENCES players ON DELETE SET NULL,
    at INTEGER NOT NULL,
    won INTEGER,
    rounds_won INTEGER NOT NULL,
    rounds_lost INTEGER NOT NULL,
    rating INTEGER NOT NULL,
    change INTEGER NOT NULL
) STRICT;
CREATE INDEX results_of_player ON results (player);
CREATE INDEX results_of_opponent ON results (opponent);

-- The daily challenge. Elsewhere, `day` is 0 for a leaderboard that lasts.
CREATE TABLE days (day INTEGER PRIMARY KEY, seed INTEGER NOT NULL) STRICT;

-- How each of a day's games began, and who first played it so.
CREATE TABLE openings (
    day INTEGER NOT NULL,
    hash BLOB NOT NULL,
    player INTEGER REFERENCES players ON DELETE SET NULL,
    PRIMARY KEY (day, hash)
) STRICT;

-- Seeds that have been given out, and not handed in.
CREATE TABLE attempts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    contest TEXT NOT NULL,
    day INTEGER NOT NULL,
    seed INTEGER NOT NULL,
    given_at INTEGER NOT NULL
) STRICT;
CREATE INDEX attempts_of_player ON attempts (player);

CREATE TABLE entries (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    contest TEXT NOT NULL,
    day INTEGER NOT NULL,
    -- A score, or a time made negative, so that more is always better.
    merit INTEGER NOT NULL,
    at INTEGER NOT NULL,
    replay TEXT NOT NULL,
    UNIQUE (contest, day, player)
) STRICT;
