-- Times are Unix seconds. Columns that hold a list or a record are JSON.

CREATE TABLE tables (
    id INTEGER PRIMARY KEY,
    game TEXT NOT NULL,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    creator_id INTEGER,
    size INTEGER NOT NULL,
    pace TEXT NOT NULL,
    options TEXT NOT NULL,
    status TEXT NOT NULL,
    turn INTEGER NOT NULL,
    opened_at REAL NOT NULL,
    started_at REAL,
    closed_at REAL,
    idle_since REAL,
    parked TEXT,
    former_channels TEXT NOT NULL,
    votes TEXT NOT NULL,
    wake_at REAL
) STRICT;
CREATE INDEX tables_by_channel ON tables (channel_id, id);
CREATE UNIQUE INDEX one_game_per_channel ON tables (channel_id) WHERE closed_at IS NULL;
CREATE INDEX open_tables_by_guild ON tables (guild_id) WHERE closed_at IS NULL;
CREATE INDEX tables_by_wake ON tables (wake_at) WHERE wake_at IS NOT NULL;

CREATE TABLE seats (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    user_id INTEGER,
    name TEXT NOT NULL,
    computer TEXT,
    owner_id INTEGER,
    held INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    draft TEXT NOT NULL,
    call TEXT,
    note TEXT NOT NULL,
    preferences TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_user ON seats (user_id) WHERE user_id IS NOT NULL;
CREATE INDEX seats_by_owner ON seats (owner_id) WHERE owner_id IS NOT NULL;
CREATE INDEX awaited_computers ON seats (table_id) WHERE computer IS NOT NULL AND call IS NOT NULL;

CREATE TABLE setups (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    setup TEXT NOT NULL
) STRICT;

CREATE TABLE turns (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    round INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    user_id INTEGER,
    steps TEXT NOT NULL,
    events TEXT NOT NULL,
    reveals INTEGER NOT NULL,
    asked_at REAL,
    played_at REAL NOT NULL,
    PRIMARY KEY (table_id, number)
) STRICT;
CREATE INDEX turns_by_user ON turns (user_id, table_id) WHERE user_id IS NOT NULL;

-- The state after a turn; turn 0 is the opening.
CREATE TABLE snapshots (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    turn INTEGER NOT NULL,
    round INTEGER NOT NULL,
    opens_round INTEGER NOT NULL,
    version INTEGER NOT NULL,
    state TEXT NOT NULL,
    checksum INTEGER NOT NULL,
    PRIMARY KEY (table_id, turn)
) STRICT;

CREATE TABLE outbox (
    id INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    kind TEXT NOT NULL,
    first_turn INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    calls TEXT NOT NULL,
    about TEXT NOT NULL,
    nonce TEXT NOT NULL,
    held INTEGER NOT NULL,
    attempted_at REAL
) STRICT;
CREATE INDEX outbox_by_table ON outbox (table_id, id);

CREATE TABLE lobby_messages (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    message_id INTEGER NOT NULL
) STRICT;

CREATE TABLE watchers (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (table_id, user_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE results (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    score REAL NOT NULL,
    won INTEGER NOT NULL,
    rating REAL NOT NULL,
    rating_change REAL,
    PRIMARY KEY (table_id, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX results_by_guild ON results (guild_id, game, user_id);

-- Quiet hours are minutes after midnight in the person's zone.
CREATE TABLE people (
    user_id INTEGER PRIMARY KEY,
    zone TEXT,
    quiet_from INTEGER,
    quiet_until INTEGER,
    away_until REAL,
    direct TEXT NOT NULL
) STRICT;

-- A server with no rows here may open tables anywhere.
CREATE TABLE allowed_channels (
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, channel_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE outages (
    began_at REAL NOT NULL,
    ended_at REAL NOT NULL
) STRICT;

CREATE TABLE facts (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;
