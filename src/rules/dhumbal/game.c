/* Dhumbal's taas_game: its names, options and hooks. */
#include <string.h>

#include "rules/dhumbal/hooks.h"
#include "rules/dhumbal/play.h"

static const taas_option options[] = {
    [TAAS_DHUMBAL_TARGET] = {"target",
                             "Target",
                             {{"100", "The target is 100 points."},
                              {"50", "The target is 50 points, for a short game."},
                              {"150", "The target is 150 points, for a long game."},
                              {"200", "The target is 200 points, for a whole evening."}}},
    [TAAS_DHUMBAL_THRESHOLD] = {"threshold",
                                "Call at",
                                {{"10", "You may call with a total of 10 or less."},
                                 {"5", "You may call with a total of 5 or less."},
                                 {"6", "You may call with a total of 6 or less."},
                                 {"7", "You may call with a total of 7 or less."},
                                 {"8", "You may call with a total of 8 or less."},
                                 {"9", "You may call with a total of 9 or less."},
                                 {"15", "You may call with a total of 15 or less."}}},
    [TAAS_DHUMBAL_RUN_PICK] = {"run-pick",
                               "Pick from a run",
                               {{"any", "Any card of a thrown run may be picked."},
                                {"ends",
                                 "Only the first or last card of a thrown run may be picked."}}},
    [TAAS_DHUMBAL_FLOOR_PICK] =
        {"floor-pick",
         "The floor",
         {{"open", "The floor is open to everyone from the start."},
          {"after-meld", "You may pick from the floor only once you have thrown a set or run in "
                         "this round; this turn's throw counts."}}},
    [TAAS_DHUMBAL_FINISH] =
        {"finish",
         "Finish",
         {{"first", "When anyone reaches the target, the lowest score wins."},
          {"elimination", "Whoever reaches the target drops out, and the last one left wins."}}},
    [TAAS_DHUMBAL_FACES] =
        {"faces",
         "Face cards",
         {{"11-13", "A jack counts 11, a queen 12 and a king 13."},
          {"10", "A jack, queen or king counts 10, but sets and runs still go by rank."}}},
    [TAAS_DHUMBAL_CAUGHT_PENALTY] = {"penalty",
                                     "Penalty",
                                     {{"25", "A caller who is caught scores 25 plus their total."},
                                      {"20", "A caller who is caught scores 20 plus their total."},
                                      {"30",
                                       "A caller who is caught scores 30 plus their total."}}},
    [TAAS_DHUMBAL_HAND_SIZE] = {"hand",
                                "Cards dealt",
                                {{"5", "Everyone is dealt five cards."},
                                 {"7", "Everyone is dealt seven cards."}}},
    {0},
};

static const taas_preset presets[] = {{"standard", NULL, {0}}, {0}};

static const taas_alias aliases[] = {{"jhyap", 0}, {0}};

/* The first that fits is taken, so "pick stock" stands before "pick". */
static const taas_verb verbs[] = {
    [TAAS_DHUMBAL_THROW] = {.name = "throw", .takes = TAAS_TAKES_CARDS, .continues_turn = true},
    [TAAS_DHUMBAL_PICK_STOCK] = {.name = "pick stock"},
    [TAAS_DHUMBAL_PICK_FLOOR] = {.name = "pick", .takes = TAAS_TAKES_CARD},
    [TAAS_DHUMBAL_CALL] = {.name = "call", .voluntary = true},
    {0},
};

static const taas_event_kind events[] = {
    [TAAS_DHUMBAL_DEALT] = {"deal", 3, false},
    [TAAS_DHUMBAL_TURNED_UP] = {"floor", 3, false},
    [TAAS_DHUMBAL_THREW] = {"throw", 2, true},
    [TAAS_DHUMBAL_TOOK] = {"pick", 3, true},
    [TAAS_DHUMBAL_DREW] = {"draw", 2, true},
    [TAAS_DHUMBAL_RESHUFFLED] = {"reshuffle", 4, false},
    [TAAS_DHUMBAL_CALLED] = {"call", 6, true},
    [TAAS_DHUMBAL_STALEMATE] = {"stalemate", 6, false},
    [TAAS_DHUMBAL_CAUGHT] = {"caught", 8, false},
    [TAAS_DHUMBAL_SCORED] = {"score", 0, false},
    [TAAS_DHUMBAL_ELIMINATED] = {"eliminated", 0, false},
    {0},
};

static const taas_tally tallies[] = {
    {.name = "calls", .title = "Calls made", .event = TAAS_DHUMBAL_CALLED},
    {.name = "caught", .title = "Calls caught", .event = TAAS_DHUMBAL_CAUGHT},
    {0},
};

static const char *const phases[] = {
    [TAAS_DHUMBAL_THROWING] = "throw",
    [TAAS_DHUMBAL_PICKING] = "pick",
    NULL,
};

static int describe(taas_board *whole, taas_field *fields)
{
    taas_dhumbal_board *board = &whole->dhumbal;
    const taas_field all[] = {
        {"floor", TAAS_FIELD_CARDS, .cards = &board->floor},
        {"thrown", TAAS_FIELD_CARDS, .cards = &board->thrown},
        {"dead", TAAS_FIELD_CARDS, .cards = &board->dead},
        {"turns_left", TAAS_FIELD_NUMBER, .number = &board->turns_left},
        {"threshold", TAAS_FIELD_SMALL, .small = &board->threshold},
        {"caller", TAAS_FIELD_SEAT, .seat = &board->caller},
        {"melded", TAAS_FIELD_SEATS, .small = &board->melded},
    };
    memcpy(fields, all, sizeof all);
    return sizeof all / sizeof *all;
}

const taas_game taas_dhumbal = {
    .name = "dhumbal",
    .title = "Dhumbal",
    .summary = "Throw and pick until your hand is low, then call before anyone is lower.",
    .match_word = "game",
    .deal_word = "round",
    .face_down_name = "stock",
    .min_players = 2,
    .max_players = 5,
    .card_order = TAAS_ACE_LOW | TAAS_BY_RANK,
    .shows_hands = true,
    .options = options,
    .presets = presets,
    .aliases = aliases,
    .verbs = verbs,
    .events = events,
    .tallies = tallies,
    .phases = phases,
    .resume_scores = dhumbal_resume_scores,
    .deal = dhumbal_deal,
    .check_deal = dhumbal_check_deal,
    .begin = dhumbal_begin,
    .legal = dhumbal_legal,
    .refusal = dhumbal_refusal,
    .apply = dhumbal_apply,
    .fields = describe,
    .has_stock = true,
};
