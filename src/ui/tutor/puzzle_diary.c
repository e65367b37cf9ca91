#include "ui/tutor/puzzle_diary.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/words.h"
#include "store/step_text.h"

enum { LONGEST_ENTRY = 5800, DAY_MS = 24 * 60 * 60 * 1000, LAST_DAY = 1000000, MOST_SCORE = 9999 };

/* By how often in a row it has been solved. After the last it is learned. */
static const int days_to_wait[] = {1, 3, 7};

int puzzle_diary_number(const json_t *entry, const char *name, int most)
{
    const json_int_t number = json_integer_value(json_object_get(entry, name));
    return number >= 0 && number <= most ? (int)number : 0;
}

static const char *text_in(const json_t *entry, const char *name)
{
    const char *text = json_string_value(json_object_get(entry, name));
    return text && strlen(text) <= LONGEST_ENTRY ? text : "";
}

int puzzle_diary_today(void)
{
    return (int)(clock_calendar_ms() / DAY_MS);
}

char *puzzle_diary_key(const table *position, char key[DIARY_KEY_SIZE])
{
    const match *played = &position->match;
    taas_rng mixer = {.state = (uint64_t)(played->step_count - played->deal_step)};
    for (int seat = 0; seat < position->setup.players; seat++)
        mixer.state = taas_rng_next(&mixer) ^ played->state.hands[seat];
    snprintf(key, DIARY_KEY_SIZE, "%016" PRIx64, taas_rng_next(&mixer));
    return key;
}

/* Empty for all zeros, which a verdict has where it plans no second move. */
static const char *format_sequel(const taas_game *game, taas_move then, char text[TAAS_MOVE_TEXT])
{
    return taas_move_equal(then, (taas_move){0}) ? "" : taas_move_format(game, then, text);
}

/* Only the deal itself is kept, with the scores that it began at. */
json_t *puzzle_diary_pack(const puzzle *mistake)
{
    const table_setup *setup = &mistake->position.setup;
    const match *played = &mistake->position.match;
    const verdict *answer = &mistake->answer;
    json_t *seats = json_array();
    for (int seat = 0; seat < setup->players; seat++)
        json_array_append_new(seats, json_pack("{ss ss si}", "name", setup->seats[seat].name,
                                               "kind", setup_kind_of(&setup->seats[seat]), "score",
                                               played->before_deal.open.scores[seat]));
    char *deal = NULL;
    size_t size = 0;
    FILE *out = memory_stream(&deal, &size);
    step_text_write_deal(out, played, played->deal_step, 1);
    fclose(out);
    char rules[TAAS_RULES_TEXT];
    char moves[4][TAAS_MOVE_TEXT];
    json_t *entry = json_pack(
        "{ss ss so ss ss ss ss ss sf sf sf sb}", "game", setup->game->name, "rules",
        taas_rules_format(setup->game, setup->rules, rules), "seats", seats, "deal", deal, "best",
        taas_move_format(setup->game, answer->best, moves[0]), "then",
        setup->game->verbs[answer->best.verb].continues_turn
            ? format_sequel(setup->game, answer->then, moves[1])
            : "",
        "other", taas_move_format(setup->game, answer->other, moves[2]), "other_then",
        format_sequel(setup->game, answer->other_then, moves[3]), "chance", answer->chance,
        "other_chance", answer->other_chance, "noise", answer->noise, "sure", answer->is_sure);
    free(deal);
    if (entry && json_dumpb(entry, NULL, 0, JSON_COMPACT) <= LONGEST_ENTRY)
        return entry;
    json_decref(entry);
    return NULL;
}

/* A day further off than any wait comes from a clock that was wrong. */
bool puzzle_diary_is_due(const json_t *entry, const taas_game *game, int today)
{
    const int due = puzzle_diary_number(entry, "due", LAST_DAY);
    taas_rules rules;
    taas_error error;
    const taas_game *own = taas_game_find(text_in(entry, "game"), &rules, &error);
    return own && (!game || game == own) &&
           (due <= today || due > today + days_to_wait[COUNT_OF(days_to_wait) - 1]);
}

