/* Donkey as the rest of the program sees it: its names, options and hooks. */
#include "rules/donkey/hooks.h"
#include "rules/donkey/play.h"

static const taas_option options[] = {
    [TAAS_DONKEY_LAST_CARD] =
        {"last-card",
         "Last card",
         {{"safe", "Playing your last card makes you safe at once."},
          {"at-risk", "While your last card is the highest on the table you are still in, and "
                      "pick up on a cut."},
          {"draw", "Your last card is at risk while it is highest, and if it tops a clean round "
                   "you lead a card drawn from the discards."}}},
    [TAAS_DONKEY_FIRST_ROUND] =
        {"first-round",
         "First round",
         {{"cut", "A cut in the opening round counts like any other."},
          {"free", "In the opening round everyone plays, any card will do if you have no "
                   "spade, and nobody picks up."}}},
    [TAAS_DONKEY_ASKING] =
        {"ask",
         "Asking",
         {{"on", "On your turn you may ask a player for their whole hand, three times a game."},
          {"off", "Nobody may ask for another player's hand."}}},
    {0},
};

enum { STANDARD, KAZHUTHA, BHABHI };

static const taas_preset presets[] = {
    [STANDARD] = {"standard", NULL, {0}},
    [KAZHUTHA] = {"kazhutha", "vettu", {[TAAS_DONKEY_LAST_CARD] = TAAS_DONKEY_LAST_AT_RISK}},
    [BHABHI] = {"bhabhi",
                "thulla",
                {[TAAS_DONKEY_LAST_CARD] = TAAS_DONKEY_LAST_DRAWS,
                 [TAAS_DONKEY_FIRST_ROUND] = TAAS_DONKEY_FIRST_FREE}},
    {0},
};

static const taas_alias aliases[] = {
    {"gadha", STANDARD}, {"kazhutha", KAZHUTHA}, {"bhabhi", BHABHI}, {"thulla", BHABHI}, {0},
};

static const taas_verb verbs[] = {
    [TAAS_DONKEY_PLAY] = {.name = "play", .takes = TAAS_TAKES_CARD},
    [TAAS_DONKEY_ASK] = {"ask", TAAS_TAKES_SEAT, .voluntary = true, .continues_turn = true},
    [TAAS_DONKEY_ACCEPT] = {.name = "accept"},
    [TAAS_DONKEY_DECLINE] = {.name = "decline"},
    [TAAS_DONKEY_DECLARE] = {.name = "declare", .voluntary = true},
    [TAAS_DONKEY_REMOVE] = {.name = "remove", .takes = TAAS_TAKES_SEAT, .voluntary = true},
    {0},
};

static const taas_event_kind events[] = {
    [TAAS_DONKEY_DEALT] = {"deal", 3, false},
    [TAAS_DONKEY_SWAPPED] = {"swap", 4, false},
    [TAAS_DONKEY_LED] = {"lead", 2, true},
    [TAAS_DONKEY_DREW] = {"draw", 7, false},
    [TAAS_DONKEY_PLAYED] = {"play", 2, true},
    [TAAS_DONKEY_CUT] = {"cut", 2, true},
    [TAAS_DONKEY_CLEARED] = {"clear", 5, false},
    [TAAS_DONKEY_PICKED_UP] = {"pickup", 7, false},
    [TAAS_DONKEY_WENT_OUT] = {"out", 4, false},
    [TAAS_DONKEY_ASKED] = {"ask", 4, true},
    [TAAS_DONKEY_ACCEPTED] = {"accept", 5, true},
    [TAAS_DONKEY_DECLINED] = {"decline", 4, true},
    [TAAS_DONKEY_DECLARED] = {"declare", 5, true},
    [TAAS_DONKEY_REMOVED] = {"remove", 4, false},
    [TAAS_DONKEY_SHOT_OUT] = {"shoot-out", 5, false},
    [TAAS_DONKEY_STALEMATE] = {"stalemate", 5, false},
    [TAAS_DONKEY_LOST] = {"donkey", 6, false},
    {0},
};

static const taas_tally tallies[] = {
    {"donkey", "Times the Donkey", TAAS_DONKEY_LOST, .once_a_deal = true},
    {0},
};

static const char *const phases[] = {
    [TAAS_DONKEY_PLAYING] = "play",
    [TAAS_DONKEY_ANSWERING] = "answer",
};

static int describe(const taas_public *open, taas_field *fields)
{
    const taas_donkey_board *board = &open->board.donkey;
    const int donkey = board->donkey ? taas_seat_after(board->donkey, TAAS_NO_SEAT) : TAAS_NO_SEAT;
    int count = 0;
    fields[count++] = (taas_field){"table", TAAS_FIELD_PLAYS, board->table_size,
                                   .list = board->played, .owners = board->owner};
    fields[count++] = (taas_field){"asks_left", TAAS_FIELD_PER_SEAT, .list = board->asks_left};
    fields[count++] = (taas_field){"asker", TAAS_FIELD_SEAT, .number = board->asker};
    fields[count++] = (taas_field){"donkey", TAAS_FIELD_SEAT, .number = donkey};
    fields[count++] = (taas_field){"discards", TAAS_FIELD_CARDS, .cards = board->discards};
    fields[count++] = (taas_field){"out_of_play", TAAS_FIELD_CARDS, .cards = board->out_of_play};
    fields[count++] = (taas_field){"plays", TAAS_FIELD_NUMBER, .number = board->plays};
    return count;
}

const taas_game taas_donkey = {
    .name = "donkey",
    .title = "Donkey",
    .summary = "Follow suit, cut when you can't, and don't be left holding cards.",
    .match_word = "series",
    .deal_word = "game",
    .face_down_name = "removed",
    .min_players = 3,
    .max_players = 8,
    .options = options,
    .presets = presets,
    .aliases = aliases,
    .verbs = verbs,
    .events = events,
    .tallies = tallies,
    .phases = phases,
    .resume_scores = donkey_resume_scores,
    .deal = donkey_deal,
    .check_deal = donkey_check_deal,
    .begin = donkey_begin,
    .legal = donkey_legal,
    .refusal = donkey_refusal,
    .apply = donkey_apply,
    .fields = describe,
};
