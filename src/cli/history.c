/* taas history: the stored matches, newest first. */
#include <inttypes.h>
#include <time.h>

#include "cli/command.h"
#include "store/history.h"
#include "table/json.h"

static json_t *json_of_time(int64_t milliseconds)
{
    const time_t seconds = (time_t)(milliseconds / 1000);
    struct tm utc;
    char text[32];
    if (!gmtime_r(&seconds, &utc) || !strftime(text, sizeof text, "%Y-%m-%dT%H:%M:%SZ", &utc))
        return json_null();
    return json_string(text);
}

static bool print_json(const history_entry *entry, void *context)
{
    const table_setup *setup = &entry->setup;
    int *printed = context;
    json_t *seats = json_array();
    json_t *scores = json_array();
    for (int i = 0; i < setup->players; i++) {
        const setup_seat *seat = &setup->seats[i];
        json_array_append_new(seats,
                              json_pack("{ss ss?}", "name", seat->name, "bot",
                                        seat->is_bot ? taas_level_names[seat->level] : NULL));
        json_array_append_new(scores, json_integer(entry->results[i].score));
    }
    json_t *object =
        json_pack("{sI ss so so so sb si si so so so}", "id", (json_int_t)entry->id, "game",
                  setup->game->name, "rules", json_of_rules(setup->game, setup->rules), "started",
                  json_of_time(entry->started_ms), "updated", json_of_time(entry->updated_ms),
                  "finished", entry->finished, "deals", entry->deals, "moves", entry->moves,
                  "seats", seats, "scores", scores, "winners", json_of_seats(entry->winners));
    fputs((*printed)++ ? ",\n" : "[", stdout);
    json_dumpf(object, stdout, JSON_COMPACT);
    json_decref(object);
    return true;
}

static bool print_line(const history_entry *entry, void *context)
{
    int *printed = context;
    char when[32];
    char standing[SETUP_SEATS_TEXT + 128];
    if ((*printed)++ == 0)
        printf("%5s  %-16s  %-9s  %s  %s\n", "ID", "Last played", "Game", "Seats", "Standing");
    printf("%5" PRId64 "  %-16s  %-9s  %5d  %s\n", entry->id,
           history_when(entry, when, sizeof when), entry->setup.game->title, entry->setup.players,
           history_describe(entry, standing, sizeof standing));
    return true;
}

static int run(const command_line *given)
{
    const bool as_json = given->values[FLAG_JSON] != NULL;
    int printed = 0;
    taas_error error;
    const bool read =
        history_each(HISTORY_NEWEST_FIRST, as_json ? print_json : print_line, &printed, &error);
    if (as_json && printed)
        puts("]");
    if (!read)
        return command_complain(COMMAND_FAILED, "%s", error.text);
    if (!printed)
        puts(as_json ? "[]" : "No match has been stored yet.");
    return COMMAND_DONE;
}

const command history_command = {
    .name = "history",
    .summary = "list the stored matches",
    .details = "Lists every stored match, newest first, with the ID that resume, export, replay "
               "and\ndelete take.",
    .flags = 1 << FLAG_JSON,
    .run = run,
};
