"""Lessons for someone who has never seen rummy. Tests check each move in them against the coach."""

from ..engine.message import Message
from .lesson import Lesson, Position, Step

_MELDS = (
    Step(
        Message(
            "A sequence is three or more cards of one suit in a row. Click 4♥, 5♥ and 6♥, then"
            " press Group."
        ),
        Message("Select just 4♥, 5♥ and 6♥. A second click unselects a card."),
        Message(
            "That is a sequence. It is called pure as it has no wild card: lesson 3 has those."
        ),
        meld="4H 5H 6H",
        position=Position("2S 9S 4H 5H 6H 9C JC QC KC 2D 9D AD 6S", "7C", "10H"),
    ),
    Step(
        Message(
            "A set is three or four cards of one rank, all in different suits. Find the set in"
            " your hand, and group it."
        ),
        Message("Look for one number three times: the nines."),
        Message("That is a set. Sequences and sets are called melds."),
        meld="9S 9C 9D",
    ),
    Step(
        Message(
            "After 10 come J, Q, K and A. The ace may also come before 2. One more meld is in"
            " your hand: group it."
        ),
        Message("Look at the clubs."),
        Message("To win, put all 13 cards in melds. Two must be sequences, and one of those pure."),
        meld="JC QC KC",
    ),
)

_TURNS = (
    Step(
        Message(
            "Each turn, draw one card and discard one. The open card is of no use here, so click"
            " the stock."
        ),
        Message("The stock is the face-down pile."),
        Message("You drew 4♠. With 2♠ and 3♠ it makes a sequence."),
        right="stock",
        position=Position(
            "4H 5H 6H | JC QC KC | KD 6D | 9S 9C 9D | 2S 3S", "7C", "AH", "4S 5S", turns=3
        ),
    ),
    Step(
        Message(
            "You have 14 cards, so one must go. Drag a card that is in no meld onto the open pile."
        ),
        Message("Keep your melds. K♦ and 6♦ are loose."),
        Message("Now it is the computer's turn."),
        right="discard KD, discard 6D",
    ),
    Step(
        Message(
            "The computer threw 5♠. You may take the top open card instead of drawing from the"
            " stock. Does it help?"
        ),
        Message("5♠ follows 2♠ 3♠ 4♠. Click it."),
        Message("It does: 13 of your cards are now in melds."),
        right="pile",
        computers="stock, discard 5S",
    ),
    Step(
        Message("To win, declare: drag the card marked “Win” to the Finish slot."),
        Message("A discard would play on. Use the Finish slot, or press Declare."),
        Message("You win! The loser pays for their loose cards, up to 80 points."),
        right="declare KD, declare 6D",
    ),
)

_WILDS = (
    Step(
        Message(
            "The card left of the stock is an 8, so every 8 is wild: it can stand in for any"
            " card. Group 8♠ with 10♥ and Q♥."
        ),
        Message("Select just 10♥, 8♠ and Q♥."),
        Message("8♠ stands in for J♥. This is a sequence, but not a pure one."),
        meld="10H 8S QH",
        position=Position("3C 4C 5C | 10H QH | 6S 6D | 2H KS 9C JD | 8S JK", "8D", "8H"),
    ),
    Step(
        Message("Printed jokers are always wild. Use yours to make a set."),
        Message("Two sixes and the joker make three of a rank."),
        Message("A wild counts no points against you, so it costs nothing to hold."),
        meld="6S 6D JK",
    ),
    Step(
        Message("It is your turn. Where do you draw from?"),
        Message("Look again at the open card: every 8 is wild."),
        Message("Always take a wild. And do not discard one: it would be a gift."),
        right="pile",
    ),
    Step(
        Message(
            "5♦ 6♦ and J♠ K♠ each lack a card, and you have one wild. Group it with the pair that"
            " a real card is less likely to complete."
        ),
        Message("Any 4♦ or 7♦ completes 5♦ 6♦. The spades need exactly Q♠."),
        Message(
            "Spend wilds on your second sequence and on sets, where real cards are hard to get."
        ),
        meld="JS JK KS",
        position=Position("2C 3C 4C | 5D 6D | JS KS | 2H 9H 10C AD QH | JK", "8D", "3S", turns=2),
    ),
)

_PURE_FIRST = (
    Step(
        Message(
            "You have two sets, but without a pure sequence every card counts against you, and"
            " you cannot win. Which card do you draw?"
        ),
        Message("The open card fits between two of your hearts."),
        Message("4♥ 5♥ 6♥ is pure. It comes before everything else."),
        right="pile",
        position=Position("KS KH KD | 9S 9C 9D | 4H 6H | 2S 2C QC 5D | JK", "7C", "5H", turns=2),
    ),
    Step(
        Message("A new hand, with no pure sequence. One pair must be broken up. Discard."),
        Message("Your two clubs are your way to a pure sequence. Another set would not help yet."),
        Message(
            "Until you have a pure sequence, keep neighbours in a suit before pairs of a rank."
        ),
        right="discard 2S, discard 2H",
        position=Position(
            "KS KH KD | 6S 6H 6D | 9C 10C | 2S 2H | JK 7S 7D",
            "7C",
            "QH",
            "7H",
            turns=3,
            moves="stock",
            laid="KS KH KD | 2S 2H | 6S 6H 6D | JK 7S 7D 7H | 9C 10C",
        ),
    ),
)

