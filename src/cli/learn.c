/* taas learn: short lessons on the real table. */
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
    if (game)
        menu_learn_game(&screen, game, 0);
    else
        menu_learn(&screen);
    return session_finish(&screen);
}

const command learn_command = {
    .name = "learn",
    .operand = "[GAME]",
    .summary = "short lessons on the real table",
    .details = "Teaches a game in about three minutes. With no game it lists the lessons.",
    .flags = FLAGS_OF_SCREENS,
    .run = run,
};