static bool open_table(const json_t *entry, table *position)
{
    const json_t *seats = json_object_get(entry, "seats");
    table_setup setup = {0};
    int scores[TAAS_MAX_SEATS] = {0};
    taas_state start;
    taas_error error;
    setup.game = taas_game_find(text_in(entry, "game"), &setup.rules, &error);
    if (!setup.game || json_array_size(seats) > TAAS_MAX_SEATS ||
        !taas_rules_parse(setup.game, text_in(entry, "rules"), &setup.rules, &error))
        return false;
    for (size_t i = 0; i < json_array_size(seats); i++) {
        const json_t *seat = json_array_get(seats, i);
        scores[i] = puzzle_diary_number(seat, "score", MOST_SCORE);
        if (!setup_add_recorded_seat(&setup, text_in(seat, "kind"), text_in(seat, "name"), &error))
            return false;
    }
    if (!taas_start(&start, setup.game, setup.players, setup.rules, scores, &error) ||
        !table_open(position, &setup, (taas_rng){0}, &error))
        return false;
    match_init(&position->match, &start, (taas_rng){0});
    return true;
}

static bool replay_deal(const json_t *entry, match *played)
{
    char *text = memory_copy_of(text_in(entry, "deal"));
    step_reader reader = {.played = played};
    taas_error error;
    bool is_valid = true;
    for (char *rest = text; is_valid && rest;) {
        char *line = words_split(&rest, "\n");
        is_valid = !*line || step_text_read_line(&reader, line, &error);
    }
    free(text);
    return is_valid && step_text_finish(&reader, &error) &&
           played->state.open.status == TAAS_PLAYING;
}

static bool read_move(const json_t *entry, const char *name, const taas_view *view, taas_move *move)
{
    taas_error error;
    return taas_move_parse(view->open.game, text_in(entry, name), move, &error) &&
           !taas_refusal(view, *move);
}

static bool read_chance(const json_t *entry, const char *name, double *chance)
{
    *chance = json_number_value(json_object_get(entry, name));
    return *chance >= 0 && *chance <= 1;
}

/* The move that follows is tried on a copy, since only then is it known to be legal. */
static bool read_sequel(const char *text, const match *played, taas_move first, taas_move *then)
{
    const taas_public *open = &played->state.open;
    taas_state state = played->state;
    taas_chance chance = {0};
    taas_error error;
    if (!*text || !open->game->verbs[first.verb].continues_turn)
        return !verdict_is_of_turns(open->game);
    return taas_move_parse(open->game, text, then, &error) &&
           !taas_play(&state, open->turn, first, &chance, NULL) &&
           !taas_play(&state, open->turn, *then, &chance, NULL);
}

static bool read_answer(const json_t *entry, const match *played, verdict *answer)
{
    taas_view view;
    match_view(played, played->state.open.turn, &view);
    answer->is_sure = json_is_true(json_object_get(entry, "sure"));
    return read_move(entry, "best", &view, &answer->best) &&
           read_move(entry, "other", &view, &answer->other) &&
           !taas_move_equal(answer->best, answer->other) &&
           read_sequel(text_in(entry, "then"), played, answer->best, &answer->then) &&
           read_sequel(text_in(entry, "other_then"), played, answer->other, &answer->other_then) &&
           read_chance(entry, "chance", &answer->chance) &&
           read_chance(entry, "other_chance", &answer->other_chance) &&
           read_chance(entry, "noise", &answer->noise);
}

bool puzzle_diary_unpack(const json_t *entry, puzzle *mistake)
{
    *mistake = (puzzle){0};
    if (open_table(entry, &mistake->position) && replay_deal(entry, &mistake->position.match) &&
        read_answer(entry, &mistake->position.match, &mistake->answer))
        return true;
    table_close(&mistake->position);
    return false;
}

int puzzle_diary_reschedule(json_t *entry, bool was_right, int today)
{
    const int box =
        was_right ? puzzle_diary_number(entry, "box", COUNT_OF(days_to_wait) - 1) + 1 : 0;
    if (box == COUNT_OF(days_to_wait))
        return 0;
    json_object_set_new(entry, "box", json_integer(box));
    json_object_set_new(entry, "due", json_integer(today + days_to_wait[box]));
    return days_to_wait[box];
}
