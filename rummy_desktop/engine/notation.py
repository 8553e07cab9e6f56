"""The ways in which people type cards, turned into the names that the game writes."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby

RANK_NAMES = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
JOKER_NAME = "JK"

_RANK_WORDS = "ACE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN JACK QUEEN KING"
_SUIT_SPELLINGS = {
    "S": "S ♠ ♤ SPADE SPADES 黑桃",
    "H": "H ♥ ♡ ❤ HEART HEARTS 红桃 红心 紅桃 紅心",
    "C": "C ♣ ♧ CLUB CLUBS 梅花 草花",
    "D": "D ♦ ♢ DIAMOND DIAMONDS 方块 方片 方塊",
}
_JOKER_SPELLINGS = "JK JKR JOKER 🃏 王 大王 小王 鬼 大鬼 小鬼"

_RANKS = {name: name for name in RANK_NAMES} | {"T": "10"}
_RANKS |= zip(_RANK_WORDS.split(), RANK_NAMES, strict=True)
_SUITS = {typed: suit for suit, all_of in _SUIT_SPELLINGS.items() for typed in all_of.split()}
_KINDS = (
    dict.fromkeys(_RANKS, "r")
    | dict.fromkeys(_SUITS, "s")
    | dict.fromkeys(_JOKER_SPELLINGS.split(), "j")
)
# An English rank or suit touches no other letter, or "kings" would be the king of spades.
_TOKEN = "|".join(
    f"(?<![A-Z]){typed}(?![A-Z])" if len(typed) > 2 and _KINDS[typed] != "j" else typed
    for typed in sorted(_KINDS, key=len, reverse=True)
)
_SEPARATORS = r"""[,;、。.·•/\\|+&()\[\]{}<>【】〔〕「」『』《》"'“”‘’]"""
_DASH = "[-‐‒–—―−]+"
_EMOJI_SELECTORS = str.maketrans("", "", "\ufe0e\ufe0f")


class Unreadable(ValueError):
    """Carries the piece of text that has no reading, or more than one."""


def rank_name(text: str) -> str | None:
    return _RANKS.get(_plain(text).strip().upper())


def card_names(text: str) -> list[str]:
    names = []
    for phrase in re.split(_SEPARATORS, _plain(text)):
        for word in phrase.split():
            if _looks_like_range(word):
                raise Unreadable(word)
        for part in re.split(_DASH, phrase):
            for piece in _pieces(part):
                if not (read := _read(piece)):
                    raise Unreadable(piece)
                names += read
    return names


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_EMOJI_SELECTORS)


def _tokens(piece: str) -> list[str]:
    """Ranks, suits and jokers, with any other character as a token of its own."""
    return re.findall(rf"{_TOKEN}|\S", piece.upper())


def _shape(tokens: Sequence[str]) -> str:
    """A letter for each token: r for a rank, s for a suit, j for a joker."""
    return "".join(_KINDS.get(token, "?") for token in tokens)


def _pieces(part: str) -> Iterator[str]:
    """The words, with neighbours that are only ranks or only a suit kept together: 4 ♠."""
    words = re.sub(r"(?i)(?<=\w\s)of(?=\s+\S)|:", " ", part).split()
    for halves, run in groupby(words, lambda w: bool(re.fullmatch("r+|s", _shape(_tokens(w))))):
        neighbours = list(run)
        yield from [" ".join(neighbours)] if halves else neighbours


def _read(piece: str) -> list[str] | None:
    tokens = _tokens(piece)
    if JOKER_NAME in tokens:
        as_ranks = [rank for t in tokens for rank in (("J", "K") if t == JOKER_NAME else (t,))]
        if _sharing_suits(as_ranks):
            return None
    return _one_by_one(tokens) or _sharing_suits(tokens)


def _one_by_one(tokens: Sequence[str]) -> list[str] | None:
    """Each card with its own suit, all on the same side: 4♠5♠ or ♠4♠5."""
    shape = _shape(tokens)
    return _named(tokens) if re.fullmatch("(rs|j)+|(sr|j)+", shape) else None


def _sharing_suits(tokens: Sequence[str]) -> list[str] | None:
    """Each suit once, for all of its ranks: ♠456♥9 or 456♠9♥."""
    suits = [_SUITS[token] for token in tokens if token in _SUITS]
    if len(set(suits)) < len(suits):
        return None
    # A suit's letter among ranks' letters is more often a word or a slip than a run.
    lettered = any(token in _SUIT_SPELLINGS for token in tokens)
    if lettered and not all(token.isdigit() for token in tokens if token in _RANKS):
        return None
    return _named(tokens) if re.fullmatch("(r+s|j)+|(sr+|j)+", _shape(tokens)) else None


def _named(tokens: Sequence[str]) -> list[str]:
    shape, names = _shape(tokens), []
    for match in re.finditer("j|sr+" if shape.lstrip("j").startswith("s") else "j|r+s", shape):
        group = tokens[match.start() : match.end()]
        suit = "".join(_SUITS.get(token, "") for token in group)
        names += [_RANKS[token] + suit for token in group if token in _RANKS] or [JOKER_NAME]
    return names


def _looks_like_range(word: str) -> bool:
    """Whether it is like 4S-6S, which may or may not take in the 5S."""
    ends = re.split(_DASH, word)
    if len(ends) != 2:
        return False
    match [_read(end) for end in ends]:
        case [[first], [last]] if first[-1] == last[-1] and first != JOKER_NAME:
            gap = abs(RANK_NAMES.index(first[:-1]) - RANK_NAMES.index(last[:-1]))
            return gap > 1 and (first[:-1], last[:-1]) != ("K", "A")
    return False
