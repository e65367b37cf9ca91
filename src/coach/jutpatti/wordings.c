/* Jut Patti's habits, and its reasons in words. coach/reason.h explains the braces. */
#include "coach/jutpatti/parts.h"

static const bad_habit not_calling = {
    "Missing a win",
    "Check for all pairs at every pick, and remember that a wild card pairs with anything."};
static const bad_habit passing = {
    "Passing over a pair",
    "Before you draw, hold the floor's card against each of your odd cards."};
static const bad_habit taking = {
    "Taking a card that pairs nothing",
    "Take only a wild card or the mate of an odd card, and otherwise draw."};
static const bad_habit breaking = {"Throwing what you need",
                                   "Throw only odd cards: never a wild card, nor half of a pair."};
static const bad_habit not_counting = {
    "Waiting for cards that have gone",
    "Note the ranks that go by, and throw the odd card with the fewest mates left."};
static const bad_habit feeding = {
    "Feeding the next player",
    "Late in a deal, throw ranks that the next player has thrown or passed over."};
static const bad_habit stock = {
    "Overlooking the reshuffle",
    "When the stock runs low, wait for the ranks that are among the dead cards."};
static const bad_habit slow = {"Taking the slower way to a call",
                               "Keep the odd cards whose mates are likeliest to come your way."};

