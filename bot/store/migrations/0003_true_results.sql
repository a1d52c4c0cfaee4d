ALTER TABLE tables ADD COLUMN why_unrated TEXT NOT NULL DEFAULT '';
ALTER TABLE tables ADD COLUMN was_advised INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN is_advised INTEGER NOT NULL DEFAULT 0;

-- A game that started unrated has Suggest, so any other lost its rating to an export.
UPDATE tables SET why_unrated = 'exposed'
WHERE NOT rated AND NOT has_suggest AND started_at IS NOT NULL;

UPDATE seats SET is_advised = 1 WHERE instr(call, '"advice"') OR instr(paused_call, '"advice"');
UPDATE tables SET was_advised = 1 WHERE has_suggest AND (
    instr(ending, '"advice"')
    OR EXISTS (SELECT 1 FROM seats WHERE table_id = id AND is_advised)
    OR EXISTS (SELECT 1 FROM turns WHERE table_id = id AND advised));

-- What each person last typed in a channel, as hashes, so that a second copy of it does nothing.
CREATE TABLE last_commands (
    user_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    meanings TEXT NOT NULL,
    sent_at REAL NOT NULL,
    PRIMARY KEY (user_id, channel_id)
) STRICT, WITHOUT ROWID;

-- What each person last chose on the New table card.
CREATE TABLE last_tables (
    user_id INTEGER PRIMARY KEY,
    request TEXT NOT NULL
) STRICT;

-- Format 2's verdicts were never checked, so each review is worked out again when it is opened.
DELETE FROM reviews;

-- The moves that a person is trying out, from the position after a turn of a game.
CREATE TABLE what_ifs (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    line TEXT NOT NULL,
    PRIMARY KEY (table_id, user_id, turn)
) STRICT, WITHOUT ROWID;

-- The same, as they were when someone shared them. The button on the post carries the mark.
CREATE TABLE shared_lines (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    turn INTEGER NOT NULL,
    mark INTEGER NOT NULL,
    line TEXT NOT NULL,
    PRIMARY KEY (table_id, turn, mark)
) STRICT, WITHOUT ROWID;

ALTER TABLE tables ADD COLUMN has_bank INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN overtime REAL NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN excused REAL NOT NULL DEFAULT 0;

ALTER TABLE tables ADD COLUMN language TEXT NOT NULL DEFAULT 'en';
ALTER TABLE boards ADD COLUMN language TEXT NOT NULL DEFAULT 'en';

-- The language of each person's Discord when last seen, and the one that they chose instead.
CREATE TABLE languages (
    user_id INTEGER PRIMARY KEY,
    seen TEXT NOT NULL DEFAULT 'en',
    chosen TEXT
) STRICT;

-- The language that an admin has chosen for a server's new tables and seasons, and its board.
CREATE TABLE server_languages (
    guild_id INTEGER PRIMARY KEY,
    language TEXT NOT NULL
) STRICT;
