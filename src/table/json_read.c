#include "table/json_read.h"

#include <limits.h>
#include <string.h>

static const char *text_of(const json_t *value)
{
    return json_is_string(value) ? json_string_value(value) : "";
}

static int number_of(const json_t *value, int otherwise)
{
    const json_int_t number = json_integer_value(value);
    return json_is_integer(value) && number >= INT_MIN && number <= INT_MAX ? (int)number
                                                                            : otherwise;
}

static taas_seat seat_of(const json_t *value)
{
    const int seat = number_of(value, TAAS_NO_SEAT);
    return (taas_seat)(seat >= 0 && seat < TAAS_MAX_SEATS ? seat : TAAS_NO_SEAT);
}

const char *json_read_text(const json_t *object, const char *name)
{
    return text_of(json_object_get(object, name));
}

int json_read_number(const json_t *object, const char *name, int otherwise)
{
    return number_of(json_object_get(object, name), otherwise);
}

bool json_read_flag(const json_t *object, const char *name)
{
    return json_is_true(json_object_get(object, name));
}

taas_seats json_read_seats(const json_t *list)
{
    taas_seats seats = 0;
    for (size_t i = 0; i < json_array_size(list); i++)
        seats |= taas_seat_bit(seat_of(json_array_get(list, i)));
    return seats;
}

static taas_cards cards_in(const char *text)
{
    taas_cards cards = 0;
    taas_error unused;
    taas_cards_parse(text, &cards, &unused);
    return cards;
}

static taas_card card_of(const json_t *value)
{
    const taas_cards cards = cards_in(text_of(value));
    return cards ? taas_first(cards) : TAAS_NO_CARD;
}

static taas_cards cards_of(const json_t *list)
{
    taas_cards cards = 0;
    for (size_t i = 0; i < json_array_size(list); i++)
        cards |= cards_in(text_of(json_array_get(list, i)));
    return cards;
}

static void read_per_seat(const json_t *list, uint8_t *numbers)
{
    for (size_t seat = 0; seat < TAAS_MAX_SEATS; seat++)
        numbers[seat] = (uint8_t)number_of(json_array_get(list, seat), 0);
}

static void read_plays(const json_t *list, const taas_field *field)
{
    for (size_t i = 0; i < json_array_size(list) && i < TAAS_MAX_SEATS; i++) {
        const json_t *play = json_array_get(list, i);
        const taas_card card = card_of(json_object_get(play, "card"));
        if (!card)
            return;
        field->card[i] = card;
        field->seat[i] = seat_of(json_object_get(play, "seat"));
        *field->cards |= taas_only(card);
        ++*field->small;
    }
}

static void read_field(const json_t *value, const taas_field *field)
{
    switch (field->type) {
    case TAAS_FIELD_FLAG:
        *field->flag = json_is_true(value);
        break;
    case TAAS_FIELD_NUMBER:
        *field->number = (uint16_t)number_of(value, 0);
        break;
    case TAAS_FIELD_SMALL:
        *field->small = (uint8_t)number_of(value, 0);
        break;
    case TAAS_FIELD_SEATS:
        *field->small = json_read_seats(value);
        break;
    case TAAS_FIELD_ONE_SEAT:
        *field->small = taas_seat_bit(seat_of(value));
        break;
    case TAAS_FIELD_PER_SEAT:
        read_per_seat(value, field->small);
        break;
    case TAAS_FIELD_SEAT:
        *field->seat = seat_of(value);
        break;
    case TAAS_FIELD_CARDS:
        *field->cards = cards_of(value);
        break;
    case TAAS_FIELD_PLAYS:
        read_plays(value, field);
        break;
    case TAAS_FIELD_CARD:
        *field->card = card_of(value);
        break;
    }
}

static void read_phase(const char *name, taas_public *open)
{
    open->status = TAAS_PLAYING;
    for (open->phase = 0; open->game->phases[open->phase]; open->phase++)
        if (strcmp(name, taas_phase_name(open)) == 0)
            return;
    open->phase = 0;
    open->status = TAAS_MATCH_OVER;
    if (strcmp(name, taas_phase_name(open)) != 0)
        open->status = TAAS_DEAL_OVER;
}

static bool read_public(const json_t *object, taas_public *open)
{
    taas_error unused;
    taas_rules rules = {0};
    taas_state start;
    const taas_game *game = taas_game_find(json_read_text(object, "game"), &rules, &unused);
    if (!game ||
        !taas_start(&start, game, json_read_number(object, "players", 0), rules, NULL, &unused))
        return false;
    *open = start.open;
    for (const taas_option *option = game->options; option->name; option++)
        taas_rules_set(game, &open->rules, option->name,
                       json_read_text(json_object_get(object, "rules"), option->name), &unused);
    read_phase(json_read_text(object, "phase"), open);
    open->turn = seat_of(json_object_get(object, "turn"));
    open->deals = (uint16_t)json_read_number(object, "deal", 0);
    open->seated = json_read_seats(json_object_get(object, "seated"));
    open->winners = json_read_seats(json_object_get(object, "winners"));
    for (size_t seat = 0; seat < open->players; seat++)
        open->scores[seat] =
            (int16_t)number_of(json_array_get(json_object_get(object, "scores"), seat), 0);

    taas_field fields[TAAS_MAX_FIELDS];
    for (int i = game->fields(&open->board, fields) - 1; i >= 0; i--)
        read_field(json_object_get(object, fields[i].name), &fields[i]);
    return true;
}

static bool read_event(const taas_game *game, const json_t *object, taas_event *event)
{
    *event = (taas_event){
        .cards = cards_of(json_object_get(object, "cards")),
        .seat = seat_of(json_object_get(object, "seat")),
        .other = seat_of(json_object_get(object, "other")),
        .count = (uint8_t)json_read_number(object, "count", 0),
        .points = (uint8_t)json_read_number(object, "points", 0),
    };
    while (game->events[event->kind].name &&
           strcmp(game->events[event->kind].name, json_read_text(object, "type")) != 0)
        event->kind++;
    return game->events[event->kind].name != NULL;
}

static void read_piles(const json_t *own, taas_view *view)
{
    const json_t *seats = json_object_get(own, view->open.game->piles_name);
    for (size_t seat = 0; seat < TAAS_MAX_SEATS; seat++)
        for (size_t i = 0; i < TAAS_MAX_PILES; i++)
            view->piles[seat][i] = cards_of(json_array_get(json_array_get(seats, seat), i));
}

bool json_read_view(const json_t *open, const json_t *own, int first_event, taas_view *view)
{
    const json_t *history = json_object_get(own, "history");
    if (first_event < 0 || first_event > view->history_size ||
        json_array_size(history) > (size_t)(TAAS_MAX_HISTORY - first_event) ||
        !read_public(open, &view->open))
        return false;
    view->seat = seat_of(json_object_get(own, "seat"));
    view->face_down_size = (uint8_t)json_read_number(own, "face_down", 0);
    read_per_seat(json_object_get(own, "hand_sizes"), view->hand_sizes);
    for (size_t seat = 0; seat < TAAS_MAX_SEATS; seat++)
        view->hands[seat] = cards_of(json_array_get(json_object_get(own, "shown"), seat));
    if (view->seat != TAAS_NO_SEAT)
        view->hands[view->seat] = cards_of(json_object_get(own, "hand"));
    read_piles(own, view);
    view->history_size = first_event;
    for (size_t i = 0; i < json_array_size(history); i++) {
        if (!read_event(view->open.game, json_array_get(history, i),
                        &view->history[view->history_size]))
            return false;
        view->history_size++;
    }
    return true;
}
