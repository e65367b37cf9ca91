/* taas daily: play today's deal, the same for everyone. */
#include "cli/session.h"
#include "ui/menu/menu.h"

static int run(const command_line *given)
{
    ui screen;
    const taas_game *game = NULL;
    taas_rules rules = {0};
    const int status = session_prepare_game(&screen, given, &game, &rules);
    if (status != COMMAND_DONE)
        return status;
    session_open(&screen, SESSION_OWN);
    menu_play_daily(&screen, game ? game : taas_games[0], rules);
    return session_close(&screen);
}

const command daily_command = {
    .name = "daily",
    .operand = "[GAME]",
    .summary = "play today's deal, the same for everyone",
    .details = "One deal against three hard bots, the same for everyone on this UTC date. It "
               "ends\nwith a line to share. With no game it is the first that 'taas --help' lists.",
    .flags = FLAGS_OF_SCREENS,
    .run = run,
};
