/* Jut Patti's taas_game: its names, options and hooks. */
#include <string.h>

#include "rules/jutpatti/hooks.h"

static const taas_option options[] = {
    [TAAS_JUTPATTI_HAND_SIZE] = {"hand",
                                 "Cards dealt",
                                 {{"7", "Everyone is dealt seven cards, and needs four pairs."},
                                  {"5", "Everyone is dealt five cards, and needs three pairs."},
                                  {"9", "Everyone is dealt nine cards, and needs five pairs."},
                                  {"11", "Everyone is dealt eleven cards, and needs six pairs."}}},
    [TAAS_JUTPATTI_TARGET] = {"target",
                              "Target",
                              {{"3", "The first to win three deals wins the game."},
                               {"1", "One deal decides the game."},
                               {"5", "The first to win five deals wins the game."}}},
    {0},
};

static const taas_preset presets[] = {{"standard", NULL, {0}}, {0}};

static const taas_alias aliases[] = {{0}};

/* The first that fits is taken, so "pick stock" stands before "pick". */
static const taas_verb verbs[] = {
    [TAAS_JUTPATTI_PICK_STOCK] = {.name = "pick stock", .continues_turn = true},
    [TAAS_JUTPATTI_PICK_FLOOR] = {.name = "pick", .takes = TAAS_TAKES_CARD, .continues_turn = true},
    [TAAS_JUTPATTI_THROW] = {.name = "throw", .takes = TAAS_TAKES_CARD},
    [TAAS_JUTPATTI_CALL] = {.name = "call"}, /* it risks nothing, so a stand-in may make it */
    {0},
};

static const taas_event_kind events[] = {
    [TAAS_JUTPATTI_DEALT] = {"deal", 3, false},
    [TAAS_JUTPATTI_TURNED_UP] = {"turned", 5, false},
    [TAAS_JUTPATTI_TOOK] = {"pick", 2, true},
    [TAAS_JUTPATTI_DREW] = {"draw", 2, true},
    [TAAS_JUTPATTI_RESHUFFLED] = {"reshuffle", 4, false},
    [TAAS_JUTPATTI_THREW] = {"throw", 3, true},
    [TAAS_JUTPATTI_CALLED] = {"call", 8, true},
    [TAAS_JUTPATTI_STALEMATE] = {"stalemate", 6, false},
    {0},
};

static const taas_tally tallies[] = {
    {.name = "calls", .title = "Deals won", .event = TAAS_JUTPATTI_CALLED},
    {0},
};

static const char *const phases[] = {
    [TAAS_JUTPATTI_PICKING] = "pick",
    [TAAS_JUTPATTI_THROWING] = "throw",
    NULL,
};

static int describe(taas_board *whole, taas_field *fields)
{
    taas_jutpatti_board *board = &whole->jutpatti;
    const taas_field all[] = {
        {"turned", TAAS_FIELD_CARD, .card = &board->turned},
        {"floor", TAAS_FIELD_CARDS, .cards = &board->floor},
        {"dead", TAAS_FIELD_CARDS, .cards = &board->dead},
        {"turns_left", TAAS_FIELD_NUMBER, .number = &board->turns_left},
        {"taker", TAAS_FIELD_SEAT, .seat = &board->taker},
    };
    memcpy(fields, all, sizeof all);
    return sizeof all / sizeof *all;
}

const taas_game taas_jutpatti = {
    .name = "jutpatti",
    .title = "Jut Patti",
    .summary = "Pick and throw until your hand is nothing but pairs. One rank is wild.",
    .match_word = "game",
    .deal_word = "deal",
    .face_down_name = "stock",
    .min_players = 2,
    .max_players = 4,
    .card_order = TAAS_BY_RANK,
    .shows_hands = true,
    .options = options,
    .presets = presets,
    .aliases = aliases,
    .verbs = verbs,
    .events = events,
    .tallies = tallies,
    .phases = phases,
    .resume_scores = jutpatti_resume_scores,
    .deal = jutpatti_deal,
    .check_deal = jutpatti_check_deal,
    .begin = jutpatti_begin,
    .legal = jutpatti_legal,
    .refusal = jutpatti_refusal,
    .apply = jutpatti_apply,
    .fields = describe,
    .more_is_better = true,
    .has_stock = true,
    .turns_up_card = true,
};
