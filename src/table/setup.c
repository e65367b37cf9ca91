#include "table/setup.h"

#include <string.h>

#include "base/text.h"
#include "base/words.h"

const char *const setup_timer_names[SETUP_TIMERS] = {"off", "15", "30", "45", "60", "90", "120"};

const char *const setup_bot_names[SETUP_BOT_NAMES] = {
    "Kavya", "Meera", "Arjun", "Sita", "Bikram", "Nisha", "Imran", "Tara", "Nani", "Dadu",
};

int setup_find_bot(const char *name)
{
    return words_find(name, setup_bot_names, SETUP_BOT_NAMES);
}

static bool person_is_called(const table_setup *setup, const char *name, int except_seat)
{
    for (int seat = 0; seat < setup->players; seat++)
        if (seat != except_seat && !setup->seats[seat].is_bot &&
            text_same(setup->seats[seat].name, name))
            return true;
    return false;
}

static bool name_is_held(const table_setup *setup, const char *name, int except_seat)
{
    for (int seat = 0; seat < setup->players; seat++)
        if (seat != except_seat && setup->seats[seat].is_chosen &&
            text_same(setup->seats[seat].name, name))
            return true;
    return person_is_called(setup, name, except_seat);
}

static void order_bots(uint32_t occasion, const char *names[SETUP_BOT_NAMES])
{
    taas_rng rng = {.state = occasion};
    for (int i = 0; i < SETUP_BOT_NAMES; i++) {
        const int place = occasion ? taas_rng_below(&rng, i + 1) : i;
        names[i] = setup_bot_names[i];
        names[i] = names[place];
        names[place] = setup_bot_names[i];
    }
}

/* Gives each bot a name that nobody else at the table has. There are enough, since each seat rules
 * out one at most. */
static void name_bots(table_setup *setup)
{
    const char *names[SETUP_BOT_NAMES];
    order_bots(setup->occasion, names);
    int next = 0;
    for (setup_seat *seat = setup->seats; seat < setup->seats + setup->players; seat++) {
        seat->is_chosen = seat->is_chosen && !person_is_called(setup, seat->name, TAAS_NO_SEAT);
        if (!seat->is_bot || seat->is_chosen)
            continue;
        while (name_is_held(setup, names[next], TAAS_NO_SEAT))
            next++;
        words_copy(seat->name, SETUP_NAME_SIZE, names[next++]);
    }
}

void setup_default(table_setup *setup, const taas_game *game, const char *person)
{
    enum { USUAL_PLAYERS = 4 };
    *setup = (table_setup){.game = game, .players = 1};
    words_copy(setup->seats[0].name, SETUP_NAME_SIZE, person);
    taas_error unused;
    setup_resize(setup, USUAL_PLAYERS, &unused);
}

bool setup_parse_name(const char *text, char name[SETUP_NAME_SIZE], taas_error *error)
{
    char clean[SETUP_NAME_SIZE];
    if (!text_clean(text, clean, sizeof clean, SETUP_NAME_CELLS))
        return taas_fail(error, "A name can be %d characters wide at most.", SETUP_NAME_CELLS);
    text_compose(clean, sizeof clean);
    if (!*clean)
        return taas_fail(error, "A name cannot be empty.");
    if (strchr(clean, ','))
        return taas_fail(error, "A name cannot have a comma in it.");
    if (words_find(clean, taas_level_names, TAAS_LEVELS) >= 0)
        return taas_fail(error, "\"%s\" is a bot's level, so it cannot be a name.", clean);
    words_copy(name, SETUP_NAME_SIZE, clean);
    return true;
}

bool setup_parse_level(const char *text, taas_level *level, taas_error *error)
{
    int chosen = 0;
    if (!words_choose(text, "A bot", taas_level_names, TAAS_LEVELS, &chosen, error))
        return false;
    *level = (taas_level)chosen;
    return true;
}

bool setup_parse_timer(const char *text, int *seconds, taas_error *error)
{
    int chosen = 0;
    if (!words_choose(text, "The timer", setup_timer_names, SETUP_TIMERS, &chosen, error))
        return false;
    uint64_t number = 0;
    words_number(text, INT16_MAX, &number);
    *seconds = (int)number;
    return true;
}

