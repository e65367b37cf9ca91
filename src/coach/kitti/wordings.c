/* Kitti's habits, and its reasons in words. coach/reason.h explains the braces. A part is a show.
 * In a hint the three shares are those of the three shows. */
#include "coach/kitti/parts.h"

static const bad_habit overlooking = {
    "Overlooking a set", "Look for runs and colours before you settle for pairs and high cards."};
static const bad_habit wasting = {
    "Wasting high cards",
    "Put each high card where it decides a show: beside a pair, the lowest card will do."};
static const bad_habit top_heavy = {
    "Spending too much on one show",
    "One show takes nothing. Weaken a set, or break it up, if that makes another a winner."};
static const bad_habit thin = {
    "Spreading your strength thin",
    "Two shows are enough. Make two sets as strong as you can, and let the other go."};
static const bad_habit middle = {
    "Neglecting the second show",
    "When the shows must be in a row, no pot is won without the second, so build that set first."};

#define WEAK_SET "Your {part} set, {cards}, is {w term} and wins its show {w%} of the time. "
#define TRADE_FAULT                                                                                \
    WEAK_SET "It is worth weakening your {other part} set to make this one stronger."
#define BETTER_SET "{Do}: the {part} set is then {b term} and wins {b%} of the time"
#define TRADE_REMEDY BETTER_SET ", while the {other part} drops to {odds}."
#define SHOW_CHANCES "The first set wins {b%} of the time, the second {w%} and the third {odds}."

const reason_wording kitti_wordings[KITTI_REASONS] = {
    [KITTI_LITTLE_IN_IT] = {&thin,
                            "No one set is to blame, but together they take the pot only {w%} of "
                            "the time.",
                            .remedy = "{Do}: these take it {b%} of the time."},
    [KITTI_OVERLOOKS_SET] = {&overlooking, WEAK_SET "Your cards can make a better kind of set.",
                             .remedy = BETTER_SET "."},
    [KITTI_WASTES_CARDS] = {&wasting,
                            "Your {part} set, {cards}, wins its show {w%} of the time. It needs "
                            "higher cards, which your other sets can spare.",
                            .remedy = "{Do}: the {part} set then wins {b%} of the time."},
    [KITTI_TOP_HEAVY] = {&top_heavy, TRADE_FAULT, .remedy = TRADE_REMEDY},
    [KITTI_SPREADS_THIN] = {&thin, TRADE_FAULT, .remedy = TRADE_REMEDY},
    [KITTI_NEGLECTS_SECOND] = {&middle,
                               WEAK_SET "You need two shows in a row, so you must win this one.",
                               .remedy = TRADE_REMEDY},
    [KITTI_PLAN] = {.merit = "{Do}: aim to win {part} shows. " SHOW_CHANCES},
    [KITTI_LONG_SHOT] =
        {.merit = "{Do}: a weak hand, whose best hope is to win {part} shows. " SHOW_CHANCES},
    [KITTI_BEWARE_LURE] = {.merit = "It is tempting to make {cards}, {w term}, but that weakens "
                                    "your {part} set and cuts the pot chance to {w%}."},
    [KITTI_BEWARE_GREED] = {.merit = "Using your best cards first would leave {cards} for the "
                                     "{part} show, and cut the pot chance to {w%}."},
    [KITTI_BEWARE_MISSING] = {.merit = "The set to spot is {cards}, {b term} for the {part} show."},
};
