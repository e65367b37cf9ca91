#include "ui/plain/arrangement.h"

#include "base/words.h"
#include "ui/plain/typed_move.h"

bool arrangement_is_wanted(const ui_seat *shown)
{
    return shown->sight->view.open.game->piles_name && seat_may_move(shown);
}

/* Every legal move has the same verb and as many cards. */
static taas_move any_move(const ui_seat *shown, taas_cards hand)
{
    const taas_view *view = &shown->sight->view;
    taas_move legal[TAAS_MAX_MOVES];
    return view->open.game->legal(&view->open, view->seat, hand, legal) ? legal[0] : (taas_move){0};
}

static taas_cards cards_of(const arrangement *self)
{
    taas_cards cards = 0;
    for (int i = 0; i < self->count; i++)
        cards |= self->sets[i];
    return cards;
}

/* What the game suggests making of some cards. */
static arrangement split(const ui_seat *shown, taas_cards cards)
{
    arrangement made = {0};
    shown->game->split(&shown->sight->view.open.rules, cards, made.sets);
    while (made.count < TAAS_MAX_PILES && made.sets[made.count])
        made.count++;
    return made;
}

static void write_as_typed(const arrangement *self, const ui_seat *shown, prose *text)
{
    for (int i = 0; i < self->count; i++) {
        prose_add(text, INK_PLAIN, "%s", i ? " / " : "");
        typed_move_write(shown, (taas_move){.cards = self->sets[i]}, text);
    }
}

void arrangement_write_help(const ui_seat *shown, prose *text)
{
    const char *piles = shown->sight->view.open.game->piles_name;
    prose_add(text, INK_PLAIN,
              "%s: lay all your %s at once.\n"
              "auto: lay the %s that your turn suggests.\n",
              shown->game->piles_example, piles, piles);
}

void arrangement_write_prompt(const arrangement *self, const ui_seat *shown, prose *text)
{
    const taas_game *game = shown->sight->view.open.game;
    const taas_cards left = taas_view_hand(&shown->sight->view) & ~cards_of(self);
    const arrangement suggested = split(shown, left);
    const taas_move example = {.verb = any_move(shown, left).verb, .cards = suggested.sets[0]};
    const char *noun = game->verbs[example.verb].name;
    const bool is_last = taas_count(left) <= 2 * taas_count(example.cards);
    if (self->count) {
        prose_add(text, INK_PLAIN, "Put aside: ");
        shown->game->say_pile(&shown->scene, cards_of(self), text);
        prose_add(text, INK_PLAIN, ". Type undo to take that back.\nLeft: ");
        prose_add_cards(text, left, scene_hand_order(&shown->scene));
        prose_add(text, INK_PLAIN, ".\n");
    }
    prose_add(text, INK_PLAIN, "Type auto to lay ");
    write_as_typed(&suggested, shown, text);
    prose_add(text, INK_PLAIN, ".\n");
    if (is_last)
        prose_add(text, INK_PLAIN, "The next %s is final, and the cards left over make the last.\n",
                  noun);
    else
        prose_add(text, INK_PLAIN,
                  "Or type one %s at a time, or all your %s on one line, which is final.\n", noun,
                  game->piles_name);
    prose_add(text, INK_PLAIN, "Your move: ");
    typed_move_write(shown, example, text);
    prose_add(text, INK_PLAIN, ", or any other %s?\n", noun);
}

/* Cuts the line's cards into sets, in the order in which they were typed. */
static bool read_sets(const ui_seat *shown, const char *line, taas_cards aside, arrangement *typed,
                      taas_error *error)
{
    const taas_view *view = &shown->sight->view;
    taas_move set = any_move(shown, taas_view_hand(view));
    const int size = taas_count(set.cards);
    typed_cards cards;
    if (!typed_move_read_cards(shown, line, &cards, error))
        return false;
    const int count = cards.count;
    if (!size || !count || count % size || count > size * TAAS_MAX_PILES)
        return taas_fail(error, "A %s is %d cards, and that line has %d.",
                         view->open.game->verbs[set.verb].name, size, count);
    for (int first = 0; first < count; first += size) {
        /* A line of several sets may start afresh, with the cards that were put aside. */
        const taas_cards taken = count == size ? aside : cards_of(typed);
        if (!typed_move_fit(shown, &cards, first, size, taken, &set, error))
            return false;
        const char *refusal = seat_refusal(shown, view->seat, set);
        if (refusal)
            return taas_fail(error, "%s", refusal);
        typed->sets[typed->count++] = set.cards;
    }
    return true;
}

bool arrangement_take(arrangement *self, ui_seat *shown, const char *line, table_request *request,
                      taas_error *error)
{
    const taas_view *view = &shown->sight->view;
    taas_move move = any_move(shown, taas_view_hand(view));
    arrangement typed = {0};
    if (words_equal(line, "auto"))
        typed = split(shown, taas_view_hand(view) & ~cards_of(self));
    else if (!read_sets(shown, line, cards_of(self), &typed, error))
        return false;
    if (cards_of(&typed) & cards_of(self)) {
        if (typed.count == 1)
            return taas_fail(error,
                             "Some of those cards are put aside. Type undo to have them back.");
        self->count = 0;
    }
    for (int i = 0; i < typed.count && self->count < TAAS_MAX_PILES; i++)
        self->sets[self->count++] = typed.sets[i];

    /* The last set is no choice, and the rules lay it. */
    const int choices = taas_count(taas_view_hand(view)) / taas_count(self->sets[0]) - 1;
    if (self->count < choices)
        return true;
    move.cards = self->sets[0];
    *request = (table_request){REQUEST_MOVE, move, .seat = view->seat};
    move.cards = self->sets[1];
    if (choices > 1)
        seat_plan_sequel(shown, *request, move);
    self->count = 0;
    return true;
}

void arrangement_report(const arrangement *self, ui_seat *shown)
{
    taas_move move = any_move(shown, taas_view_hand(&shown->sight->view));
    table_draft draft = {0};
    for (; draft.count < self->count && draft.count < DRAFT_MOVES; draft.count++) {
        move.cards = self->sets[draft.count];
        draft.moves[draft.count] = move;
    }
    seat_set_draft(shown, draft);
}

arrangement arrangement_restore(const ui_seat *shown)
{
    const table_draft *draft = &shown->sight->draft;
    const taas_cards set = draft->moves[0].cards;
    const taas_cards left = taas_view_hand(&shown->sight->view) & ~set;
    return draft->count == 1 && taas_count(left) > taas_count(set)
               ? (arrangement){.sets = {set}, .count = 1}
               : (arrangement){0};
}
