/* Finds the command. With none, taas opens its menu. */
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/words.h"
#include "cli/commands.h"
#include "cli/complete.h"
#include "cli/process.h"
#include "cli/session.h"
#include "cli/sibling.h"
#include "ui/menu/menu.h"

static void print_commands(const char *name)
{
    (void)name;
    puts("\nCommands, each with its own --help:");
    for (int i = 0; i < TAAS_GAME_COUNT; i++) {
        const taas_game *game = taas_games[i];
        printf("  %-17s play %s", game->name, game->title);
        for (const taas_alias *alias = game->aliases; alias->name; alias++)
            printf("%s%s", alias == game->aliases ? "; also " : ", ", alias->name);
        putchar('\n');
    }
    printf("  %-17s %s\n", "arcade", "host games that friends join with ssh");
    for (int i = 0; commands[i]; i++)
        printf("  %-17s %s\n", commands[i]->name, commands[i]->summary);
}

static int run_menu(const command_line *given)
{
    ui screen;
    const int status = session_prepare(&screen, given, SESSION_OWN);
    if (status != COMMAND_DONE)
        return status;
    session_open(&screen, SESSION_OWN);
    menu_home(&screen);
    return session_close(&screen);
}

static const command menu_command = {
    .details = "Card games for the terminal. Opens a menu; 'taas COMMAND' goes past it.",
    .flags = FLAGS_OF_SCREENS,
    .print_more_help = print_commands,
    .run = run_menu,
};

/* Returns only if it fails. */
static int become_the_arcade(char **argv)
{
    char path[PATH_MAX];
    taas_error error;
    if (sibling_find(argv[0], "taas-arcade", path, &error)) {
        argv[1] = path;
        execv(path, argv + 1);
        taas_fail(&error, "%s cannot be started: %s.", path, strerror(errno));
    }
    return command_complain(COMMAND_FAILED, "%s", error.text);
}

static int dispatch(int argc, char **argv)
{
    if (argc < 2 || argv[1][0] == '-')
        return command_run(&menu_command, "", argv[0], argc, argv);
    if (words_equal(argv[1], "help")) {
        command_print_help(&menu_command, "");
        return COMMAND_DONE;
    }
    if (words_equal(argv[1], "arcade"))
        return become_the_arcade(argv);
    if (words_equal(argv[1], "complete"))
        return complete_print(argc - 2, argv + 2);
    const char *game = argc > 2 ? command_join_game(argv[1], argv[2]) : NULL;
    if (game)
        return command_run(commands_find(game), game, argv[0], argc - 2, argv + 2);
    const command *chosen = commands_find(argv[1]);
    if (chosen)
        return command_run(chosen, chosen->name ? chosen->name : words_trim(argv[1]), argv[0],
                           argc - 1, argv + 1);

    char names[256] = "";
    for (int i = 0; i < TAAS_GAME_COUNT; i++)
        words_append_choice(names, sizeof names, taas_games[i]->name, false);
    words_append_choice(names, sizeof names, "arcade", false);
    for (int i = 0; commands[i]; i++)
        words_append_choice(names, sizeof names, commands[i]->name, !commands[i + 1]);
    return command_complain(COMMAND_MISUSED, "There is no command \"%s\": use %s, or --help.",
                            WORDS_QUOTE(argv[1]), names);
}

int main(int argc, char **argv)
{
    return process_run(dispatch, argc, argv);
}
