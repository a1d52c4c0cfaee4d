-- Times are Unix seconds. Drafts, options, events, states and ballots are JSON.

CREATE TABLE tables (
    id INTEGER PRIMARY KEY,
    game TEXT NOT NULL,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    creator_id INTEGER NOT NULL,
    size INTEGER NOT NULL,
    pace TEXT NOT NULL,
    options TEXT NOT NULL,
    status TEXT NOT NULL,
    turn INTEGER NOT NULL,
    opened_at REAL NOT NULL,
    started_at REAL,
    closed_at REAL
) STRICT;
CREATE INDEX tables_by_channel ON tables (channel_id, id);
CREATE UNIQUE INDEX one_game_per_channel ON tables (channel_id) WHERE closed_at IS NULL;

CREATE TABLE seats (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    held INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    draft TEXT NOT NULL,
    awaited_turn INTEGER,
    asked_at REAL,
    due_at REAL,
    PRIMARY KEY (table_id, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE setups (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    setup TEXT NOT NULL
) STRICT;

CREATE TABLE turns (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    round INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    steps TEXT NOT NULL,
    events TEXT NOT NULL,
    asked_at REAL NOT NULL,
    played_at REAL NOT NULL,
    PRIMARY KEY (table_id, number)
) STRICT;

-- The state after a turn; turn 0 is the opening.
CREATE TABLE snapshots (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    turn INTEGER NOT NULL,
    round INTEGER NOT NULL,
    opens_round INTEGER NOT NULL,
    version INTEGER NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (table_id, turn)
) STRICT;

CREATE TABLE outbox (
    id INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    kind TEXT NOT NULL,
    turn INTEGER NOT NULL,
    nonce TEXT NOT NULL,
    attempted_at REAL,
    sent_at REAL,
    message_id INTEGER
) STRICT;
CREATE INDEX outbox_by_table ON outbox (table_id, id);
CREATE INDEX outbox_unsent ON outbox (table_id, id) WHERE sent_at IS NULL;

CREATE TABLE votes (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    kind TEXT NOT NULL,
    ayes TEXT NOT NULL,
    noes TEXT NOT NULL,
    closes_at REAL NOT NULL,
    PRIMARY KEY (table_id, kind)
) STRICT;

CREATE TABLE timers (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    kind TEXT NOT NULL,
    due_at REAL NOT NULL,
    PRIMARY KEY (table_id, kind)
) STRICT;
CREATE INDEX timers_by_time ON timers (due_at);

CREATE TABLE facts (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;
