#include "cli/session.h"

#include "cards/words.h"
#include "term/term.h"
#include "ui/menu/menu.h"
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
    taas_error error;
    const char *speed = given->values[FLAG_SPEED];
    if (speed && !table_parse_speed(speed, &prefs->speed, &error))
        return command_complain(COMMAND_MISUSED, "%s", error.text);
    const char *look = given->values[FLAG_THEME];
    if (look && !theme_parse(look, &prefs->theme, &error))
        return command_complain(COMMAND_MISUSED, "%s", error.text);
    return COMMAND_DONE;
}

/* What the screen showed for a moment stays in the scrollback. */
static void repeat_what_was_told(ui *screen)
{
    for (char *lines = screen->told; lines && *lines;)
        command_complain(COMMAND_DONE, "%s", words_split(&lines, "\n"));
}

int session_open(ui *screen, session_kind kind)
{
    const char *refusal = term_open((term_options){.ascii = screen->prefs.ascii,
                                                   .mouse = screen->prefs.mouse,
                                                   .may_suspend = kind == SESSION_OWN});
    if (refusal) {
        repeat_what_was_told(screen);
        return command_complain(COMMAND_FAILED, "%s", refusal);
    }
    screen->frame = term_canvas();
    screen->colours = term_colours();
    return COMMAND_DONE;
}

int session_finish(ui *screen)
{
    enum { KILLED_BY_SIGNAL = 128 };
    if (!screen->ended)
        menu_home(screen);
    const int ending = term_close();
    repeat_what_was_told(screen);
    return ending ? KILLED_BY_SIGNAL + ending : COMMAND_DONE;
}

int session_play(ui *screen, table *seated, journal *saved)
{
    const int status = session_open(screen, SESSION_OWN);
    if (status == COMMAND_DONE)
        local_play(screen, seated, saved);
    journal_close(saved);
    table_close(seated);
    return status == COMMAND_DONE ? session_finish(screen) : status;
}
