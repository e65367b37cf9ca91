/* Requests from a player who is in a room. */
#include "arcade/hall/broadcast.h"
#include "arcade/hall/hall.h"
#include "arcade/hall/qr.h"
#include "arcade/room/chat.h"
#include "arcade/room/holds.h"
#include "arcade/room/room_step.h"
#include "arcade/room/seats.h"
#include "base/text.h"
#include "base/words.h"
#include "table/json_read.h"

enum { CHAT_BURST = 10, CHAT_PERIOD_MS = 10000 };

static bool is_seated(const request *asked, taas_error *error)
{
    return asked->member->seat != TAAS_NO_SEAT || taas_fail(error, "You have no seat.");
}

static bool on_move(const request *asked, taas_error *error)
{
    taas_move move;
    if (!is_seated(asked, error) ||
        !taas_move_parse(asked->room->table.setup.game, json_read_text(asked->message, "move"),
                         &move, error) ||
        !room_move(asked->room, asked->member, move, json_read_number(asked->message, "step", 0),
                   asked->now, error))
        return false;
    asked->from->room->move_arrived_ns = uv_hrtime();
    return true;
}

static bool on_draft(const request *asked, taas_error *error)
{
    table_draft draft;
    return is_seated(asked, error) &&
           draft_from_json(json_object_get(asked->message, "moves"), asked->room->table.setup.game,
                           &draft, error) &&
           room_draft(asked->room, asked->member, &draft,
                      json_read_number(asked->message, "step", 0), error);
}

static bool on_ready(const request *asked, taas_error *error)
{
    return (!room_is_in_play(asked->room) || is_seated(asked, error)) &&
           room_ready(asked->room, asked->member, error);
}

static bool on_gather(const request *asked, taas_error *error)
{
    return room_put_result_away(asked->room, asked->now, error);
}

static bool on_sit_out(const request *asked, taas_error *error)
{
    (void)error;
    room_sit_out(asked->room, asked->member, json_read_flag(asked->message, "value"), asked->now);
    return true;
}

static bool on_claim(const request *asked, taas_error *error)
{
    return room_claim(asked->room, asked->member,
                      json_read_number(asked->message, "seat", TAAS_NO_SEAT), error);
}

static bool on_cover(const request *asked, taas_error *error)
{
    return room_cover(asked->room, asked->member,
                      json_read_number(asked->message, "seat", TAAS_NO_SEAT), asked->now, error);
}

static bool may_speak(const request *asked, taas_error *error)
{
    return allowance_take(&asked->from->chat, 1, CHAT_BURST, CHAT_PERIOD_MS, asked->now) ||
           taas_fail(error, "You are talking too fast.");
}

static bool on_pause(const request *asked, taas_error *error)
{
    return may_speak(asked, error) &&
           room_pause(asked->room, asked->member, json_read_flag(asked->message, "value"),
                      asked->now, error);
}

static void cut_to_characters(char *text, int most)
{
    for (; *text; text++)
        if ((*text & 0xc0) != 0x80 && most-- == 0)
            break;
    *text = '\0';
}

static bool on_chat(const request *asked, taas_error *error)
{
    char text[WIRE_CHAT_SIZE];
    text_clean(json_read_text(asked->message, "text"), text, sizeof text, (int)sizeof text);
    cut_to_characters(text, WIRE_CHAT_CHARACTERS);
    if (!may_speak(asked, error))
        return false;
    if (*text)
        room_say(asked->room, asked->member, text);
    return true;
}

static bool on_react(const request *asked, taas_error *error)
{
    const int reaction = json_read_number(asked->message, "reaction", -1);
    const int seat = json_read_number(asked->message, "seat", TAAS_NO_SEAT);
    if (reaction < 0 || reaction >= WIRE_REACTIONS)
        return taas_fail(error, "There is no such reaction.");
    if (!room_has_seat(asked->room, seat, error) || !may_speak(asked, error))
        return false;
    broadcast(asked->from->room,
              json_pack("{ss ss si si si}", "type", "reaction", "name", asked->member->person.name,
                        "from", asked->member->seat, "seat", seat, "reaction", reaction));
    return true;
}

static bool on_qr(const request *asked, taas_error *error)
{
    const char *url = asked->hall->context.options->public_url;
    json_t *rows = NULL;
#if TAAS_WEB
    char link[WIRE_LINK_SIZE + WIRE_CODE_LENGTH] = "";
    words_append(link, sizeof link, "%s%s", url, asked->room->code);
    rows = *url ? qr_encode(link) : NULL;
#endif
    if (!rows)
        return taas_fail(error, *url ? "The link has no QR code." : "This arcade has no link.");
    peer_send(asked->from,
              json_pack("{ss ss so}", "type", "qr", "code", asked->room->code, "rows", rows));
    return true;
}

const request_type requests_member[] = {
    {"move", on_move},       {"draft", on_draft}, {"ready", on_ready}, {"gather", on_gather},
    {"sit_out", on_sit_out}, {"claim", on_claim}, {"cover", on_cover}, {"pause", on_pause},
    {"chat", on_chat},       {"react", on_react}, {"qr", on_qr},       {0},
};