bool setup_seat_person(table_setup *setup, int seat, const char *name, taas_error *error)
{
    setup_seat person = {.is_bot = false};
    if (!setup_parse_name(name, person.name, error))
        return false;
    if (person_is_called(setup, person.name, seat))
        return taas_fail(error, "Two people are called \"%s\": give each a name of their own.",
                         person.name);
    setup->seats[seat] = person;
    name_bots(setup);
    return true;
}

void setup_name_everyone(table_setup *setup)
{
    for (int seat = 0; taas_count(setup_people(setup)) > 1 && seat < setup->players; seat++) {
        char name[32] = "";
        taas_error taken;
        words_append(name, sizeof name, "Player %d", seat + 1);
        if (!setup->seats[seat].is_bot && text_same(setup->seats[seat].name, SETUP_NAMELESS))
            setup_seat_person(setup, seat, name, &taken);
    }
}

void setup_seat_bot(table_setup *setup, int seat, taas_level level)
{
    if (!setup->seats[seat].is_chosen)
        setup->seats[seat] = (setup_seat){.is_bot = true};
    setup->seats[seat].level = level;
    name_bots(setup);
}

void setup_level_bots(table_setup *setup, taas_level level)
{
    for (int seat = 0; seat < setup->players; seat++)
        if (setup->seats[seat].is_bot)
            setup_seat_bot(setup, seat, level);
}

bool setup_choose_bot(table_setup *setup, int seat, int member, taas_error *error)
{
    const char *name = setup_bot_names[member];
    if (name_is_held(setup, name, seat))
        return taas_fail(error, "Someone called %s is at the table already.", name);
    setup->seats[seat].is_bot = setup->seats[seat].is_chosen = true;
    words_copy(setup->seats[seat].name, SETUP_NAME_SIZE, name);
    name_bots(setup);
    return true;
}

void setup_unchoose_bot(table_setup *setup, int seat)
{
    setup->seats[seat].is_chosen = false;
    name_bots(setup);
}

void setup_invite_bots(table_setup *setup, uint32_t occasion)
{
    setup->occasion = occasion;
    name_bots(setup);
}

bool setup_parse_seat(table_setup *setup, int seat, const char *text, taas_error *error)
{
    char copy[SETUP_SEATS_TEXT];
    words_copy(copy, sizeof copy, text);
    char *rest = copy;
    const char *first = words_split(&rest, ":");
    const int member = rest ? setup_find_bot(first) : -1;
    const int level = words_find(rest ? words_trim(rest) : first, taas_level_names, TAAS_LEVELS);
    if (level < 0 || (rest && member < 0))
        return setup_seat_person(setup, seat, text, error);
    if (member < 0)
        setup->seats[seat].is_chosen = false;
    else if (!setup_choose_bot(setup, seat, member, error))
        return false;
    setup_seat_bot(setup, seat, (taas_level)level);
    return true;
}

bool setup_resize(table_setup *setup, int players, taas_error *error)
{
    taas_state trial;
    if (!taas_start(&trial, setup->game, players, setup->rules, NULL, error))
        return false;
    taas_level level = TAAS_MEDIUM;
    for (int seat = 0; seat < players; seat++) {
        if (seat >= setup->players)
            setup->seats[seat] = (setup_seat){.is_bot = true, .level = level};
        else if (setup->seats[seat].is_bot)
            level = setup->seats[seat].level;
    }
    setup->players = players;
    name_bots(setup);
    return true;
}

/* Version 1 of the settings could seat two spellings of one name. The second gets a number. */
static bool seat_other_spelling(table_setup *setup, int seat, const char *const *items)
{
    char name[SETUP_NAME_SIZE];
    taas_error unfit;
    for (int earlier = 0; earlier < seat; earlier++)
        if (words_equal(items[earlier], items[seat]))
            return false;
    if (!setup_parse_name(items[seat], name, &unfit) || !person_is_called(setup, name, seat))
        return false;
    text_clean(items[seat], name, sizeof name - 2, SETUP_NAME_CELLS - 2);
    words_append(name, sizeof name, " %d", seat + 1);
    return setup_seat_person(setup, seat, name, &unfit);
}

