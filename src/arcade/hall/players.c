#include "arcade/hall/players.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "arcade/data/accounts.h"
#include "arcade/hall/directory.h"
#include "arcade/hall/fingerprint.h"
#include "arcade/hall/lobby.h"
#include "arcade/hall/pass.h"
#include "arcade/log.h"
#include "base/rng.h"
#include "base/text.h"
#include "base/words.h"
#include "table/json_read.h"

#define UNKNOWN_PASS "Nobody here has that pass."

enum { TEN_MINUTES_MS = 600000 };

void players_rename(room_person *person, const char *wanted)
{
    taas_error unfit;
    char name[SETUP_NAME_SIZE];
    text_clean(wanted, name, sizeof name, WIRE_NAME_CELLS);
    for (char *comma = name; (comma = strchr(comma, ','));)
        *comma = ' ';
    /* On every screen "You" is whoever is looking. */
    if (!setup_parse_name(name, person->name, &unfit) || text_same(person->name, SETUP_NAMELESS))
        words_copy(person->name, sizeof person->name, "Guest");
}

/* From "ssh-ed25519 AAAA...". A key that cannot be read leaves its owner a guest. */
static void take_fingerprint(room_person *person, const char *public_key)
{
    char type[96];
    words_copy(type, sizeof type, public_key);
    type[strcspn(type, " ")] = '\0';
    ssh_key key = NULL;
    if (*type)
        ssh_pki_import_pubkey_base64(words_skip_space(public_key + strlen(type)),
                                     ssh_key_type_from_name(type), &key);
    fingerprint_of(key, person->key, sizeof person->key);
    ssh_key_free(key);
}

static void identify(peer *player, const json_t *hello)
{
    room_person *person = &player->person;
    const char *address = json_read_text(hello, "address");
    if (player->is_trusted && *address) {
        text_clean(address, player->address, sizeof player->address, WIRE_ADDRESS_SIZE);
        take_fingerprint(person, json_read_text(hello, "key"));
    } else {
        snprintf(person->key, sizeof person->key, "uid:%u", player->uid);
        words_copy(player->address, sizeof player->address, person->key);
    }
    /* A guest's screen names its visit, so that it is the same guest to the next hall. */
    const json_t *visit = json_object_get(hello, "visit");
    if (*person->key)
        words_copy(person->identity, sizeof person->identity, person->key);
    else
        snprintf(person->identity, sizeof person->identity, "guest:%" PRIx64,
                 visit ? (uint64_t)json_integer_value(visit) : rng_from_system().state);
}

bool players_pay_for_guess(const hall *self, allowance *guesses, taas_error *error)
{
    return allowance_take(guesses, 1, hall_limit(&self->context, LIMIT_WRONG_GUESSES),
                          TEN_MINUTES_MS, hall_now(&self->context)) ||
           taas_fail(error, "Too many wrong codes, PINs or passes. Try again later.");
}

/* What has been noted is newer than what is stored, and may replace a pass that is. */
static bool find_by_hash(hall *self, const char *hash, char identity[ROOM_KEY_SIZE],
                         taas_error *error)
{
    json_t *noted = self->persist.accounts;
    for (void *at = json_object_iter(noted); at; at = json_object_iter_next(noted, at)) {
        if (strcmp(json_read_text(json_object_iter_value(at), "pass"), hash) == 0) {
            words_copy(identity, ROOM_KEY_SIZE, json_object_iter_key(at));
            return true;
        }
    }
    const bool is_stored = accounts_find_by_pass(persist_read(&self->persist), hash, identity);
    return persist_end_read(&self->persist, error) &&
           ((is_stored && !json_object_get(json_object_get(noted, identity), "pass")) ||
            taas_fail(error, UNKNOWN_PASS));
}

bool players_find_by_pass(hall *self, peer_origin *origin, const char *typed,
                          char identity[ROOM_KEY_SIZE], taas_error *error)
{
    char pass[WIRE_PASS_SIZE];
    char hash[PASS_HASH_SIZE];
    if (!wire_parse_pass(typed, pass))
        return taas_fail(error, "A pass is %d letters and digits, in three groups.",
                         WIRE_PASS_LENGTH);
    if (!players_pay_for_guess(self, &origin->guesses, error) ||
        !find_by_hash(self, pass_hash(pass, hash), identity, error))
        return false;
    origin->guesses.spent--;
    return true;
}

void players_issue_pass(hall *self, peer *player, char pass[WIRE_PASS_SIZE])
{
    char hash[PASS_HASH_SIZE];
    pass_make(pass);
    persist_note_player(&self->persist, player, "pass", pass_hash(pass, hash));
}

char *players_describe_term(int64_t left_ms, char *text, size_t size)
{
    static const struct {
        int64_t ms;
        const char *name;
    } units[] = {{86400000, "day"}, {3600000, "hour"}, {60000, "minute"}};
    int i = 0;
    while (i < COUNT_OF(units) - 1 && left_ms <= 2 * units[i].ms)
        i++;
    const int64_t count = (left_ms + units[i].ms - 1) / units[i].ms;
    text[0] = '\0';
    if (left_ms > 0)
        words_append(text, size, " for %" PRId64 " %s%s", count, units[i].name,
                     count > 1 ? "s" : "");
    return text;
}