_PAIRS = (
    Step(
        Message(
            "The pairs 5♦ 6♦ and 9♠ J♠ wait for a third card, and one must go. The pack has two"
            " of every card. Discard from the pair with fewer ways to finish."
        ),
        Message("Count them: 4♦ or 7♦ finishes the diamonds, but only 10♠ the spades."),
        Message("An open-ended pair has four cards that finish it. A pair with a gap has two."),
        right="discard 9S, discard JS",
        position=Position(
            "AC 2C 3C | JH QH KH | 2S 2H 2D | 5D 6D | 9S JS",
            "8D",
            "KC",
            "10H",
            turns=3,
            moves="stock",
            laid="AC 2C 3C | 9S JS | 10H JH QH KH | 2S 2H 2D | 5D 6D",
        ),
    ),
    Step(
        Message(
            "Again one pair must go. A sequence cannot turn the corner from K to A to 2. Discard."
        ),
        Message("8♣ or J♣ finishes the clubs, but only Q♦ the diamonds."),
        Message("An ace closes one end, so that pair too has only two cards to wait for."),
        right="discard KD, discard AD",
        position=Position(
            "2H 3H 4H | 4S 5S 6S | JS JH JD | 9C 10C | KD AD",
            "7D",
            "2C",
            "5H",
            turns=3,
            moves="stock",
            laid="2H 3H 4H 5H | 9C 10C | 4S 5S 6S | KD AD | JS JH JD",
        ),
    ),
)

_HIGH_CARDS = (
    Step(
        Message(
            "If the computer wins, you pay for your loose cards: 10 for each of A, K, Q and J,"
            " and the number on the rest. Discard."
        ),
        Message("Of the cards that connect to nothing, which costs most?"),
        Message("K♦ would have cost 10, and 2♣ only 2."),
        right="discard KD",
        position=Position(
            "4H 5H 6H | 8S 9S 10S | JC JH JD | 3D 4D | 2C KD",
            "7C",
            "KS QD KH",
            "3H",
            turns=7,
            moves="stock",
            laid="3H 4H 5H 6H | KD | 8S 9S 10S | JC JH JD | 3D 4D | 2C",
        ),
    ),
    Step(
        Message("Here three loose cards count 10 each. Discard."),
        Message("10♦ and J♦ are one card from a sequence. Which card has no partner?"),
        Message(
            "Shed the high cards that connect to nothing. Those that connect can stay a while."
        ),
        right="discard KS",
        position=Position(
            "2H 3H 4H 5H | 4C 5C 6C | 8S 8H 8C | 10D JD KS",
            "7C",
            "QH",
            "3C",
            turns=3,
            moves="stock",
            laid="2H 3H 4H 5H | 3C 4C 5C 6C | 8S 8H 8C | KS JD 10D",
        ),
    ),
)

_DROPPING = (
    Step(
        Message(
            "A loss costs up to 80 points. Instead you may drop out: for 20 before your first"
            " draw, or 40 later. Play this hand, or press Drop?"
        ),
        Message("No pure sequence, no wild, no neighbours in a suit, and many 10-point cards."),
        Message("Paying 20 now is the cheap way out of a hand like this."),
        right="drop",
        position=Position("10S 10S AS AS | JH JH 2H | KC KC 4C | QD QD 8D", "6C", "5S"),
    ),
    Step(
        Message("A new deal. Draw, or drop?"),
        Message("You have a pure sequence and a wild. Draw from the stock."),
        Message("With a pure sequence, play on. Most hands are worth playing."),
        right="stock",
        position=Position("3H 4H 5H | 9S 10S | QC QD | 2C 8D 9D KH 5S | JK", "6C", "AD"),
    ),
)

_WATCHING = (
    Step(
        Message(
            "The computer has taken 9♠ and J♠ from the open pile, so it is building around them."
            " Discard without helping it."
        ),
        Message("10♠ would fill its gap, and your diamonds are worth keeping."),
        Message(
            "Do not feed the cards that it is known to hold, by rank or by suit. In a game, “Seen"
            " so far” lists them."
        ),
        right="discard KD",
        position=Position(
            "2H 3H 4H | 4C 5C 6C | 2S 2C 2D | 5D 6D | 9S JS",
            "7C",
            "QH",
            "5H KD 10S",
            "9C 9D AS 3S 5S KH KS 8H 3D 5D 8D 10C KC",
            turns=4,
            moves="stock, discard 9S, pile, discard KS, stock, discard JS, pile, discard KH, stock",
            laid="2H 3H 4H 5H | KD | 4C 5C 6C | 2S 2C 2D | 5D 6D | 10S",
        ),
    ),
    Step(
        Message(
            "The computer has taken three open cards in a row, so it may be about to win. Discard"
            " to cut your penalty."
        ),
        Message("There may be no time to finish the high pair, and it counts 20 points."),
        Message("When the other player keeps taking, shed points first."),
        right="discard KS, discard QS",
        position=Position(
            "3H 4H 5H | 4C 5C 6C | KS QS | 2D 3D | 9D 8C 10H",
            "7C",
            "AH",
            "6H JH JD JC",
            "9S 9C 9H 8D 8S JH QH KH 5D 6D AC JC KD",
            turns=4,
            moves="stock, discard 9D, pile, discard KD, stock, discard 8C, pile, discard AC,"
            " stock, discard 10H, pile, discard JC, stock",
            laid="3H 4H 5H 6H | QS KS | 4C 5C 6C | JH JD JC | 2D 3D",
        ),
    ),
)