static bool parse_seats(table_setup *setup, const char *text, bool is_stored, taas_error *error)
{
    char copy[SETUP_SEATS_TEXT];
    if (strlen(text) >= sizeof copy)
        return taas_fail(error, "A list of seats has %d bytes at most.", SETUP_SEATS_TEXT - 1);
    words_copy(copy, sizeof copy, text);
    int players = 1;
    for (const char *c = text; *c; c++)
        players += *c == ',';

    table_setup parsed = *setup;
    parsed.players = 0;
    if (!setup_resize(&parsed, players, error))
        return false;
    char *list = copy;
    const char *items[TAAS_MAX_SEATS] = {0};
    for (int seat = 0; list; seat++) {
        const char *item = items[seat] = words_split(&list, ",");
        if (name_is_held(&parsed, item, seat) && !person_is_called(&parsed, item, seat))
            return taas_fail(error, "Someone called %s is at the table already.", item);
        if (!setup_parse_seat(&parsed, seat, item, error) &&
            !(is_stored && seat_other_spelling(&parsed, seat, items)))
            return false;
    }
    *setup = parsed;
    return true;
}

bool setup_parse_seats(table_setup *setup, const char *text, taas_error *error)
{
    return parse_seats(setup, text, false, error);
}

bool setup_parse_stored_seats(table_setup *setup, const char *text, taas_error *error)
{
    return parse_seats(setup, text, true, error);
}

char *setup_format_seats(const table_setup *setup, char text[SETUP_SEATS_TEXT])
{
    text[0] = '\0';
    for (int i = 0; i < setup->players; i++) {
        const setup_seat *seat = &setup->seats[i];
        words_append(text, SETUP_SEATS_TEXT, "%s%s%s%s", i ? "," : "",
                     seat->is_chosen ? seat->name : "", seat->is_chosen ? ":" : "",
                     seat->is_bot ? taas_level_names[seat->level] : seat->name);
    }
    return text;
}

int setup_timer_index(const table_setup *setup)
{
    char seconds[16] = "";
    words_append(seconds, sizeof seconds, "%d", setup->timer_seconds);
    const int found = words_find(seconds, setup_timer_names, SETUP_TIMERS);
    return found < 0 ? 0 : found;
}

taas_seats setup_people(const table_setup *setup)
{
    taas_seats people = 0;
    for (int seat = 0; seat < setup->players; seat++)
        if (!setup->seats[seat].is_bot)
            people |= taas_seat_bit(seat);
    return people;
}

int setup_first_person(const table_setup *setup)
{
    const taas_seats people = setup_people(setup);
    return people ? taas_seat_after(people, TAAS_NO_SEAT) : 0;
}

bool setup_add_stored_seat(table_setup *setup, const char *kind, const char *name,
                           taas_error *error)
{
    setup_seat seat = {.is_bot = !words_equal(kind, "person")};
    if (setup->players == setup->game->max_players)
        return taas_fail(error, "%s takes %d players at most.", setup->game->title, setup->players);
    if (seat.is_bot && !setup_parse_level(kind, &seat.level, error))
        return taas_fail(error, "A seat can be person, easy, medium or hard, not \"%s\".",
                         WORDS_QUOTE(kind));
    if (!text_clean(name, seat.name, sizeof seat.name, SETUP_NAME_CELLS) || !*seat.name)
        return taas_fail(error, "A seat needs a name, of %d characters at most.", SETUP_NAME_CELLS);
    seat.is_chosen = seat.is_bot;
    setup->seats[setup->players++] = seat;
    return true;
}

bool setup_add_recorded_seat(table_setup *setup, const char *kind, const char *name,
                             taas_error *error)
{
    const bool is_program = words_equal(kind, "program");
    if (!is_program && !words_equal(kind, "person") &&
        words_find(kind, taas_level_names, TAAS_LEVELS) < 0)
        return taas_fail(error, "A seat can be person, easy, medium, hard or program, not \"%s\".",
                         WORDS_QUOTE(kind));
    if (!setup_add_stored_seat(setup, is_program ? taas_level_names[TAAS_MEDIUM] : kind, name,
                               error))
        return false;
    setup->seats[setup->players - 1].is_program = is_program;
    return true;
}

const char *setup_kind_of(const setup_seat *seat)
{
    if (seat->is_program)
        return "program";
    return seat->is_bot ? taas_level_names[seat->level] : "person";
}