bool players_dismiss_if_banned(hall *self, peer *player)
{
    const char *const names[] = {player->person.identity, player->person.key, player->address};
    const int64_t now = hall_calendar(&self->context);
    const json_t *ban = NULL;
    for (int i = 0; !ban && i < COUNT_OF(names); i++)
        ban = decrees_ban_on(&self->persist.decrees, names[i], now);
    if (!ban)
        return false;
    char term[32];
    char text[WIRE_CHAT_SIZE + 96] = "";
    const char *reason = json_read_text(ban, "reason");
    players_describe_term(json_integer_value(json_object_get(ban, "expires")) - now, term,
                          sizeof term);
    words_append(text, sizeof text, "You are banned from this arcade%s.%s%s", term,
                 *reason ? " The reason: " : "", reason);
    peer_turn_away(player, text);
    return true;
}

static const char *refusal(const hall *self, const peer_origin *origin)
{
    if (self->peers.count > hall_limit(&self->context, LIMIT_CONNECTIONS))
        return "The arcade is full. Try again soon.";
    return origin->connections >= hall_limit(&self->context, LIMIT_PER_ADDRESS)
               ? "Too many connections from your address."
               : NULL;
}

/* The room that they were last in, if they still belong to it. */
static void find_last_room(hall *self, const peer *player, char code[WIRE_CODE_SIZE])
{
    const hall_room *last = rooms_find(&self->rooms, json_read_text(player->account, "room"));
    json_t *stored = directory_list(self, player->person.identity, 1);
    words_copy(code, WIRE_CODE_SIZE,
               last && room_member_like(&last->room, player->person.identity)
                   ? last->room.code
                   : json_read_text(json_array_get(stored, 0), "code"));
    json_decref(stored);
}

void players_welcome(hall *self, peer *player)
{
    room_person *person = &player->person;
    taas_error unread;
    json_decref(player->account);
    json_t *account = player->account =
        accounts_read(persist_read(&self->persist), person->identity);
    const bool was_read = persist_end_read(&self->persist, &unread);
    json_object_update(account, json_object_get(self->persist.accounts, person->identity));
    const char *known_as = json_object_get(account, "chosen") ? "chosen" : "name";
    if (json_object_get(account, known_as))
        players_rename(person, json_read_text(account, known_as));
    persist_note_player(&self->persist, player, "name", person->name);

    char pass[WIRE_PASS_SIZE] = "";
    char code[WIRE_CODE_SIZE];
    if (was_read && !*person->key && !json_object_get(account, "pass"))
        players_issue_pass(self, player, pass);
    find_last_room(self, player, code);
    peer_send(player,
              json_pack("{ss si ss sb sb sb ss so* ss ss ss si}", "type", "welcome", "version",
                        WIRE_VERSION, "name", person->name, "named",
                        json_object_get(account, "chosen") != NULL, "has_key", *person->key != '\0',
                        "has_pass", json_object_get(account, "pass") != NULL, "pass", pass,
                        "settings", json_loads(json_read_text(account, "settings"), 0, NULL),
                        "invite", self->context.options->invite, "link",
                        self->context.options->public_url, "seat_in", code, "room_days",
                        hall_limit(&self->context, LIMIT_ROOM_DAYS)));
}

/* A screen that was given a pass gives it again to the next hall. Fails if a browser's pass cannot
 * be looked up just now: it would keep a new guest's in its place, and lose its own. */
static bool follow_links(hall *self, peer *player, peer_origin *origin, const json_t *hello,
                         taas_error *error)
{
    room_person *person = &player->person;
    char identity[ROOM_KEY_SIZE];
    if (json_object_get(hello, "pass") &&
        players_find_by_pass(self, origin, json_read_text(hello, "pass"), identity, error)) {
        player->is_borrowed = strcmp(identity, person->identity) != 0;
        words_copy(person->identity, sizeof person->identity, identity);
    } else if (json_read_flag(hello, "remembered")) {
        return strcmp(error->text, UNKNOWN_PASS) == 0;
    } else if (*person->key) {
        player->is_borrowed =
            accounts_find_by_link(persist_read(&self->persist), person->key, person->identity);
        persist_end_read(&self->persist, error);
    }
    return true;
}

void players_greet(hall *self, peer *player, const json_t *hello)
{
    room_person *person = &player->person;
    identify(player, hello);
    peer_origin *origin = &self->peers.origins[hall_bucket(&self->context, player->address)];
    taas_error unchecked = {""};
    const bool is_known = follow_links(self, player, origin, hello, &unchecked);
    if (players_dismiss_if_banned(self, player))
        return;
    const char *why_not = is_known ? refusal(self, origin) : unchecked.text;
    if (why_not) {
        peer_dismiss(player, why_not);
        return;
    }
    player->origin = origin;
    origin->connections++;
    player->is_invited = json_read_flag(hello, "invited");
    players_rename(person, json_read_text(hello, "name"));
    players_welcome(self, player);
    if (!player->is_invited)
        lobby_tell(self, player);
    arcade_log("Player %d, %s, came from %s%s%s.", person->id, person->name, player->address,
               *person->key ? " with " : "", person->key);
}

void players_part(peer *player)
{
    rooms_leave(player, ROOM_DROPPED);
    if (!player->origin)
        return;
    player->origin->connections--;
    arcade_log("Player %d left.", player->person.id);
}
