#include "store/record.h"

#include <stdlib.h>
#include <string.h>

#include "base/words.h"
#include "store/step_text.h"
#include "store/text_file.h"

int record_finished_steps(const match *played)
{
    return played->state.open.status == TAAS_PLAYING ? played->deal_step : played->step_count;
}

/* The oldest format version that can hold this match, so that an older taas reads whatever it
 * can, and says of the rest that it is newer. */
static int version_for(const table_setup *setup)
{
    enum { WITH_PROGRAMS = 2 };
    /* Each version has that many of taas_games, from the first. */
    static const int games_in[RECORD_VERSION + 1] = {[1] = 2, [2] = 2, [3] = 4};
    _Static_assert(TAAS_GAME_COUNT == 4, "a new game needs new record and database versions");
    int version = 1;
    for (int seat = 0; seat < setup->players; seat++)
        if (setup->seats[seat].is_program)
            version = WITH_PROGRAMS;
    while (version < RECORD_VERSION && taas_game_index(setup->game) >= games_in[version])
        version++;
    return version;
}

void record_write(FILE *out, const table *seated)
{
    const table_setup *setup = &seated->setup;
    char rules[TAAS_RULES_TEXT];
    fprintf(out, "taas record %d\ngame %s\nrules %s\n", version_for(setup), setup->game->name,
            taas_rules_format(setup->game, setup->rules, rules));
    for (int seat = 0; seat < setup->players; seat++)
        fprintf(out, "seat %d %s %s\n", seat, setup_kind_of(&setup->seats[seat]),
                setup->seats[seat].name);
    for (int at = 0, number = 1; at < record_finished_steps(&seated->match); number++) {
        fputc('\n', out);
        at = step_text_write_deal(out, &seated->match, at, number);
    }
    fputs("\nend\n", out);
}

typedef struct parser {
    enum { EXPECT_VERSION, EXPECT_GAME, IN_HEADING, IN_DEALS, ENDED } stage;
    table_setup setup;
    table *seated;
    step_reader steps;
} parser;

static bool read_version(const char *line, taas_error *error)
{
    const char *number = words_after(line, "taas record");
    uint64_t version = 0;
    if (!number || !words_number(number, UINT32_MAX, &version) || version == 0)
        return taas_fail(error, "A record starts with \"taas record\" and its version, 1 to %d.",
                         RECORD_VERSION);
    return version <= RECORD_VERSION ||
           taas_fail(error,
                     "This record is of version %u, from a newer taas; this one reads up to %d.",
                     (unsigned)version, RECORD_VERSION);
}

static bool read_game(table_setup *setup, const char *line, taas_error *error)
{
    const char *name = words_after(line, "game");
    if (!name)
        return taas_fail(error, "The game should be named here, as in \"game %s\".",
                         taas_games[0]->name);
    setup->game = taas_game_find(name, &setup->rules, error);
    return setup->game != NULL;
}

static bool read_seat(table_setup *setup, const char *text, taas_error *error)
{
    int seat = 0;
    char kind[48];
    if (!step_text_read_seat(&text, TAAS_MAX_SEATS, &seat, error))
        return false;
    if (seat != setup->players)
        return taas_fail(error, "This should be seat %d.", setup->players);
    words_copy(kind, sizeof kind, text);
    kind[strcspn(kind, " \t")] = '\0';
    return setup_add_recorded_seat(setup, kind, text + strlen(kind), error);
}

static bool read_deals(parser *self, char *line, taas_error *error)
{
    const taas_public *open = &self->seated->match.state.open;
    if (!words_equal(line, "end"))
        return step_text_read_line(&self->steps, line, error);
    self->stage = ENDED;
    if (!step_text_finish(&self->steps, error))
        return false;
    return open->status != TAAS_PLAYING ||
           taas_fail(error, "The record is cut off: deal %d is not over, and seat %d is to move.",
                     open->deals, open->turn);
}

static bool read_heading(parser *self, char *line, taas_error *error)
{
    const char *rules = words_after(line, "rules");
    const char *seat = words_after(line, "seat");
    if (rules)
        return taas_rules_parse(self->setup.game, rules, &self->setup.rules, error);
    if (seat)
        return read_seat(&self->setup, seat, error);
    if (!words_after(line, "deal") && !words_equal(line, "end"))
        return taas_fail(error, "\"%s\" should start with rules, seat or deal.", WORDS_QUOTE(line));
    self->stage = IN_DEALS;
    return table_open(self->seated, &self->setup, (taas_rng){0}, error) &&
           read_deals(self, line, error);
}

static bool read_line(parser *self, char *line, taas_error *error)
{
    switch (self->stage) {
    case EXPECT_VERSION:
        self->stage = EXPECT_GAME;
        return read_version(line, error);
    case EXPECT_GAME:
        self->stage = IN_HEADING;
        return read_game(&self->setup, line, error);
    case IN_HEADING:
        return read_heading(self, line, error);
    case IN_DEALS:
        return read_deals(self, line, error);
    case ENDED:
        break;
    }
    return taas_fail(error, "Nothing may follow \"end\": a file holds one record.");
}

bool record_parse(char *text, table *seated, taas_error *error)
{
    *seated = (table){0};
    parser self = {.seated = seated, .steps = {.played = &seated->match, .blamed_line = 1}};
    bool valid = true;
    while (valid && text) {
        char *line = words_split(&text, "\n");
        self.steps.line++;
        if (!*line || *line == '#')
            continue;
        self.steps.blamed_line = self.steps.line;
        valid = read_line(&self, line, error);
    }
    if (valid && self.stage == ENDED)
        return true;
    if (valid)
        taas_fail(error, self.stage == EXPECT_VERSION
                             ? "The file is empty."
                             : "The record is cut off here: it has no \"end\".");
    table_close(seated);
    return taas_fail(error, "line %d: %s", self.steps.blamed_line, error->text);
}

bool record_read(const char *path, table *seated, taas_error *error)
{
    text_file file;
    if (!text_file_read(path, RECORD_MAX_MEBIBYTES, &file, error))
        return false;
    const bool valid = record_parse(file.text, seated, error);
    free(file.text);
    return valid;
}
