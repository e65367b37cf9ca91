#include "arcade/room_card.h"

#include "table/json.h"
#include "table/json_read.h"

json_t *room_card_write(const room_card *card)
{
    const table_setup *setup = &card->setup;
    json_t *seats = json_array();
    for (int seat = 0; seat < setup->players; seat++)
        json_array_append_new(seats,
                              json_pack("{ss ss}", "kind", setup_kind_of(&setup->seats[seat]),
                                        "name", setup->seats[seat].name));
    char rules[TAAS_RULES_TEXT];
    return json_pack(
        "{ss ss ss si so so so so so si sb sb sb sb sb}", "code", card->code, "game",
        setup->game->name, "rules", taas_rules_format(setup->game, setup->rules, rules), "timer",
        setup->timer_seconds, "seats", seats, "open", json_of_seats(card->open), "present",
        json_of_seats(card->present), "covered", json_of_seats(card->covered), "removed",
        json_of_seats(card->removed), "host", card->host, "started", card->has_started, "finished",
        card->is_finished, "listed", card->is_listed, "waits", card->waits_for_dropped, "help",
        card->allows_help);
}

bool room_card_read(const json_t *object, room_card *card, taas_error *error)
{
    *card = (room_card){
        .setup.timer_seconds = json_read_number(object, "timer", 0),
        .open = json_read_seats(json_object_get(object, "open")),
        .present = json_read_seats(json_object_get(object, "present")),
        .covered = json_read_seats(json_object_get(object, "covered")),
        .removed = json_read_seats(json_object_get(object, "removed")),
        .host = json_read_number(object, "host", TAAS_NO_SEAT),
        .has_started = json_read_flag(object, "started"),
        .is_finished = json_read_flag(object, "finished"),
        .is_listed = json_read_flag(object, "listed"),
        .allows_help = json_read_flag(object, "help"),
        .waits_for_dropped = json_read_flag(object, "waits"),
    };
    table_setup *setup = &card->setup;
    setup->game = taas_game_find(json_read_text(object, "game"), &setup->rules, error);
    if (!setup->game ||
        !taas_rules_parse(setup->game, json_read_text(object, "rules"), &setup->rules, error))
        return false;
    const json_t *seats = json_object_get(object, "seats");
    for (size_t i = 0; i < json_array_size(seats); i++) {
        const json_t *seat = json_array_get(seats, i);
        if (!setup_add_stored_seat(setup, json_read_text(seat, "kind"),
                                   json_read_text(seat, "name"), error))
            return false;
    }
    return (wire_parse_code(json_read_text(object, "code"), card->code) &&
            setup->players >= setup->game->min_players && card->host >= TAAS_NO_SEAT &&
            card->host < setup->players) ||
           taas_fail(error, "That is not a room.");
}

const char *room_card_stage(const room_card *card)
{
    if (!card->has_started)
        return "waiting";
    return card->is_finished ? "finished" : "playing";
}
