import errno
import json
import os
from pathlib import Path

import pytest
from packs import played, rigged

from rummy_desktop.engine import Deal, parse_cards
from rummy_desktop.engine.message import RummyError
from rummy_desktop.storage.files import read_deal, write_deal
from rummy_desktop.storage.saved_deal import SavedDeal

DEAL = played(rigged(), "pile", "discard 8H", "stock")
RECORD = {key: SavedDeal(DEAL, "strong").record()[key] for key in ("format", "pack", "moves")}
TEXT = json.dumps(RECORD, indent=1)


def changed(**keys):
    return json.dumps(RECORD | keys, ensure_ascii=False).encode()


def test_a_saved_deal_opens_the_same(tmp_path):
    saved = SavedDeal(played(Deal.numbered(9), "stock"), "expert", (parse_cards("AS 2S"),))
    write_deal(path := tmp_path / "我的牌局.rummy", saved)
    again = read_deal(path)
    assert (again.deal, again.deal.number, again.level) == (saved.deal, 9, "expert")
    assert (again.groups, again.practice) == (saved.groups, True)


def test_the_format_1_file_still_opens():
    saved = read_deal(Path(__file__).parents[1] / "data/format-1.rummy")
    assert (saved.deal.number, saved.level, len(saved.deal.moves)) == (42, "strong", 5)
    assert (saved.deal.moves[-1].action, len(saved.groups)) == ("pile", 2)


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.replace("\n", "\r\n").encode() + b"\r\n\r\n",
        TEXT.lower().encode(),
        TEXT.replace(" 7D ", "\r\n7D ").encode(),
        changed(note="好牌", level=7, groups=[1, None], number="x"),
        changed(number=5, groups="none"),
    ],
    ids=["mark", "utf-16", "crlf", "lower case", "wrapped", "extra keys", "wrong number"],
)
def test_a_file_as_people_save_it_opens_the_same(tmp_path, data):
    (path := tmp_path / "a.rummy").write_bytes(data)
    saved = read_deal(path)
    assert (saved.deal, saved.deal.number, saved.level) == (DEAL, None, "casual")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (TEXT[:200].encode(), "cut short at line 3"),
        (b"\x89PNG\xff\xfe\xfa", "not UTF-8"),
        (b"[]", "not a saved deal"),
        (b"[" * 100_000, "not a saved deal"),
        (TEXT.encode() + b" " * 1_000_000, "over 1 MB"),
        (changed(format=3), r"newer version of the game \(format 3\)"),
        (changed(moves=["pile"] * 5001), "5001 moves, and the limit is 5000"),
        (changed(format=0), "no format 0"),
        (changed(format=True), '"format" entry'),
        (changed(moves="stock"), '"moves" entry'),
        (changed(pack="AS 2S"), "106 cards, not 2"),
        (changed(pack="ZZ"), "'ZZ' is not a card"),
        (changed(moves=["pile", "discard KC"]), r"Move 2 \(discard KC\).*just taken"),
        (changed(moves=["stock", None]), r"Move 2 \(None\).*not a move"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_gets_one_line_that_names_the_cause(tmp_path, data, cause):
    (path := tmp_path / "bad.rummy").write_bytes(data)
    with pytest.raises(RummyError, match=f"^bad.rummy cannot be opened. .*{cause}.*$"):
        read_deal(path)


def test_save_refuses_what_open_would(tmp_path):
    deal = rigged()
    while len(deal.events) < 5000:
        deal = played(deal, "pile")
        deal = deal.play(deal.legal_moves()[0])
    write_deal(path := tmp_path / "long.rummy", SavedDeal(deal, "casual"))
    with pytest.raises(RummyError, match=r"long\.rummy cannot be saved\. It has 5001 moves"):
        write_deal(path, SavedDeal(played(deal, "pile"), "casual"))
    assert read_deal(path).deal == deal


def test_a_missing_file_and_a_missing_folder(tmp_path):
    with pytest.raises(RummyError, match="no such file"):
        read_deal(tmp_path / "gone.rummy")
    with pytest.raises(RummyError, match="not a file"):
        read_deal(tmp_path)
    with pytest.raises(RummyError, match=r"a\.rummy cannot be saved"):
        write_deal(tmp_path / "gone" / "a.rummy", SavedDeal(DEAL, "casual"))


def test_a_failed_save_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    write_deal(path := tmp_path / "a.rummy", SavedDeal(DEAL, "casual"))
    before = path.read_bytes()

    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(RummyError, match=r"cannot be saved\. No space left"):
        write_deal(path, SavedDeal(Deal.numbered(1), "casual"))
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (before, [path])


@pytest.mark.skipif(os.name != "posix", reason="needs links and POSIX permissions")
def test_saving_again_keeps_a_link_and_the_files_permissions(tmp_path):
    (path := tmp_path / "a.rummy").touch(0o600)
    (link := tmp_path / "link.rummy").symlink_to(path)
    write_deal(link, SavedDeal(DEAL, "casual"))
    assert (read_deal(path).deal, path.stat().st_mode & 0o777) == (DEAL, 0o600)


@pytest.mark.skipif(os.name != "posix", reason="needs a named pipe")
def test_a_pipe_is_refused_without_waiting_on_it(tmp_path):
    os.mkfifo(pipe := tmp_path / "a.rummy")
    for use in (read_deal, lambda path: write_deal(path, SavedDeal(DEAL, "casual"))):
        with pytest.raises(RummyError, match="not a file"):
            use(pipe)