const reason_wording jutpatti_wordings[JUTPATTI_REASONS] = {
    [JUTPATTI_LITTLE_IN_IT] =
        {&slow, "No one card shows it, but {worse} wins you the deal {w%} of the time.",
         "{Better} wins it {b%} of the time.",
         "{Do}: no one card shows it, but it does at least as well as {worse}."},
    [JUTPATTI_EMPTY_FLOOR] =
        {.merit =
             "{Do}: the floor is empty. The stock brings a mate or a wild card {b%} of the time."},
    [JUTPATTI_ANY_CARD_WINS] =
        {.merit = "{Do}: you have a wild card to spare, so any card lets you call."},
    [JUTPATTI_TOSS_UP] =
        {.merit =
             "{Do}: it is a toss-up with {list}, as each is an odd card with {b term} to draw."},
    [JUTPATTI_TOSS_UP_BEFORE_RESHUFFLE] =
        {.merit = "{Do}: it is a toss-up with {list}. The stock is about to be remade from the "
                  "dead cards, where each has {b term}."},
    [JUTPATTI_TOSS_UP_AFTER_RESHUFFLE] =
        {.merit = "{Do}: it is a toss-up with {list}. The stock was remade from the dead cards, "
                  "and each has {b term} left among those."},
    [JUTPATTI_PASSES_CALL] =
        {&not_calling,
         "{Worse} plays on with a hand that is all pairs, and gives the others another turn.",
         "{Better} wins the deal at once.", "{Do}: your hand is all pairs."},
    [JUTPATTI_PASSES_WIN] = {&not_calling,
                             "{Worse} passes over the last card that you need, and finds another "
                             "only {w%} of the time.",
                             "{Better} makes your hand all pairs, and you can call.",
                             "{Do}: your hand is then all pairs, and you can call."},
    [JUTPATTI_PASSES_WILD] =
        {&passing, "{Worse} passes over a wild card, and makes a pair only {w%} of the time.",
         "{Better} pairs whichever odd card you like.",
         "{Do}: it is wild, and pairs whichever odd card you like."},
    [JUTPATTI_PASSES_MATE] =
        {&passing,
         "{Worse} passes over a mate for your {cards}, and makes a pair only {w%} of the time.",
         "{Better} makes one for certain.",
         "{Do}: it pairs your {cards}, and a draw makes a pair only {w%} of the time."},
    [JUTPATTI_EMPTIES_STOCK] =
        {&stock,
         "{Worse} makes a pair only {w%} of the time, from a stock that is down to {n cards}.",
         "{Better} gives you a card whose mates come back with the reshuffle.",
         "{Do}: the stock is down to {n cards}, and this card's mates come back with the "
         "reshuffle."},
    [JUTPATTI_TAKES_LONER] =
        {&taking, "{Worse} matches no card of yours, so it leaves you no nearer a call.",
         "{Better} brings a mate or a wild card {b%} of the time.",
         "{Do}: the {cards} matches nothing, and the stock brings a mate or a wild card {b%} of "
         "the time."},
    [JUTPATTI_TAKES_THIRD] =
        {&taking,
         "{Worse} matches your {list}, which are a pair already, so it is only one more odd card.",
         "{Better} brings a mate or a wild card {b%} of the time.",
         "{Do}: your {list} are a pair already, and the stock brings a mate or a wild card {b%} "
         "of the time."},
    [JUTPATTI_TAKES_INTO_DANGER] = {&feeding,
                                    "{Worse} makes a pair, but you must then throw an odd card on "
                                    "which {seat} calls {w%} of the time.",
                                    "{Better} may bring a card that is safe to throw.",
                                    "{Do}, and hope for a safe card: after {worse} you must throw "
                                    "one on which {seat} calls {w%} of the time."},
    [JUTPATTI_THROWS_WILD] =
        {&breaking,
         "{Worse} gives up a wild card, which pairs with anything, and hands it to {seat}.",
         "{Better} keeps it.", "{Do}: your {cards} is wild, and too good to throw."},
    [JUTPATTI_BREAKS_PAIR] =
        {&breaking, "{Worse} breaks up your {list}, and puts you a pair further from a call.",
         "{Better} gives up only an odd card.",
         "{Do}: it is an odd card, and {worse} would break a pair."},
    [JUTPATTI_KEEPS_DEAD] =
        {&not_counting, "{Worse} gives up a card with {w term} left, and keeps one that has none.",
         "{Better} costs nothing, since you have seen all its mates.",
         "{Do}: you have seen all its mates, and your {cards} has {w term} left."},
    [JUTPATTI_KEEPS_THIRD] = {&not_counting,
                              "{Worse} gives up a card with {w term} left, and keeps one that has "
                              "only 1, as you already hold a pair of {part}.",
                              "{Better} still leaves you the pair.",
                              "{Do}: you already hold a pair of {part}, so it has only 1 mate "
                              "left, and your {cards} has {w}."},
    [JUTPATTI_KEEPS_TURNED] =
        {&not_counting,
         "{Worse} gives up a card with {w} mates left, and keeps one that has only {b}.",
         "{Better} gives up less, since the turned-up {cards} is out of play.",
         "{Do}: with the {cards} turned up it has only {b term}, and your {w term} has {w}."},
    [JUTPATTI_KEEPS_SEEN] =
        {&not_counting,
         "{Worse} gives up a card with {w} mates left, and keeps one that has only {b}.",
         "{Better} gives up less, since you have already seen the {list}.",
         "{Do}: you have seen the {list}, so it has {b term} left, and your {w term} has {w}."},
    [JUTPATTI_KEEPS_HELD] =
        {&not_counting,
         "{Worse} keeps a card whose rank {seat} has taken, and very likely holds as a pair.",
         "{Better} gives up little, since {seat} will not part with the {cards} or its mate.",
         "{Do}: {seat} took the {cards}, and very likely holds its mate too."},
    [JUTPATTI_IGNORES_RESHUFFLE] = {&stock,
                                    "{Worse} gives up a card with {w term} among the dead cards, "
                                    "which are about to become the stock.",
                                    "{Better} gives up one with {b term} there.",
                                    "{Do}: the stock is about to be remade from the dead cards, "
                                    "where it has {b term} and your {cards} has {w}."},
    [JUTPATTI_FORGETS_RESHUFFLE] =
        {&stock, "{Worse} gives up a card that may find {w term} among those that were reshuffled.",
         "{Better} gives up one with {b term} there.",
         "{Do}: the stock was remade from the dead cards, where it has {b term} left and your "
         "{cards} has {w}."},
    [JUTPATTI_FEEDS] =
        {&feeding,
         "{Worse} feeds {seat}, who plays next and makes a pair with it {w%} of the time.",
         "{Better} is safer, since {seat} {part} the {cards}.",
         "{Do}: {seat} {part} the {cards}, and {worse} would give them a pair {w%} of the time."},
    [JUTPATTI_LIKELIER_WANTED] =
        {&feeding,
         "By the cards still unseen, {worse} gives {seat}, who plays next, a pair {w%} of the "
         "time.",
         "{Better} does so {b%} of the time.",
         "{Do}: {worse} would give {seat} a pair {w%} of the time, against {b%}."},
    [JUTPATTI_NOTE_SAFE] = {.merit = "It is safe too: {seat} {part} the {cards}."},
    [JUTPATTI_BEWARE_CALL] = {.merit = "There is a risk: {seat} calls on it {odds} of the time."},
};
