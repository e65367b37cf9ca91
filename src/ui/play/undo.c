#include "ui/play/undo.h"

#include <stdio.h>

#include "base/words.h"
#include "coach/game_coach.h"

enum { NO_STEP = -1 };

static const taas_verb *verb_of(const match *played, int step)
{
    return &played->state.open.game->verbs[played->steps[step].move.verb];
}

static int move_before(const match *played, int seat, int step)
{
    while (--step > played->deal_step)
        if (played->steps[step].seat == seat)
            return step;
    return NO_STEP;
}

static int start_of_last_turn(const match *played, int seat)
{
    int start = move_before(played, seat, played->step_count);
    for (int earlier = move_before(played, seat, start);
         earlier != NO_STEP && verb_of(played, earlier)->continues_turn;
         earlier = move_before(played, seat, earlier))
        start = earlier;
    return start;
}

/* The seat has only moved cards that it could see, as by a throw before its pick, and nobody has
 * answered. It has learnt nothing by that, so taking it back is no help. */
static bool has_learnt_nothing(const match *played, int seat)
{
    const int last = move_before(played, seat, played->step_count);
    return last != NO_STEP &&
           (last == played->step_count - 1 || table_is_simultaneous(played->state.open.game)) &&
           verb_of(played, last)->continues_turn && played->steps[last].move.cards;
}

static const char *refuse_as_seen(const match *played, int seat)
{
    static taas_error refusal;
    taas_fail(&refusal, "The others have seen that %s, so it stands.",
              verb_of(played, move_before(played, seat, played->step_count))->name);
    return refusal.text;
}

const char *undo_refusal(const table *seated, undo_terms terms)
{
    const match *played = &seated->match;
    if (played->state.open.status != TAAS_PLAYING)
        return "The result is in, so there is no undo.";
    if (has_learnt_nothing(played, terms.seat))
        return terms.is_watched ? refuse_as_seen(played, terms.seat) : NULL;
    if (terms.is_contest)
        return "There is no undo in the daily deal.";
    if (taas_count(setup_people(&seated->setup)) > 1)
        return "There is no undo against other people.";
    if (start_of_last_turn(played, terms.seat) == NO_STEP)
        return "You have made no move since the cards were dealt.";
    return NULL;
}

/* "9♥", "4♠ 4♦" or "drawing". */
static void name_move(const table_setup *setup, taas_move move, char *text, size_t size)
{
    char name[COACH_TEXT] = "";
    if (move.cards)
        game_coach_part(setup->game, &setup->rules, move.cards, name);
    else
        game_coach_of(setup->game)->name_move(setup, move, name);
    words_append(text, size, "%s", name);
}

/* The piles come back as they were laid, and the clock goes on from where it stopped. */
static void take_back_piles(table *seated, int seat, int start, int64_t now)
{
    const match *played = &seated->match;
    table_draft laid = {0};
    for (int step = start; step < played->step_count && laid.count < DRAFT_MOVES; step++)
        if (played->steps[step].seat == seat)
            laid.moves[laid.count++] = played->steps[step].move;
    table_take_back(seated, start, now);
    seated->drafts[seat] = laid;
    /* A match that was resumed since has no time noted, and keeps the whole turn's. */
    if (seated->deadlines[seat] != TABLE_NEVER && seated->spare_ms[seat])
        seated->deadlines[seat] = now + seated->spare_ms[seat];
}

void undo_make(table *seated, int seat, int64_t now, char *report, size_t size)
{
    const match *played = &seated->match;
    const bool is_free = has_learnt_nothing(played, seat);
    const bool is_part = is_free && taas_is_to_move(&played->state.open, seat);
    const int start = start_of_last_turn(played, seat);
    const char *piles = seated->setup.game->piles_name;
    if (piles && is_free && !is_part) {
        snprintf(report, size, "You took back your %s.", piles);
        take_back_piles(seated, seat, start, now);
        return;
    }

    int replies = 0;
    for (int step = start; step < played->step_count; step++)
        replies += played->steps[step].seat != seat && !verb_of(played, step)->continues_turn;

    snprintf(report, size, "You took back your %s (",
             is_part ? verb_of(played, start)->name : "turn");
    name_move(&seated->setup, played->steps[start].move, report, size);
    if (replies)
        words_append(report, size, ") and %d %s.", replies, replies == 1 ? "reply" : "replies");
    else
        words_append(report, size, ").");
    if (!is_free && !taas_seats_have(seated->helped, seat)) {
        words_append(report, size, " This %s now counts as helped.",
                     seated->setup.game->match_word);
        seated->helped |= taas_seat_bit(seat);
    }

    /* Taking back part of a turn wins no time. */
    const int64_t deadline = seated->deadlines[seat];
    table_take_back(seated, start, now);
    if (is_part)
        seated->deadlines[seat] = deadline;
}
