#include "arcade/limits.h"

#include <string.h>

#include "base/words.h"

const limit_entry limit_table[LIMITS] = {
    [LIMIT_CONNECTIONS] = {"connections", 4000, "connections in all"},
    [LIMIT_PER_ADDRESS] = {"per-address", 100, "connections from one address or local user"},
    [LIMIT_BEFORE_LOGIN] = {"before-login", 200, "connections that have no screen yet"},
    [LIMIT_LOGIN_SECONDS] = {"login-seconds", 300, "to get as far as a screen"},
    [LIMIT_OUTAGE_SECONDS] = {"outage-seconds", 45, "for which a link may be out"},
    [LIMIT_ROOMS] = {"rooms", 3000, "rooms with someone in them"},
    [LIMIT_NEW_ROOMS] = {"new-rooms", 300, "from one address in ten minutes"},
    [LIMIT_ROOM_DAYS] = {"room-days", 90, "for which a room is kept after its last visit"},
    [LIMIT_MESSAGE_BYTES] = {"message-bytes", 8192,
                             "in one message to the hall, or from a browser"},
    [LIMIT_MESSAGE_RATE] = {"message-rate", 50, "messages to the hall a second"},
    [LIMIT_KEY_RATE] = {"key-rate", 1000, "bytes typed a second"},
    [LIMIT_WRONG_GUESSES] = {"wrong-guesses", 20,
                             "codes, PINs and passes from one address in ten minutes"},
    [LIMIT_IDLE_SECONDS] = {"idle-seconds", 1800, "without a key, outside a room"},
    [LIMIT_THINK_MS] = {"think-ms", 25, "for a hard bot's move"},
};

bool limits_parse(const char *text, int limits[LIMITS], taas_error *error)
{
    enum { MOST = 10000000 };
    const char *names[LIMITS];
    for (int i = 0; i < LIMITS; i++) {
        names[i] = limit_table[i].name;
        limits[i] = limit_table[i].usual;
    }
    char copy[1024];
    if (strlen(text) >= sizeof copy)
        return taas_fail(error, "A list of limits has %zu bytes at most.", sizeof copy - 1);
    words_copy(copy, sizeof copy, text);
    for (char *list = copy; list && *list;) {
        char *value = words_split(&list, ",");
        int which = 0;
        uint64_t number = 0;
        if (!words_choose(words_split(&value, "="), "A limit", names, LIMITS, &which, error))
            return false;
        if (!value || !words_number(value, MOST, &number) || number == 0)
            return taas_fail(error, "Write %s=N, with N from 1 to %d.", names[which], MOST);
        limits[which] = (int)number;
    }
    return true;
}

bool allowance_take(allowance *self, double cost, double most, int64_t period_ms, int64_t now_ms)
{
    self->spent -= most * (double)(now_ms - self->updated_ms) / (double)period_ms;
    self->spent = self->spent > 0 ? self->spent : 0;
    self->updated_ms = now_ms;
    if (self->spent + cost > most)
        return false;
    self->spent += cost;
    return true;
}
