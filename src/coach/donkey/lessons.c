/* Seats 1 to 3 are Kavya, Meera and Arjun. */
#include "coach/donkey/parts.h"

const lesson donkey_lessons[] = {
    {
        .title = "Following",
        .hands = "AS 4S 3H QH 7C/9S 5H 8H 2C KD/JS 6H 9H 4C 8D/2S KH 10H 9C 3D",
        .first = TAAS_NO_SEAT,
        .beats =
            {
                {.text = "Get rid of your cards: the last player holding any is the Donkey.\n\n"
                         "Whoever has the ace of spades starts with it.",
                 .task = "Lead the A♠.",
                 .answer = "0 play AS",
                 .if_wrong = "Not yet: just lead the A♠."},
                {.others = "1 play 9S; 2 play JS; 3 play 2S",
                 .text = "Everyone followed with a spade, as they must if they can. So all four "
                         "cards are thrown away.\n\nYours was highest, so you lead again.",
                 .task = "High cards are a burden. Lead your highest heart while it is safe.",
                 .answer = "0 play QH",
                 .if_wrong = "Keep the low cards for later. Lead the Q♥."},
                {.others = "1 play 8H; 2 play 9H; 3 play KH",
                 .text = "Four more cards are gone. Arjun's K♥ was highest, so he leads next."},
            },
    },
    {
        .title = "Cutting",
        .hands = "3S 6S 4C KC/2S 5H 8C 9D/QH 7H 5C 2D/9H 4H 10S JD",
        .first = 2,
        .beats =
            {
                {.others = "2 play QH; 3 play 9H",
                 .text = "Hearts were led and you have none, so you may play anything. That is a "
                         "cut.\n\nThe round stops, and the highest heart picks up every card.",
                 .task = "Cut with the card that you most want to lose.",
                 .answer = "0 play KC",
                 .if_wrong = "Low cards keep you out of trouble. Give away the K♣."},
                {.text = "Meera's Q♥ was highest, so she picks up all three cards, your king too, "
                         "and leads.\n\nKavya never got to play."},
            },
    },
    {
        .title = "Picking up",
        .hands = "4H AH 5S KS/3C 8C QD 6S/2H 7H JS 4D/JH 10H 7C 9D",
        .first = 0,
        .beats =
            {
                {.text = "A cut hurts whoever is highest. See how it feels.",
                 .task = "Lead the A♥.",
                 .answer = "0 play AH",
                 .if_wrong = "Just this once, lead the A♥."},
                {.others = "1 play QD",
                 .text = "Kavya cut, so you picked up, and lead again. Remember: she has no "
                         "hearts.\n\nA low card in another suit lets someone else be highest.",
                 .task = "Lead your lowest spade.",
                 .answer = "0 play 5S",
                 .if_wrong = "Kavya would cut a heart, and a king would be highest. Lead the 5♠."},
                {.others = "1 play 6S; 2 play JS; 3 play 9D",
                 .text = "Arjun cut this time, but Meera's J♠ was highest. She picks up, and you "
                         "do not.\n\nOnce suits run short, stay low."},
            },
    },
    {
        .title = "Emptying a suit",
        .hands = "9D 3S 8S JS 5C AC/5D 7D 2S 4H 6C 9C/QD 3D 4S 8H 2C 10C/6D 10D 6S 9H 3C KH",
        .first = 0,
        .beats =
            {
                {.text = "You can cut only a suit that you lack. So empty a suit when you can.",
                 .task = "Lead from the suit that you can empty at once.",
                 .answer = "0 play 9D",
                 .if_wrong = "You have just one diamond. Lead it."},
                {.others = "1 play 7D; 2 play QD; 3 play 10D; 2 play 3D; 3 play 6D",
                 .text = "Diamonds again, and now you have none.",
                 .task = "Cut with your highest card.",
                 .answer = "0 play AC",
                 .if_wrong = "The A♣ is the hardest card to get rid of. Cut with it."},
                {.text = "Arjun picks up your ace. Each time diamonds come round, you lose another "
                         "card for free."},
            },
    },
    {
        .title = "Asking",
        .hands = "9H QH KH/2S 3C/4H 6H 8S 9C JC/5H 7H 10S QS 4C",
        .first = 0,
        .beats =
            {
                {.text = "You have only hearts.",
                 .task = "Lead the 9♥.",
                 .answer = "0 play 9H",
                 .if_wrong = "Start with the 9♥."},
                {.others = "1 play 3C",
                 .text = "Kavya would cut your hearts again.\n\nThree times a game you may ask a "
                         "player for their whole hand. If they agree they are safe, and out of "
                         "your way.",
                 .task = "Ask Kavya for her hand.",
                 .answer = "0 ask 1",
                 .if_wrong = "Don't play yet: ask, and choose Kavya."},
                {.others = "1 accept",
                 .text = "She is safe, and you have her 2♠: a fine card for losing the lead.\n\n"
                         "When you are asked yourself, accept."},
            },
    },
    {
        .title = "Declaring, and aces",
        .hands = "5H 9H JH KH 8C QC/2S/3D",
        .first = 2,
        .beats =
            {
                {.others = "2 play 3D",
                 .text = "Meera is out. With two left, either may declare: give up, and save the "
                         "time.\n\nKavya's last card will go whatever you do.",
                 .task = "Declare.",
                 .answer = "0 declare",
                 .if_wrong = "You could play on, and lose. Try declaring."},
                {.text = "The Donkey takes a penalty ace, and must open the next game with the "
                         "A♠.\n\nThe first to hold four aces loses the series."},
            },
    },
    {0},
};
