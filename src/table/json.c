#include "table/json.h"

static json_t *json_of_card(taas_card card)
{
    char name[TAAS_CARD_TEXT];
    return json_string(taas_card_format(card, name));
}

json_t *json_of_cards(const taas_game *game, taas_cards cards)
{
    taas_card sorted[TAAS_DECK_SIZE];
    const int count = taas_cards_sort(cards, game->card_order, sorted);
    json_t *list = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(list, json_of_card(sorted[i]));
    return list;
}

static json_t *json_of_seat(int seat)
{
    return seat < 0 ? json_null() : json_integer(seat);
}

json_t *json_of_seats(taas_seats seats)
{
    json_t *list = json_array();
    for (int seat = 0; seat < TAAS_MAX_SEATS; seat++)
        if (taas_seats_have(seats, seat))
            json_array_append_new(list, json_integer(seat));
    return list;
}

static json_t *json_of_numbers(const uint8_t *numbers, int count)
{
    json_t *list = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(list, json_integer(numbers[i]));
    return list;
}

static json_t *json_of_plays(const taas_field *field)
{
    json_t *list = json_array();
    for (int i = 0; i < *field->small; i++)
        json_array_append_new(list, json_pack("{si so}", "seat", field->seat[i], "card",
                                              json_of_card(field->card[i])));
    return list;
}

static json_t *json_of_field(const taas_public *open, const taas_field *field)
{
    switch (field->type) {
    case TAAS_FIELD_FLAG:
        return json_boolean(*field->flag);
    case TAAS_FIELD_NUMBER:
        return json_integer(*field->number);
    case TAAS_FIELD_SMALL:
        return json_integer(*field->small);
    case TAAS_FIELD_SEATS:
        return json_of_seats(*field->small);
    case TAAS_FIELD_ONE_SEAT:
        return json_of_seat(*field->small ? taas_seat_after(*field->small, TAAS_NO_SEAT)
                                          : TAAS_NO_SEAT);
    case TAAS_FIELD_PER_SEAT:
        return json_of_numbers(field->small, open->players);
    case TAAS_FIELD_SEAT:
        return json_of_seat(*field->seat);
    case TAAS_FIELD_CARDS:
        return json_of_cards(open->game, *field->cards);
    case TAAS_FIELD_PLAYS:
        return json_of_plays(field);
    case TAAS_FIELD_CARD:
        return *field->card ? json_of_card(*field->card) : json_null();
    }
    return json_null();
}

json_t *json_of_move(const taas_game *game, taas_move move)
{
    char text[TAAS_MOVE_TEXT];
    return json_string(taas_move_format(game, move, text));
}

json_t *json_of_legal(const taas_view *view)
{
    taas_move moves[TAAS_MAX_MOVES];
    const int count = taas_legal(view, moves);
    json_t *list = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(list, json_of_move(view->open.game, moves[i]));
    return list;
}

json_t *json_of_rules(const taas_game *game, taas_rules rules)
{
    json_t *object = json_object();
    for (int i = 0; game->options[i].name; i++)
        json_object_set_new(object, game->options[i].name,
                            json_string(game->options[i].values[rules.value[i]].name));
    return object;
}

json_t *json_of_public(const taas_public *open)
{
    json_t *scores = json_array();
    for (int seat = 0; seat < open->players; seat++)
        json_array_append_new(scores, json_integer(open->scores[seat]));
    json_t *object = json_pack(
        "{ss si so si ss so so so so}", "game", open->game->name, "players", open->players, "rules",
        json_of_rules(open->game, open->rules), "deal", open->deals, "phase", taas_phase_name(open),
        "turn", json_of_seat(open->turn), "scores", scores, "seated", json_of_seats(open->seated),
        "winners", json_of_seats(open->winners));

    taas_field fields[TAAS_MAX_FIELDS];
    taas_board board = open->board;
    const int count = open->game->fields(&board, fields);
    for (int i = 0; i < count; i++)
        json_object_set_new(object, fields[i].name, json_of_field(open, &fields[i]));
    return object;
}

static json_t *json_of_hands(const taas_public *open, const taas_cards *hands)
{
    json_t *list = json_array();
    for (int seat = 0; seat < open->players; seat++)
        json_array_append_new(list, json_of_cards(open->game, hands[seat]));
    return list;
}

/* Under the game's own name for them, if it has any. */
static void add_piles(json_t *object, const taas_public *open,
                      const taas_cards (*piles)[TAAS_MAX_PILES])
{
    if (!open->game->piles_name)
        return;
    json_t *seats = json_array();
    for (int seat = 0; seat < open->players; seat++) {
        json_t *list = json_array();
        for (int i = 0; i < TAAS_MAX_PILES && piles[seat][i]; i++)
            json_array_append_new(list, json_of_cards(open->game, piles[seat][i]));
        json_array_append_new(seats, list);
    }
    json_object_set_new(object, open->game->piles_name, seats);
}

json_t *json_of_state(const taas_state *state)
{
    const taas_game *game = state->open.game;
    json_t *object = json_of_public(&state->open);
    json_object_set_new(object, "hands", json_of_hands(&state->open, state->hands));
    json_object_set_new(object, game->face_down_name, json_of_cards(game, state->face_down));
    add_piles(object, &state->open, state->piles);
    return object;
}

static json_t *json_of_event(const taas_game *game, taas_event event)
{
    json_t *object = json_pack("{ss so}", "type", game->events[event.kind].name, "seat",
                               json_of_seat(event.seat));
    if (event.other != TAAS_NO_SEAT)
        json_object_set_new(object, "other", json_integer(event.other));
    if (event.count)
        json_object_set_new(object, "count", json_integer(event.count));
    if (event.cards)
        json_object_set_new(object, "cards", json_of_cards(game, event.cards));
    if (event.points)
        json_object_set_new(object, "points", json_integer(event.points));
    return object;
}

json_t *json_of_events(const taas_game *game, const taas_event *events, int count, int viewer)
{
    json_t *list = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(list, json_of_event(game, taas_event_seen_by(events[i], viewer)));
    return list;
}

json_t *json_of_own(const taas_view *view, int first_event)
{
    const taas_game *game = view->open.game;
    json_t *shown = game->shows_hands && view->open.status != TAAS_PLAYING
                        ? json_of_hands(&view->open, view->hands)
                        : NULL;
    json_t *own =
        json_pack("{so* so so so si so}", "shown", shown, "seat", json_of_seat(view->seat), "hand",
                  json_of_cards(game, taas_view_hand(view)), "hand_sizes",
                  json_of_numbers(view->hand_sizes, view->open.players), "face_down",
                  view->face_down_size, "history",
                  json_of_events(game, view->history + first_event,
                                 view->history_size - first_event, view->seat));
    add_piles(own, &view->open, view->piles);
    return own;
}

json_t *json_of_view(const taas_view *view)
{
    json_t *object = json_of_public(&view->open);
    json_t *own = json_of_own(view, 0);
    json_object_update(object, own);
    json_decref(own);
    return object;
}
