/* Dhumbal's habits, and its reasons in words. coach/reason.h explains the braces. */
#include "coach/dhumbal/parts.h"

static const bad_habit too_soon = {
    "Calling too soon", "Count the cards of the others first: a short hand is often a low one."};
static const bad_habit too_late = {
    "Waiting too long to call",
    "Call as soon as it is safe, since every turn lets the others shed."};
static const bad_habit high_cards = {"Holding on to points",
                                     "Throw whatever takes the most points out of your hand."};
static const bad_habit melds = {
    "Missing sets and runs",
    "Look at the floor before you throw, keep cards that go together, and throw them together."};
static const bad_habit feeding = {
    "Feeding the next player",
    "Remember what the next player took, and do not throw its mates or your low cards."};
static const bad_habit short_hand = {
    "Ignoring a short hand", "When someone is about to call, stop building and shed points."};
static const bad_habit picking = {
    "Picking the dearer card",
    "Take a low card or a useful match from the floor, and otherwise draw."};
static const bad_habit slow = {"Taking the slow way to a call",
                               "Choose the move that gets you down to a call in the fewest turns."};

const reason_wording dhumbal_wordings[DHUMBAL_REASONS] = {
    [DHUMBAL_LITTLE_IN_IT] =
        {&slow,
         "No one turn shows it, but at these scores {worse} wins you the game {w%} of the time.",
         "{Better} wins it {b%} of the time.",
         "{Do}: there is little to choose between that and {worse}."},
    [DHUMBAL_ONLY_MOVE] = {.merit = "{Do}: there is nothing else to weigh it against."},
    [DHUMBAL_CALL_CAUGHT] = {&too_soon,
                             "A call now is caught {w%} of the time, most often by {seat}, and "
                             "then costs you {n} points.",
                             "By {better} and waiting you are caught {b%} of the time.",
                             "{Do}: a call now risks {n} points, most of all to {seat}."},
    [DHUMBAL_CALL_ENDS_MATCH] =
        {&too_soon, "A call now ends the whole game with someone else ahead {w%} of the time.",
         "By {better} and playing on, that happens {b%} of the time.",
         "{Do}: a call now would end the game with someone else ahead {w%} of the time."},
    [DHUMBAL_CALL_CHEAP] =
        {&too_soon,
         "A call now comes while the others hold little, and charges them just {w} points each on "
         "average.",
         "By {better} and waiting for a better moment you make them pay {b}.",
         "{Do}: a call now charges the others {w} points each, and waiting {b}."},
    [DHUMBAL_WAIT_RISKS] = {&too_late,
                            "{Worse} passes up a call on {n} and gives the others time to get "
                            "under you, so you win the round {w%} of the time.",
                            "Calling now wins it {b%} of the time.",
                            "{Do}: waiting gives the others time to get under your {n}."},
    [DHUMBAL_WAIT_SPARES] = {&too_late,
                             "{Worse} passes up a call on {n} and gives the others time to shed, "
                             "so they pay only {w} points each.",
                             "Calling now succeeds {odds} of the time, and makes them pay {b}.",
                             "{Do}: the others pay {b} points each now, and only {w} if you wait."},
    [DHUMBAL_SPLITS_MELD] =
        {&melds,
         "{Worse} leaves behind {list}, which could have gone in the same throw, so you keep {w} "
         "points.",
         "{Better} keeps {b}, in a shorter hand.",
         "{Do}: together they shed {n} more than {worse}, and shorten your hand."},
    [DHUMBAL_BREAKS_MELD] =
        {&melds, "{Worse} breaks up a set or run, and leaves {list} to cost you a turn of its own.",
         "{Better} keeps them together, to go in one throw.",
         "{Do}: {worse} would break up what goes with your {list}."},
    [DHUMBAL_KEEPS_MELD] =
        {&melds, "{Worse} leaves a set or run unthrown, so you keep {w} points and a longer hand.",
         "{Better} sheds {n} more in one go, and keeps {b}.",
         "{Do}: it sheds {n} more than {worse}, and shortens your hand."},
    [DHUMBAL_STAYS_LONG] =
        {&melds,
         "{Worse} does less to shorten your hand, which only sets and runs can do: after your pick "
         "you hold {w} cards.",
         "{Better} takes it down to {b}, so that there are fewer cards to get low.",
         "{Do}: it takes you down to {b} cards, where {worse} leaves {w}."},
    [DHUMBAL_THROWS_MATE] =
        {&melds,
         "{Worse} parts too soon with what goes with the {cards} on the floor, which then matches "
         "nothing.",
         "By {better} and taking the {cards}, you can shed them all together next turn.",
         "{Do}: then take the {cards} for a set or run, which {worse} would spoil."},
    [DHUMBAL_THROWS_PROSPECT] =
        {&melds,
         "{Worse} gives up a card that would later go out in a set or run {b%} of the time.",
         "{Better} gives up less, since that card finds a match {w%} of the time.",
         "{Do}: {worse} would give up a card that makes a set or run {b%} of the time."},
    [DHUMBAL_SHEDS_TOO_EARLY] =
        {&melds,
         "No call is near, so points can wait, and {worse} gives up a card that the floor or the "
         "stock would match {b%} of the time.",
         "{Better} gives up less, since that card finds a match {w%} of the time.",
         "{Do}: no call is near, and {worse} would give up a card that is likelier to find a "
         "match."},
    [DHUMBAL_THROWS_NEAR_RUN] =
        {&melds,
         "{Worse} breaks up two cards that the {cards} would make a run: if kept, it goes out in a "
         "set or run {b%} of the time.",
         "{Better} gives up less, since that card finds a match {w%} of the time.",
         "{Do}: {worse} would spoil a run that needs only the {cards}."},
    [DHUMBAL_FEEDS_MELD] = {&feeding,
                            "{Worse} feeds {seat}, who took {list} earlier and takes this to go "
                            "with it {w%} of the time.",
                            "After {better} {seat} takes your throw {b%} of the time.",
                            "{Do}: {worse} would feed {seat}, who took {list}."},
    [DHUMBAL_FEEDS] =
        {&feeding,
         "{Worse} feeds {seat}, who plays next and takes it for a better hand {w%} of the time.",
         "After {better} {seat} takes your throw {b%} of the time.",
         "{Do}: {worse} would feed {seat}, who takes it {w%} of the time."},
    [DHUMBAL_SHORT_HAND] = {&short_hand,
                            "{seat} has {n cards} and calls before your next turn {odds} of the "
                            "time, and {worse} leaves you about {w} points to pay.",
                            "{Better} leaves about {b}.",
                            "{Do}: {seat} has {n cards} and may call, and {worse} would leave you "
                            "{w} points, not {b}."},
    [DHUMBAL_OUT_OF_REACH] =
        {&slow, "{Worse} gets you down to {n}, and so able to call next turn, {w%} of the time.",
         "{Better} gets you there {b%} of the time.",
         "{Do}: you can then call next turn {b%} of the time, against {w%} after {worse}."},
    [DHUMBAL_KEEPS_POINTS] =
        {&high_cards,
         "{Worse} sheds too little: you keep {w} points, to get rid of or to pay at a call.",
         "{Better} sheds {n} more, and keeps {b}.", "{Do}: it sheds {n} more than {worse}."},
    [DHUMBAL_KEEPS_DEAR_CARD] =
        {&high_cards,
         "{Worse} keeps something dearer in your hand, so {w} points still count against you at a "
         "call.",
         "{Better} brings that down to {b}.",
         "{Do}: if anyone calls, what you keep costs {b}, against {w} after {worse}."},
    [DHUMBAL_FAR_FROM_CALL] =
        {&high_cards,
         "{Worse} keeps something dearer in your hand, which is still {w} over a call before you "
         "pick.",
         "{Better} brings it within {b}.",
         "{Do}: what you keep is then {b} over a call, against {w} after {worse}."},
    [DHUMBAL_PASSES_MATE] =
        {&melds,
         "{Worse} passes up a card that goes with your {list}, and makes a set or run {w%} of the "
         "time.",
         "{Better} makes one for certain, to shed in one throw.",
         "{Do}: it goes with your {list}, and {worse} finds a match {w%} of the time."},
    [DHUMBAL_PASSES_CHEAP] =
        {&picking, "Drawing adds {w} points on average, with a cheaper card lying on the floor.",
         "{Better} adds just {b}.", "{Do}: it adds {b}, and a draw {w} on average."},
    [DHUMBAL_TAKES_DEAR] =
        {&picking, "{Worse} adds {w} points to your hand, and goes with nothing in it.",
         "{Better} can be expected to add only {b}.",
         "{Do}: expect it to add {b}, while {worse} adds {w} and matches nothing."},
    [DHUMBAL_TAKES_DEAD_WEIGHT] = {&picking,
                                   "{Worse} matches nothing in your hand, and loads it with {w} "
                                   "points that you must throw again.",
                                   "{Better} can be expected to add only {b}.",
                                   "{Do}: {worse} would only give you {w} points to throw again."},
    [DHUMBAL_TAKES_DEAR_MATE] =
        {&picking,
         "{Worse} makes a match, but adds {w} points that you must spend a throw on or pay at a "
         "call.",
         "{Better} can be expected to add only {b}.",
         "{Do}: expect it to add {b}, while the match from {worse} costs {w}."},
    [DHUMBAL_TAKES_LONER] =
        {&picking,
         "{Worse} brings a card that goes with nothing in your hand, and so will cost a turn of "
         "its own to throw.",
         "Drawing makes a set or run {b%} of the time, which shortens your hand.",
         "{Do}: it makes a set or run {b%} of the time, and {worse} makes none."},
    [DHUMBAL_WINS_LESS] =
        {&slow,
         "{Worse} leaves a hand that is slower to get down to a safe call, so you win the round "
         "{w%} of the time.",
         "After {better} you win it {b%} of the time.",
         "{Do}: you then win the round {b%} of the time, against {w%} after {worse}."},
    [DHUMBAL_BEWARE_CALL] = {.merit = "Beware of {seat}, who has {n cards} and calls before your "
                                      "next turn {odds} of the time."},
    [DHUMBAL_BEWARE_FEEDING] = {.merit = "Your {list} would feed {seat}."},
    [DHUMBAL_BEWARE_TAKEN] = {.merit = "It does feed {seat}, who takes it {odds} of the time."},
};