_SCORING = (
    Step(
        Message(
            "If the computer declared now, you would pay 53. Your threes are a set, but with only"
            " one sequence they still count against you. Which card do you draw?"
        ),
        Message("Look at the open card, and at your hearts."),
        Message("8♥ 9♥ 10♥ is a second sequence. From now on, every meld is free."),
        right="pile",
        position=Position(
            "4S 5S 6S | 3H 3D 3C | 8H 9H | 2D 5C KC 6D 4H", "7C", "KC KS QC KH 10H", turns=12
        ),
    ),
    Step(
        Message("Only your loose cards count now. Discard, so that you would pay the least."),
        Message("Which loose card costs the most?"),
        Message("2 + 5 + 6 + 4 = 17. One more sequence took you from 53 to 17."),
        right="discard KC",
    ),
    Step(
        Message(
            "A new hand. With no pure sequence you would pay for every card. Sevens are wild, but a"
            " wild in its own suit and place is just itself. Group your pure sequence."
        ),
        Message("7♠ could only stand in for another card. 7♥ can be itself."),
        Message("6♥ 7♥ 8♥ is pure. With 7♠ in the middle, it would not be."),
        meld="6H 7H 8H",
        position=Position("2S 7S QS | 6H 7H 8H KH | 3C 10C QC | 4D 9D JD", "7C", "AD", turns=2),
    ),
)

_POOL = (
    Step(
        Message(
            "In Pool 101, what you pay adds up, and at 101 you are out. You are on 58, and have not"
            " drawn yet. Play this hand, or drop?"
        ),
        Message("You have no pure sequence, and any loss of 43 or more puts you out."),
        Message(
            "The drop takes you to 78, and you are still in. Before you play a poor hand, ask"
            " whether losing it would put you out."
        ),
        right="drop",
        position=Position(
            "9S JS | QH QD | 4C 9C 2H 8H 3D 10D AS KC KC", "7C", "2S", totals=(58, 58), counted=2
        ),
    ),
    Step(
        Message("A later deal, and you are on 92. The hand is poor again. Play it, or drop?"),
        Message("A drop would take you past 101, so play on, from the stock."),
        Message("A drop would put you out for certain. Any hand gives you a better chance."),
        right="stock",
        position=Position(
            "5S 6S | JH JC | 2H 9H 3C 8C 4D 10D KD AS KS", "7C", "KD", totals=(92, 58), counted=4
        ),
    ),
    Step(
        Message(
            "You are on 92, so you stay in only if a loss costs 8 or less. Peacock may be about to"
            " win. Discard."
        ),
        Message("Count what your loose cards would add up to."),
        Message("Now a loss costs 5, so you stay in, on 97."),
        right="discard 9H",
        position=Position(
            "4H 5H 6H | 8S 9S 10S JS | QC QH QD | 2C 9H 3D",
            "7C",
            "KS AD KH",
            "3H",
            turns=7,
            moves="stock",
            laid="3H 4H 5H 6H | 8S 9S 10S JS | QC QH QD | 2C 9H 3D",
            totals=(92, 58),
            counted=5,
        ),
    ),
)

# The level being faced. Against a beginner, even the hopeless hand would be worth playing.
LESSON_LEVEL = "casual"
LESSONS = (
    Lesson("melds", Message("Melds"), "4H 5H 6H", _MELDS),
    Lesson("turns", Message("A turn, and a win"), "3S 4S 5S", _TURNS),
    Lesson("wilds", Message("Wilds"), "10H JK QH", _WILDS),
    Lesson("pure_sequence", Message("The pure sequence first"), "JC QC KC", _PURE_FIRST),
    Lesson("pairs", Message("Pairs worth keeping"), "5D 6D", _PAIRS),
    Lesson("high_cards", Message("Shed high cards"), "AS KD", _HIGH_CARDS),
    Lesson("dropping", Message("When to drop"), "JH 10S", _DROPPING),
    Lesson("watching", Message("Watch the other player"), "9S JS", _WATCHING),
    Lesson("scoring", Message("What a loser pays"), "3H 3D 3C", _SCORING),
    Lesson("pool", Message("Staying in a Pool"), "9C 2D", _POOL),
)
