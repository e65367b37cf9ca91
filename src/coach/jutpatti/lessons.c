/* Seat 1 is Kavya. */
#include "coach/jutpatti/parts.h"

const lesson jutpatti_lessons[] = {
    {
        .title = "Making pairs",
        .hands = "4S 4H 9C 9D KS 7D 2C/3H 3S 5D 6C 8S QH AD",
        .turned = "10C",
        .beats =
            {
                {.text = "The first to hold nothing but pairs wins. A pair is two of one rank, "
                         "like your 4s and 9s.\n\nEach turn you pick a card, and then throw one.",
                 .task = "Draw from the stock.",
                 .answer = "0 pick stock > KH",
                 .if_wrong = "A turn begins with a pick. Draw."},
                {.text = "The K♥ is a mate for your K♠: three pairs.\n\nThe 2♣ and the 7♦ are odd "
                         "cards, and one must go.",
                 .task = "Throw the 7♦.",
                 .answer = "0 throw 7D",
                 .if_wrong =
                     "Keep your pairs. Either odd card could go, but throw the 7♦ this time."},
                {.text = "High or low makes no difference, and nor do suits.\n\nYour throw lies on "
                         "the floor, where Kavya may take it."},
            },
    },
    {
        .title = "The floor",
        .hands = "5S 5D QH QC 8S 3D KH/2H 2S 4D 6C 8H 9S 9D",
        .turned = "10C",
        .first = 1,
        .beats =
            {
                {.others = "1 pick stock > 4C; 1 throw 8H",
                 .text = "The floor is what the player before you threw. You may take it instead "
                         "of drawing.",
                 .task = "Take the card that makes a pair.",
                 .answer = "0 pick 8H",
                 .if_wrong = "The 8♥ pairs your 8♠ for certain. Take it."},
                {.text = "Three pairs, and two odd cards.",
                 .task = "Throw the K♥.",
                 .answer = "0 throw KH",
                 .if_wrong =
                     "Keep your pairs. Either odd card could go, but throw the K♥ this time."},
                {.others = "1 pick stock > 5H; 1 throw 5H",
                 .text = "Kavya passed over your K♥, so it is dead.\n\nNow the floor has a 5, and "
                         "you hold two.",
                 .task = "Does it help? Pick the better card.",
                 .answer = "0 pick stock > 7C",
                 .if_wrong = "Your 5s are a pair already, and a third is just an odd card. Draw."},
                {.text = "No luck this time, but a draw might have found a 3.\n\nTake from the "
                         "floor only what makes a new pair."},
            },
    },
    {
        .title = "Calling",
        .hands = "3S 3H 7C 7D QS QD 9H/2H 2S 4D 6C 9S KH KD",
        .turned = "10C",
        .first = 1,
        .beats =
            {
                {.others = "1 pick stock > 6H; 1 throw 9S",
                 .text = "You have three pairs and the 9♥. The card that you pick makes eight, and "
                         "eight cards can be four pairs.",
                 .task = "Pick the card that you need.",
                 .answer = "0 pick 9S",
                 .if_wrong = "The 9♠ is your last mate. Take it."},
                {.text = "Nothing but pairs! You need not throw.",
                 .task = "Call Jut Patti.",
                 .answer = "0 call",
                 .if_wrong = "A throw would break a pair. Call, and win."},
                {.text = "The caller scores a point, and the first to three wins the game."},
            },
    },
    {
        .title = "Wild cards",
        .hands = "4S 4D 10H 10C 7H JC 2D/3H 3S 5D 8C 9S QH AD",
        .turned = "6C",
        .beats =
            {
                {.text = "One card is turned up, and the rank above it is wild. Here it is the 6♣, "
                         "so 7s are wild.\n\nA wild card pairs with anything.",
                 .task = "Draw from the stock.",
                 .answer = "0 pick stock > KS",
                 .if_wrong = "The floor is empty. Draw."},
                {.text = "Your 7♥ can pair any one of the 2♦, J♣ and K♠. You need not say which.",
                 .task = "Keep the wild card. Throw the K♠.",
                 .answer = "0 throw KS",
                 .if_wrong = "Keep your pairs and the 7♥. Throw the K♠ this time."},
                {.others = "1 pick stock > 2S; 1 throw 2S",
                 .text = "Now a 2 or a jack will do: the 7♥ pairs whichever is left.",
                 .task = "Pick the card that wins.",
                 .answer = "0 pick 2S",
                 .if_wrong = "The 2♠ pairs your 2♦, and the 7♥ your jack. Take it."},
                {.text = "4s, 10s, 2s, and the J♣ with the wild 7♥.",
                 .task = "Call Jut Patti.",
                 .answer = "0 call",
                 .if_wrong = "Your hand is all pairs. Call."},
                {.text = "Always take a wild card, and never throw one.\n\nIf a king is turned up, "
                         "aces are wild; if an ace, 2s."},
            },
    },
    {
        .title = "Counting mates",
        .hands = "3S 3D 8H 8C KS KD 5H/2H 2S 4D 6C 9S QH AD",
        .turned = "10C",
        .first = 1,
        .beats =
            {
                {.others = "1 pick stock > 4C; 1 throw QH",
                 .text = "An odd card has three mates at most. Each one that goes by leaves fewer.",
                 .task = "The Q♥ is no use. Remember it, and draw.",
                 .answer = "0 pick stock > QS",
                 .if_wrong = "The Q♥ pairs nothing of yours. Draw."},
                {.text = "A queen, just too late. Your odd cards are the 5♥ and the Q♠.",
                 .task = "Throw the one with fewer mates left.",
                 .answer = "0 throw QS",
                 .if_wrong = "The Q♥ is dead, so two queens are left, but three 5s. Throw the Q♠."},
                {.others = "1 pick stock > 6H; 1 throw 9S",
                 .text = "Three 5s are still to come, and any wild jack would do too.",
                 .task = "Draw again.",
                 .answer = "0 pick stock > 5C",
                 .if_wrong = "The 9♠ pairs nothing of yours. Draw."},
                {.text = "A 5: the card that you kept has found its mate.",
                 .task = "Call Jut Patti.",
                 .answer = "0 call",
                 .if_wrong = "Your hand is all pairs. Call."},
                {.text = "Keep the odd cards with the most mates to come.\n\nThe turned-up 10♣ is "
                         "out of play, so an odd 10 would have only two. And since you hold a pair "
                         "of 8s, another 8 would have only one."},
            },
    },
    {
        .title = "Safe throws",
        .hands = "3S 3D 8H 8C KS KD 5H/2H 2S 9D 9S JH 5D AD",
        .turned = "5C",
        .first = 1,
        .beats =
            {
                {.others = "1 pick stock > AC; 1 throw JH",
                 .text = "Kavya may take whatever you throw, and it may be her last card.\n\nWatch "
                         "what she throws and passes over.",
                 .task = "The J♥ is no use. Draw.",
                 .answer = "0 pick stock > JS",
                 .if_wrong = "The J♥ pairs nothing of yours. Draw."},
                {.text =
                     "With the 5♣ turned up and the J♥ dead, your 5♥ and J♠ have two mates each.",
                 .task = "Throw the one that Kavya cannot want.",
                 .answer = "0 throw JS",
                 .if_wrong = "She has just thrown a jack, so she has no odd one. Throw the J♠."},
                {.others = "1 pick stock > 10H; 1 throw 10H",
                 .text =
                     "She passed it over. She holds three pairs and the 5♦, so your 5♥ would have "
                     "won her the deal.\n\nThe longer a deal lasts, the more this matters."},
            },
    },
    {0},
};
