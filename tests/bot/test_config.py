import logging
from pathlib import Path

import pytest

from bot import config
from tests.promises import offer

EXAMPLE = Path(__file__).parents[2] / ".env.example"


@pytest.fixture(autouse=True)
def bare_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("DISCORD_TOKEN", "TZOLKIN_DATABASE", "TZOLKIN_LOG_LEVEL"):
        monkeypatch.delenv(name, raising=False)


def test_the_example_file_needs_only_a_token(tmp_path):
    (tmp_path / ".env").write_text(
        EXAMPLE.read_text().replace("DISCORD_TOKEN=", "DISCORD_TOKEN=a.b")
    )
    settings = config.load()
    assert (settings.token, settings.log_level) == ("a.b", logging.INFO)
    assert settings.database.parts[-2:] == ("tzolkin-bot", "tzolkin.sqlite3")


def test_the_environment_wins_over_the_file(tmp_path, monkeypatch):
    (tmp_path / ".env").write_text(
        "DISCORD_TOKEN=file\nTZOLKIN_DATABASE=~/x.db\nTZOLKIN_LOG_LEVEL=debug"
    )
    monkeypatch.setenv("DISCORD_TOKEN", "environment")
    assert config.load()[:3] == ("environment", Path.home() / "x.db", logging.DEBUG)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line", ['DISCORD_TOKEN = "a.b" ', "export DISCORD_TOKEN='Bot a.b'"])
def test_the_file_is_read_as_people_save_it(tmp_path, encoding, line):
    (tmp_path / ".env").write_text(f"{line}\n", encoding=encoding, newline="\r\n")
    assert config.load().token == "a.b"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("DISCORD_TOKEN=", "not set"),
        ("DISCORD_TOKN=a", "DISCORD_TOKN is not a setting. The nearest is DISCORD_TOKEN"),
        ("DISCORD_TOKEN=“a.b”", "odd characters"),
        ("DISCORD_TOKEN=a\nTZOLKIN_LOG_LEVEL=loud", "Use one of DEBUG"),
        (
            'DISCORD_TOKEN=a\nTZOLKIN_DATABASE="C:\\temp\\new.db"',
            r"TZOLKIN_DATABASE is 'C:\\temp.*control",
        ),
        (
            "DISCORD_TOKEN=a\nTZOLKIN_DATABASE=~no-such-user/x.db",
            "no-such-user/x.db', which is unusable",
        ),
        ("DISCORD_TOKEN=a\nTZOLKIN_DATABASE=.env/x.db", "unusable: Not a directory"),
        (f"DISCORD_TOKEN=a\nTZOLKIN_DATABASE={'x' * 300}", "unusable: File name too long"),
        ("# Mine\n\nDISCORD_TOKEN: a.b", r"line 3 of .*\.env \(DISCORD_TOKEN\)\. Write"),
        ('DISCORD_TOKEN=a\nTZOLKIN_DATABASE="x.db', "line 2 of"),
        ("the.token.alone", r"line 1 of \S+\. Write"),
    ],
)
def test_a_bad_setting_is_named(tmp_path, text, reason):
    (tmp_path / ".env").write_text(text, encoding="utf-8")
    with pytest.raises(config.BadSettings, match=reason):
        config.load()


@pytest.mark.parametrize("url", ["example.org/docs", "https://example.org/my docs"])
def test_a_docs_address_that_discord_would_not_link_is_refused_by_name(monkeypatch, url):
    monkeypatch.setenv("DISCORD_TOKEN", "a")
    assert config.load().docs_url == ""
    monkeypatch.setenv("TZOLKIN_DOCS_URL", "https://example.org/docs/")
    assert config.load().docs_url == "https://example.org/docs"
    monkeypatch.setenv("TZOLKIN_DOCS_URL", url)
    with pytest.raises(config.BadSettings, match=r"TZOLKIN_DOCS_URL .* starting with https://"):
        config.load()


def test_alerts_are_off_until_asked_for(tmp_path, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "a")
    assert not config.load().alerts_owner
    (tmp_path / ".env").write_text("TZOLKIN_ALERT_OWNER=Yes")
    assert config.load().alerts_owner
    (tmp_path / ".env").write_text("TZOLKIN_ALERT_OWNER=@me")
    with pytest.raises(config.BadSettings, match="Use true or false"):
        config.load()


@pytest.mark.parametrize(
    "name",
    [
        "TZOLKIN_DATABSE",
        "TZOLKIN_DB",
        "TZOLKIN_DATABASE_PATH",
        "TZOLKN_DATABASE",
        "tzolkin_database",
    ],
)
def test_a_misspelt_database_setting_does_not_open_the_default_file(tmp_path, name):
    (tmp_path / ".env").write_text(f"{name}=encrypted/games")
    with pytest.raises(config.BadSettings, match=f"{name} .* nearest is TZOLKIN_DATABASE"):
        config.database()


def test_any_other_unknown_setting_is_named_with_the_nearest_and_stops_nothing(tmp_path):
    (tmp_path / ".env").write_text(
        "DISCORD_TOKEN=a\nTZOLKIN_LOGLEVEL=debug\nTZOLKIN_ALERTS=1\nTZ=UTC"
    )
    assert config.load().warnings == [
        "TZOLKIN_LOGLEVEL is not a setting. The nearest is TZOLKIN_LOG_LEVEL.",
        "TZOLKIN_ALERTS is not a setting. The nearest is TZOLKIN_ALERT_OWNER.",
    ]
    assert config.load().token == "a"


def test_the_example_file_has_every_setting():
    assert set(offer.settings()) == set(config._NAMES)
