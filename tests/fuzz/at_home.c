#include "fuzz/at_home.h"

#include "fuzz/fuzz.h"
#include "fuzz/player.h"
#include "support/playing.h"
#include "ui/menu/menu.h"
#include "ui/play/local.h"
#include "ui/play/replay.h"
#include "ui/tutor/review.h"

enum { MENUS, SOLO, HOT_SEAT, LATE_IN_A_DEAL, LESSONS, REPLAY, REVIEW, SCREENS };

static void open_table(table *seated, const taas_game *game, const char *seats, int variant)
{
    taas_rules rules;
    while (!playing_rules(game, variant, &rules))
        variant /= 2;
    playing_open_table(seated, game, seats, rules, (uint64_t)variant);
    seated->setup.timer_seconds = variant % 5 == 0 ? 15 : 0;
}

/* Stops that many steps before the end of the first deal. */
static void open_played_table(table *seated, const taas_game *game, int variant, int steps_back)
{
    table whole;
    taas_error error;
    open_table(&whole, game, "medium,medium,easy", variant);
    REQUIRE(table_deal(&whole, 0, &error));
    while (whole.match.state.open.status == TAAS_PLAYING)
        playing_bot_move(&whole, 0);
    REQUIRE(setup_parse_seats(&whole.setup, "Asha,medium,easy", &error));
    *seated = (table){0};
    const int steps = whole.match.step_count - steps_back;
    table_rewind(seated, &whole, steps > 0 ? steps : 1);
    table_close(&whole);
}

static void run(ui *screen, int which, const taas_game *game, int variant)
{
    table seated = {0};
    journal saved = {0};
    if (which == MENUS) {
        menu_home(screen);
    } else if (which == LESSONS) {
        menu_learn_game(screen, game, variant % 4);
    } else if (which == SOLO || which == HOT_SEAT) {
        open_table(&seated, game, which == SOLO ? "You,easy,hard" : "Asha,सीता,Ashok,easy",
                   variant);
        local_play(screen, &seated, NULL);
    } else {
        open_played_table(&seated, game, variant, which == LATE_IN_A_DEAL ? 6 : 0);
        if (which == LATE_IN_A_DEAL)
            local_play(screen, &seated, &saved);
        else if (which == REPLAY)
            replay_show(screen, &seated, TAAS_NO_SEAT, false);
        else
            review_show(screen, &seated, (review_options){.deal = 1, .seat = TAAS_NO_SEAT});
    }
    table_close(&seated);
}

void at_home_play(const uint8_t *data, size_t size, bool is_plain)
{
    if (size < PLAYER_CHOICES)
        return;
    ui *screen = player_sit(data, size, is_plain);
    run(screen, data[0] / TAAS_GAME_COUNT % SCREENS, taas_games[data[0] % TAAS_GAME_COUNT],
        data[3]);
    /* The table tells of any move that a screen should not have asked for. */
    REQUIRE_OF(screen->told, !*screen->told);
    player_leave();
}
