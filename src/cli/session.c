#include "cli/session.h"

#include <stdio.h>
#include <unistd.h>

#include "base/cores.h"
#include "base/words.h"
#include "term/glyphs.h"
#include "term/lines.h"
#include "term/term.h"
#include "ui/full/full.h"
#include "ui/menu/menu.h"
#include "ui/plain/plain.h"
#include "ui/play/local.h"
#include "ui/settings.h"

int session_prepare(ui *screen, const command_line *given, session_kind kind)
{
    *screen = (ui){0};
    preferences *prefs = &screen->prefs;
    preferences_default(prefs);
    if (kind == SESSION_OWN)
        settings_load(screen);
    prefs->ascii |= given->values[FLAG_ASCII] != NULL;
    prefs->plain |= given->values[FLAG_PLAIN] != NULL;
    screen->threads = (uint16_t)(kind == SESSION_OWN ? cores_available() : 1);
    taas_error error;
    const char *speed = given->values[FLAG_SPEED];
    if (speed && !table_parse_speed(speed, &prefs->speed, &error))
        return command_complain(COMMAND_MISUSED, "%s", error.text);
    const char *look = given->values[FLAG_THEME];
    if (look && !theme_parse(look, &prefs->theme, &error))
        return command_complain(COMMAND_MISUSED, "%s", error.text);
    return COMMAND_DONE;
}

int session_prepare_game(ui *screen, const command_line *given, const taas_game **game,
                         taas_rules *rules)
{
    taas_error error;
    *game = given->operand ? taas_game_find(given->operand, rules, &error) : NULL;
    if (given->operand && !*game)
        return command_complain(COMMAND_MISUSED, "%s", error.text);
    return session_prepare(screen, given, SESSION_OWN);
}

/* What the screen showed for a moment stays in the scrollback. */
static void repeat_what_was_told(ui *screen)
{
    for (char *lines = screen->told; lines && *lines;)
        command_complain(COMMAND_DONE, "%s", words_split(&lines, "\n"));
}

static bool open_screen(ui *screen, session_kind kind)
{
    const char *refusal = term_open((term_options){.ascii = screen->prefs.ascii,
                                                   .mouse = screen->prefs.mouse,
                                                   .may_suspend = kind == SESSION_OWN,
                                                   .is_page = screen->is_page});
    if (refusal) {
        ui_tell(screen, "%s This is plain mode instead.", refusal);
        return false;
    }
    screen->presenter = &full_presenter;
    screen->frame = term_canvas();
    screen->colours = term_colours();
    return true;
}

void session_open(ui *screen, session_kind kind)
{
    if (!screen->prefs.plain && (screen->is_page || term_is_at_hand()) && open_screen(screen, kind))
        return;
    screen->presenter = plain_presenter();
    screen->is_scripted = !screen->is_page && !isatty(STDIN_FILENO);
    glyphs_choose(false);
    lines_open(kind == SESSION_OWN);
}

int session_close(ui *screen)
{
    enum { KILLED_BY_SIGNAL = 128 };
    const int ending = screen->presenter->close();
    if (*screen->parting)
        puts(screen->parting);
    repeat_what_was_told(screen);
    return ending ? KILLED_BY_SIGNAL + ending : COMMAND_DONE;
}

int session_finish(ui *screen)
{
    if (!screen->ended && !screen->is_scripted)
        menu_home(screen);
    return session_close(screen);
}

int session_play(ui *screen, table *seated, journal *saved)
{
    session_open(screen, SESSION_OWN);
    local_play(screen, seated, saved);
    table_close(seated);
    return session_finish(screen);
}
