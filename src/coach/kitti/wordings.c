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

#define TRADE_REMEDY                                                                               \
    "{Do}: the {part} set is then {b term} and wins {b%}, and the {other part} wins {odds}."

const reason_wording kitti_wordings[KITTI_REASONS] = {
    [KITTI_LITTLE_IN_IT] = {&thin,
                            "No one show tells, but these sets take the pot {w%} of the time.",
                            .remedy = "{Do}, which take it {b%} of the time."},
    [KITTI_OVERLOOKS_SET] = {&overlooking,
                             "Your {part} set, {cards}, is only {w term} and wins its show {w%} of "
                             "the time. The hand holds a better kind.",
                             .remedy = "{Do}: the {part} set is then {b term}, and wins {b%}."},
    [KITTI_WASTES_CARDS] = {&wasting,
                            "Your {part} set, {cards}, wins its show {w%} of the time, and could "
                            "have higher cards that do little where they are.",
                            .remedy = "{Do}: the {part} set then wins {b%}."},
    [KITTI_TOP_HEAVY] = {&top_heavy,
                         "So much goes into the {other part} show that the {part} gets only "
                         "{w term}, which wins {w%} of the time.",
                         .remedy = TRADE_REMEDY},
    [KITTI_SPREADS_THIN] = {&thin,
                            "Helping the {other part} show leaves only {w term} for the {part}, "
                            "which it wins {w%} of the time.",
                            .remedy = TRADE_REMEDY},
    [KITTI_NEGLECTS_SECOND] = {&middle,
                               "Two shows in a row must include the second, which {cards}, "
                               "{w term}, wins {w%} of the time.",
                               .remedy = TRADE_REMEDY},
    [KITTI_PLAN] = {.merit = "{Do}: play for {part} shows. Show chances {b%}, {w%} and {odds}."},
    [KITTI_LONG_SHOT] =
        {.merit = "{Do}: a long shot at {part} shows. Show chances {b%}, {w%} and {odds}."},
    [KITTI_BEWARE_LURE] =
        {.merit = "Making {cards}, {w term}, weakens the {part} show and cuts that to {w%}."},
    [KITTI_BEWARE_GREED] = {.merit = "Taking the best cards first leaves {cards} for the {part} "
                                     "show, and cuts that to {w%}."},
    [KITTI_BEWARE_MISSING] = {.merit = "The key is {cards}, {b term} for the {part} show."},
};
