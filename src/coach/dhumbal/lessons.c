/* Seats 1 and 2 are Kavya and Meera. */
#include "coach/dhumbal/parts.h"

const lesson dhumbal_lessons[] = {
    {
        .title = "Throwing and picking",
        .hands = "AS 4D 6C 9H KS/2H 7S 8D JC QD",
        .floor = "10C",
        .beats =
            {
                {.text = "Keep your total low. An ace is 1, a jack 11, a queen 12 and a king "
                         "13.\n\nEach turn you throw, and then pick one card.",
                 .task = "Throw your highest card.",
                 .answer = "0 throw KS",
                 .if_wrong = "The K♠ costs 13 points. Throw that."},
                {.text = "Now pick: from the stock, unseen, or from the floor.",
                 .task = "The floor's 10♣ is high. Draw from the stock.",
                 .answer = "0 pick stock > 3H",
                 .if_wrong = "A card from the stock is worth 7 on average. Draw."},
                {.others = "1 throw QD; 1 pick stock > 5C",
                 .text = "You went from 33 to 23.\n\nKavya's throw is the new floor."},
            },
    },
    {
        .title = "Sets",
        .hands = "2S 8H 8C 8D QS/3H 6S 9D JH KC",
        .floor = "JD",
        .beats =
            {
                {.text = "Cards of one rank are a set, and can be thrown together.\n\nYou still "
                         "pick only one, so your hand shrinks.",
                 .task = "Throw all three 8s at once.",
                 .answer = "0 throw 8H 8C 8D",
                 .if_wrong = "Three 8s shed 24 points. Select each, and then throw."},
                {.text = "That shed 24 points in one throw.\n\nThe floor has only a high card.",
                 .task = "Draw from the stock.",
                 .answer = "0 pick stock > 4C",
                 .if_wrong = "The J♦ is worth 11. Draw instead."},
                {.text = "Three cards instead of five. A short hand is the quickest way to a low "
                         "total."},
            },
    },
    {
        .title = "Runs",
        .hands = "4H 5H 6H 7S QC/3D 6S 9D JH KC",
        .floor = "AD",
        .beats =
            {
                {.text = "Three or more in a row, in one suit, are a run. The ace is low.",
                 .task = "Find the run, and throw it.",
                 .answer = "0 throw 4H 5H 6H",
                 .if_wrong = "Throw 4♥ 5♥ 6♥. The 7 is of another suit."},
                {.text = "Now look at the floor. An ace is the best card there is.",
                 .task = "Take the A♦.",
                 .answer = "0 pick AD",
                 .if_wrong = "An ace is worth just 1. Take the A♦."},
                {.text = "Kavya may now take any one card of your run. Think of what you hand the "
                         "next player."},
            },
    },
    {
        .title = "The floor",
        .hands = "2C 3S 9H JS/4D 6H 8S 10D JD",
        .floor = "5C",
        .first = 1,
        .beats =
            {
                {.others = "1 throw JD; 1 pick stock > 7C",
                 .text = "The floor is what the player before you threw.\n\nKavya's J♦ is high, "
                         "but it would pair with your J♠.",
                 .task = "Keep your jack. Throw your next highest card.",
                 .answer = "0 throw 9H",
                 .if_wrong = "Keep the J♠ for the pair, and throw the 9♥."},
                {.text = "You may take the floor's card instead of drawing.",
                 .task = "Take the J♦.",
                 .answer = "0 pick JD",
                 .if_wrong = "The J♦ makes your pair. Take it."},
                {.others = "1 throw 10D; 1 pick stock > KH",
                 .text = "Your total went up, but only for a turn.",
                 .task = "Throw both jacks.",
                 .answer = "0 throw JS JD",
                 .if_wrong = "Select both jacks, and then throw."},
                {.text = "Both jacks are gone at once.\n\nThe 10♦ goes with nothing of yours.",
                 .task = "Draw from the stock.",
                 .answer = "0 pick stock > AH",
                 .if_wrong = "The 10♦ is no use to you. Draw."},
                {.text = "Down to 6, with three cards.\n\nEveryone sees what you take from the "
                         "floor, so watch what they take too."},
            },
    },
    {
        .title = "Calling",
        .hands = "AH 2C 3S/4D 6H 7C 8S KH/5S 6D 9C 10H QS",
        .floor = "10D",
        .beats =
            {
                {.text = "With 10 or less you may call Dhumbal instead of throwing.\n\nAll hands "
                         "are shown. If yours is lowest you score nothing, and the others their "
                         "totals.",
                 .task = "They both hold five cards, and your total is only 6. Call.",
                 .answer = "0 call",
                 .if_wrong = "You must throw and pick if you play on. Call now."},
                {.text = "Points are bad. When anyone reaches 100, the lowest score wins."},
            },
    },
    {
        .title = "Being caught",
        .hands = "4S 5H/2D KS KH KC/3H 7D 9S JC QH",
        .floor = "AC",
        .first = 1,
        .beats =
            {
                {.others = "1 throw KS KH KC; 1 pick AC; 2 throw QH; 2 pick stock > 8C",
                 .text = "Your total is 9, so you may call.\n\nBut Kavya threw three kings and "
                         "took the A♣, so she holds just two cards.\n\nTry it anyway.",
                 .task = "Call.",
                 .answer = "0 call",
                 .if_wrong = "That would be wiser! But call, to see what happens."},
                {.text = "Kavya was lower, so you are caught: jhyap khane. It costs 25 and your "
                         "total. A tie catches you too.\n\nBefore you call, count their cards."},
            },
    },
    {0},
};
