/* Requests from a seat. */
#include "arcade/hall/requests.h"
#include "arcade/hall/running.h"
#include "arcade/hall/telling.h"
#include "table/json_read.h"
#include "table/text.h"

enum { CHAT_BURST = 10, CHAT_PERIOD_MS = 10000 };

bool seated_move(peer *from, const json_t *message, taas_error *error)
{
    room *at = from->room;
    const taas_game *game = at->table.setup.game;
    taas_move move;
    if (!at->has_started)
        return taas_fail(error, "The match has not started.");
    if (running_awaited(at))
        return taas_fail(error, "The table is waiting for a player.");
    if (!taas_move_parse(game, json_read_text(message, "move"), &move, error))
        return false;
    /* A move meant for a turn that has run out must not land in a later one. One that is allowed
     * out of turn only has to be for this deal. */
    const int step = json_read_number(message, "step", 0);
    const bool in_turn = room_public(at)->turn == from->seat && !game->verbs[move.verb].voluntary;
    if (in_turn ? step != at->table.match.step_count : step <= at->table.match.deal_step)
        return taas_fail(error, "That move came too late.");
    if (!running_move(at, from->seat, move, error))
        return false;
    at->move_arrived_ns = uv_hrtime();
    return true;
}

bool seated_ready(peer *from, const json_t *message, taas_error *error)
{
    (void)message;
    room *at = from->room;
    /* Not before the score sheet has gone out, or a rematch could replace a result that has not
     * been stored. */
    if (!at->has_started || room_public(at)->status == TAAS_PLAYING ||
        (at->changes & ROOM_TABLE_CHANGED))
        return taas_fail(error, "There is nothing to wait for.");
    at->ready |= taas_seat_bit(from->seat);
    room_mark(at, ROOM_DETAILS_CHANGED);
    return true;
}

static bool may_speak(peer *from, taas_error *error)
{
    return allowance_take(&from->chat, 1, CHAT_BURST, CHAT_PERIOD_MS, hall_now(from->hall)) ||
           taas_fail(error, "You are talking too fast.");
}

static void cut_to_characters(char *text, int most)
{
    for (; *text; text++)
        if ((*text & 0xc0) != 0x80 && most-- == 0)
            break;
    *text = '\0';
}

bool seated_chat(peer *from, const json_t *message, taas_error *error)
{
    char text[WIRE_CHAT_SIZE];
    text_clean(json_read_text(message, "text"), text, sizeof text, (int)sizeof text);
    cut_to_characters(text, WIRE_CHAT_CHARACTERS);
    if (!may_speak(from, error))
        return false;
    if (*text)
        telling_everyone(from->room,
                         json_pack("{ss ss ss}", "type", "chat", "name",
                                   from->room->table.setup.seats[from->seat].name, "text", text));
    return true;
}

bool seated_react(peer *from, const json_t *message, taas_error *error)
{
    const int reaction = json_read_number(message, "reaction", -1);
    int seat = 0;
    if (reaction < 0 || reaction >= WIRE_REACTIONS)
        return taas_fail(error, "There is no such reaction.");
    if (!requests_read_seat(from->room, message, &seat, error) || !may_speak(from, error))
        return false;
    telling_everyone(from->room, json_pack("{ss ss si si}", "type", "reaction", "name",
                                           from->room->table.setup.seats[from->seat].name, "seat",
                                           seat, "reaction", reaction));
    return true;
}
