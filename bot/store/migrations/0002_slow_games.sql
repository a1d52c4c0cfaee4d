ALTER TABLE tables ADD COLUMN arrival INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN rated INTEGER NOT NULL DEFAULT 1;
ALTER TABLE tables ADD COLUMN retry_at REAL;
ALTER TABLE tables ADD COLUMN relayed TEXT NOT NULL DEFAULT '';
ALTER TABLE tables ADD COLUMN unheard TEXT NOT NULL DEFAULT '[]';
ALTER TABLE tables ADD COLUMN handovers TEXT NOT NULL DEFAULT '[]';
ALTER TABLE tables ADD COLUMN ending TEXT;
ALTER TABLE tables ADD COLUMN has_suggest INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN is_lesson INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN name TEXT NOT NULL DEFAULT '';
ALTER TABLE tables ADD COLUMN is_organised INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN in_order INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN season_id INTEGER;
ALTER TABLE seats ADD COLUMN paused_call TEXT;
ALTER TABLE seats ADD COLUMN plan TEXT NOT NULL DEFAULT '{}';
ALTER TABLE seats ADD COLUMN marks TEXT NOT NULL DEFAULT '{}';
ALTER TABLE results ADD COLUMN name TEXT NOT NULL DEFAULT '';
ALTER TABLE results ADD COLUMN cut_short INTEGER NOT NULL DEFAULT 0;

CREATE INDEX tables_to_retry ON tables (guild_id) WHERE retry_at IS NOT NULL;
CREATE INDEX tables_owing_pings ON tables (id) WHERE unheard != '[]';
CREATE INDEX finished_tables ON tables (guild_id, closed_at) WHERE status = 'finished';
CREATE INDEX organised_lobbies ON tables (creator_id) WHERE is_organised AND status = 'lobby';
CREATE INDEX watchers_by_user ON watchers (user_id);

-- The sums of results, so that a leaderboard takes no longer as the years go by.
CREATE TABLE careers (
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    rating_change REAL NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    -- These three leave out games that were cut short.
    whole_games INTEGER NOT NULL,
    points REAL NOT NULL,
    best REAL,
    PRIMARY KEY (guild_id, game, user_id)
) STRICT, WITHOUT ROWID;
INSERT INTO careers
    SELECT guild_id, game, user_id, total(rating_change), count(*), sum(won), count(*),
           total(score), max(score)
    FROM results GROUP BY guild_id, game, user_id;
CREATE TRIGGER adding_a_result AFTER INSERT ON results BEGIN
    INSERT INTO careers VALUES (
        new.guild_id, new.game, new.user_id, coalesce(new.rating_change, 0), 1, new.won,
        NOT new.cut_short, iif(new.cut_short, 0, new.score), iif(new.cut_short, NULL, new.score))
    ON CONFLICT DO UPDATE SET
        rating_change = rating_change + excluded.rating_change,
        games = games + 1,
        wins = wins + excluded.wins,
        whole_games = whole_games + excluded.whole_games,
        points = points + excluded.points,
        best = coalesce(max(best, excluded.best), best, excluded.best);
END;

CREATE TABLE threads (
    id INTEGER PRIMARY KEY,
    parent_id INTEGER,
    is_private INTEGER NOT NULL
) STRICT;
CREATE INDEX threads_by_parent ON threads (parent_id);

-- The message that lists a server's open tables.
CREATE TABLE boards (
    guild_id INTEGER PRIMARY KEY,
    channel_id INTEGER NOT NULL,
    has_results INTEGER NOT NULL,
    role_id INTEGER,
    nonce TEXT NOT NULL,
    message_id INTEGER,
    attempted_at REAL,
    shown TEXT NOT NULL,
    edited_at REAL NOT NULL,
    pinged_at REAL NOT NULL
) STRICT;

-- A season is busy until it is over and owes its channel nothing.
CREATE TABLE seasons (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    is_busy INTEGER NOT NULL,
    record TEXT NOT NULL
) STRICT;
CREATE INDEX seasons_by_guild ON seasons (guild_id, is_busy, id);

-- So that each can keep a tally.
CREATE TABLE vote_posts (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    vote_id TEXT NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    PRIMARY KEY (table_id, vote_id)
) STRICT, WITHOUT ROWID;

-- The seats that the channel was last told were in the lead.
CREATE TABLE leaders (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    seats TEXT NOT NULL
) STRICT;

-- The ideas that a guided game has taught, each with its seat's revision then.
CREATE TABLE lessons (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    idea TEXT NOT NULL,
    revision INTEGER NOT NULL,
    PRIMARY KEY (table_id, idea)
) STRICT, WITHOUT ROWID;

