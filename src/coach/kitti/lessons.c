/* Seats 1 and 2 are Kavya and Meera. They lay first, so the shows follow the learner's sets. No
 * hand falls into its answer merely by being sorted. */
#include "coach/kitti/parts.h"

const lesson kitti_lessons[] = {
    {
        .title = "The strong sets",
        .hands = "KS KH KD 7C 6C 5C 8D 7S 6H/QH JH 10H QS JD 10C 10S 9D 8S",
        .beats =
            {
                {.others = "1 set QH JH 10H; 1 set QS JD 10C",
                 .text = "Split your nine cards into three sets.\n\nA trail, three of a rank, is "
                         "best. Next is a pure run, three in a row in one suit, and then any run.",
                 .task = "Swap two cards so that the clubs make a pure run, and lay your sets.",
                 .answer = "0 set KS KH KD; 0 set 7C 6C 5C",
                 .if_wrong =
                     "Lay K♠ K♥ K♦ / 7♣ 6♣ 5♣ / 8♦ 7♠ 6♥. That makes a trail and two runs."},
                {.text = "Sets meet in three shows, strongest first. Your trail beat a pure run, "
                         "and your pure run a run. Kavya's third run was higher.\n\nTwo shows take "
                         "the pot."},
            },
    },
    {
        .title = "The weaker sets",
        .hands = "KH 9H 4H 10C 5C 2C 7S 7D QS/QD 9D 3D JS 6S 3S AC 8C 5H",
        .beats =
            {
                {.others = "1 set QD 9D 3D; 1 set JS 6S 3S",
                 .text = "Below a run comes a colour: any three of one suit.\n\nThen comes a pair, "
                         "and last a mere high card. Aces are high.",
                 .task = "Make two colours, and keep the 7s together.",
                 .answer = "0 set KH 9H 4H; 0 set 10C 5C 2C",
                 .if_wrong = "Lay K♥ 9♥ 4♥ / 10♣ 5♣ 2♣. That is two colours, and leaves the 7s."},
                {.text = "Between sets of one kind the higher cards win, and suits never "
                         "count.\n\nYour king beat a queen, and your 10 lost to a jack. Your pair "
                         "beat ace high."},
            },
    },
    {
        .title = "A kitti",
        .hands = "AS 2H 3D QC 9C 6C JH JD 8S/KS QH JS AD 9D 5D 7H 4S 2C/"
                 "5H 6S 7D 10H 8H 4H KH KD 3C",
        .beats =
            {
                {.others = "1 set KS QH JS; 1 set AD 9D 5D; 2 set 5H 6S 7D; 2 set 10H 8H 4H",
                 .text = "The top run is A-K-Q, and next is A-2-3. K-A-2 is no run.\n\nWith three "
                         "players, a set must beat both the others.",
                 .task = "Find your run, your colour and your pair.",
                 .answer = "0 set AS 2H 3D; 0 set QC 9C 6C",
                 .if_wrong =
                     "Lay A♠ 2♥ 3♦ / Q♣ 9♣ 6♣. That is a run and a colour, and leaves the jacks."},
                {.text = "You each won one show, so nobody takes the pot. That is a kitti, and the "
                         "pot grows by a point.\n\nThe first to 5 points wins the game."},
            },
    },
    {
        .title = "Spare cards",
        .hands = "5S 6S 7D QS QC AH 10D 9C 2H/8H 9D 10S JH JC 4D KD 8C 3S",
        .beats =
            {
                {.others = "1 set 8H 9D 10S; 1 set JH JC 4D",
                 .text = "You have a run, two queens and four spare cards.\n\nThe card beside a "
                         "pair counts only against the same pair, so a high one is wasted there.",
                 .task = "Lay the run, and give the queens your lowest card.",
                 .answer = "0 set 5S 6S 7D; 0 set QS QC 2H",
                 .if_wrong = "Lay 7♦ 6♠ 5♠ / Q♠ Q♣ 2♥. That saves the ace for the third set."},
                {.text = "The queens needed no help, and the ace won the third show.\n\nBeside the "
                         "queens, it would have left that show and the pot to Kavya."},
            },
    },
    {
        .title = "Two shows, not one",
        .hands = "6C 7H 8H 9H 10S JD KC 4S 2D/3C 4D 5H AS 9S 3S QH QD 2C",
        .beats =
            {
                {.others = "1 set 3C 4D 5H; 1 set AS 9S 3S",
                 .text = "9♥ 8♥ 7♥ is a pure run, but it leaves you not even a pair.\n\nOne show "
                         "takes nothing, however well you win it.",
                 .task = "Break up the pure run to make two runs.",
                 .answer = "0 set 9H 10S JD; 0 set 6C 7H 8H",
                 .if_wrong = "Lay J♦ 10♠ 9♥ / 8♥ 7♥ 6♣. Two runs can win two shows."},
                {.text = "You let the third show go, and took the pot. With the pure run you would "
                         "have won only the first.\n\nAlways ask what your best set leaves."},
            },
    },
    {
        .title = "A salami",
        .hands = "AC 2S 3H QD JS 10H 7D 6C 5H/8S 9D 10C AD JD 4D KS KH 2C",
        .beats =
            {
                {.others = "1 set 8S 9D 10C; 1 set AD JD 4D",
                 .text = "Winning all three shows is a salami, and scores a point more.\n\nThird "
                         "sets are mostly weak, so even a low run is a giant there.",
                 .task = "Find three runs.",
                 .answer = "0 set QD JS 10H; 0 set 5H 6C 7D",
                 .if_wrong = "Lay A♣ 2♠ 3♥ / Q♦ J♠ 10♥ / 7♦ 6♣ 5♥. All three are runs."},
                {.text = "A salami: the pot and a point more.\n\nIn a game, ask for a hint to see "
                         "each set's chance of winning its show."},
            },
    },
    {0},
};
