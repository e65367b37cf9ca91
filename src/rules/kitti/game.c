/* Kitti's taas_game: its names, options and hooks. */
#include <string.h>

#include "rules/kitti/hooks.h"

static const taas_option options[] = {
    [TAAS_KITTI_WIN] = {"win",
                        "To take the pot",
                        {{"any-two", "Any two shows take the pot."},
                         {"in-a-row",
                          "Two shows in a row take the pot: the first and third do not."}}},
    [TAAS_KITTI_TWO_THREE_FIVE] = {"two-three-five",
                                   "2-3-5",
                                   {{"off", "2, 3 and 5 are nothing special."},
                                    {"on",
                                     "2, 3 and 5, not all of one suit, beat every other set."}}},
    [TAAS_KITTI_TARGET] = {"target",
                           "Target",
                           {{"5", "The first to 5 points wins the game."},
                            {"3", "The first to 3 points wins, for a short game."},
                            {"10", "The first to 10 points wins, for a long game."}}},
    {0},
};

static const taas_preset presets[] = {{"standard", NULL, {0}}, {0}};

static const taas_alias aliases[] = {{"kitty", 0}, {0}};

static const taas_verb verbs[] = {
    [TAAS_KITTI_SET] = {.name = "set", .takes = TAAS_TAKES_CARDS, .continues_turn = true},
    {0},
};

static const taas_event_kind events[] = {
    [TAAS_KITTI_DEALT] = {"deal", 3, false},
    [TAAS_KITTI_LAID] = {"set", 1, true},
    [TAAS_KITTI_LAID_LAST] = {"last-set", 1, false},
    [TAAS_KITTI_SHOWED] = {"show", 0, false},
    [TAAS_KITTI_WON] = {"won", 0, false},
    [TAAS_KITTI_TIED] = {"tied", 0, false},
    [TAAS_KITTI_TOOK] = {"pot", 8, false},
    [TAAS_KITTI_SALAMI] = {"salami", 0, false},
    [TAAS_KITTI_KITTI] = {"kitti", 8, false},
    {0},
};

static const taas_tally tallies[] = {
    {.name = "pots", .title = "Pots taken", .event = TAAS_KITTI_TOOK},
    {.name = "shows", .title = "Shows won", .event = TAAS_KITTI_WON},
    {.name = "salamis", .title = "Salamis", .event = TAAS_KITTI_SALAMI},
    {0},
};

static const char *const phases[] = {[TAAS_KITTI_ARRANGING] = "arrange", NULL};

static int describe(taas_board *whole, taas_field *fields)
{
    taas_kitti_board *board = &whole->kitti;
    const taas_field all[] = {
        {"laid", TAAS_FIELD_PER_SEAT, .small = board->laid},
        {"taker", TAAS_FIELD_SEAT, .seat = &board->taker},
        {"pot", TAAS_FIELD_SMALL, .small = &board->pot},
    };
    memcpy(fields, all, sizeof all);
    return sizeof all / sizeof *all;
}

const taas_game taas_kitti = {
    .name = "kitti",
    .title = "Kitti",
    .summary = "Split nine cards into three sets in secret, and win two of the three shows.",
    .match_word = "game",
    .deal_word = "deal",
    .face_down_name = "stock",
    .min_players = 2,
    .max_players = 5,
    .card_order = TAAS_BY_RANK | TAAS_HIGH_FIRST,
    .shows_hands = true,
    .options = options,
    .presets = presets,
    .aliases = aliases,
    .verbs = verbs,
    .events = events,
    .tallies = tallies,
    .phases = phases,
    .resume_scores = kitti_resume_scores,
    .deal = kitti_deal,
    .check_deal = kitti_check_deal,
    .begin = kitti_begin,
    .legal = kitti_legal,
    .refusal = kitti_refusal,
    .apply = kitti_apply,
    .fields = describe,
    .more_is_better = true,
    .has_stock = true,
    .piles_name = "sets",
    .to_move = kitti_to_move,
};