CREATE TABLE reviews (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    verdicts BLOB NOT NULL,
    is_done INTEGER NOT NULL
) STRICT;
CREATE INDEX unfinished_reviews ON reviews (table_id) WHERE NOT is_done;

-- Format 1 did not record who sat at the start, so this takes running games that show one person.
UPDATE tables SET has_suggest = 1 WHERE started_at IS NOT NULL AND closed_at IS NULL AND 1 = (
    SELECT count(DISTINCT user_id) FROM (
        SELECT coalesce(user_id, owner_id) AS user_id FROM seats WHERE table_id = tables.id
        UNION SELECT user_id FROM turns WHERE table_id = tables.id));

-- Games that were parked are tried again at the next start.
UPDATE tables SET retry_at = 0 WHERE parked = 'channel';

-- Format 1 kept who played each turn, but a name only for those who still have a seat somewhere
-- in that server.
CREATE TEMP TABLE names AS
    SELECT user_id, guild_id, seats.name, max(id) FROM seats JOIN tables ON id = table_id
    WHERE user_id IS NOT NULL GROUP BY user_id, guild_id;
CREATE INDEX temp.names_by_user ON names (user_id, guild_id);

UPDATE results SET name = coalesce(
    (SELECT name FROM names WHERE user_id = results.user_id AND guild_id = results.guild_id),
    'A former player');

UPDATE tables SET handovers = (
    SELECT json_group_array(json_object(
        'after_turn', number, 'seat', seat,
        'leaver', json_object('user_id', user_id, 'name', coalesce(
            (SELECT name FROM names WHERE user_id = played.user_id AND guild_id = tables.guild_id),
            'A former player'))))
    FROM (
        SELECT turns.number, seat, turns.user_id,
               lead(turns.user_id, 1, seats.user_id) OVER (PARTITION BY seat ORDER BY turns.number) AS next_id
        FROM turns JOIN seats ON seats.table_id = turns.table_id AND seats.number = seat
        WHERE turns.table_id = tables.id ORDER BY turns.number
    ) AS played
    WHERE user_id IS NOT next_id)
WHERE EXISTS (
    SELECT 1 FROM turns JOIN seats ON seats.table_id = turns.table_id AND seats.number = seat
    WHERE turns.table_id = tables.id AND turns.user_id IS NOT seats.user_id);

DROP TABLE names;

-- From here on a BLOB is JSON, compressed by packing.py. repacking.py empties these two tables.
DROP INDEX turns_by_user;
ALTER TABLE turns RENAME TO turns_1;
ALTER TABLE snapshots RENAME TO snapshots_1;

CREATE TABLE turns (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    round INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    user_id INTEGER,
    steps TEXT NOT NULL,
    reveals INTEGER NOT NULL,
    asked_at REAL,
    played_at REAL NOT NULL,
    queued INTEGER NOT NULL DEFAULT 0,
    advised INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (table_id, number)
) STRICT, WITHOUT ROWID;

-- Who has played a turn where, for erasing them. An index of turns would be a sixth of the file.
CREATE TABLE movers (
    user_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    PRIMARY KEY (user_id, table_id)
) STRICT, WITHOUT ROWID;
CREATE TRIGGER noting_a_mover AFTER INSERT ON turns WHEN new.user_id IS NOT NULL BEGIN
    INSERT OR IGNORE INTO movers VALUES (new.user_id, new.table_id);
END;

-- Apart from their turns, so that archiving them frees whole pages.
CREATE TABLE events (
    table_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    events BLOB NOT NULL,
    PRIMARY KEY (table_id, number),
    FOREIGN KEY (table_id, number) REFERENCES turns ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE VIEW turns_with_events AS SELECT * FROM turns LEFT JOIN events USING (table_id, number);
CREATE TRIGGER adding_a_turn INSTEAD OF INSERT ON turns_with_events BEGIN
    INSERT INTO turns VALUES (
        new.table_id, new.number, new.round, new.seat, new.user_id, new.steps, new.reveals,
        new.asked_at, new.played_at, new.queued, new.advised);
    INSERT INTO events VALUES (new.table_id, new.number, new.events);
END;

-- The state after a turn; turn 0 is the opening.
CREATE TABLE snapshots (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    turn INTEGER NOT NULL,
    round INTEGER NOT NULL,
    opens_round INTEGER NOT NULL,
    version INTEGER NOT NULL,
    state BLOB NOT NULL,
    checksum INTEGER NOT NULL,
    PRIMARY KEY (table_id, turn)
) STRICT, WITHOUT ROWID;

CREATE TABLE archives (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    events BLOB NOT NULL,
    snapshots BLOB NOT NULL
) STRICT;
