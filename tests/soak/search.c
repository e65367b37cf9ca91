/* The search on more threads than most machines have cores, kept small for ThreadSanitizer. */
#include <taas/bots.h>

#include "support/playing.h"
#include "support/testing.h"

enum { THREADS = 6, PLAYOUTS = 3000, THINK_MS = 50, POSITIONS = 8 };

static void search_through_play(const taas_game *game, uint64_t seed)
{
    match played;
    taas_rng rng = {.state = seed};
    playing_start(&played, game, 4, (taas_rules){0}, seed);
    for (int searched = 0; searched < POSITIONS; playing_random_step(&played, &rng)) {
        if (played.state.open.status != TAAS_PLAYING || !taas_rng_percent(&rng, 20))
            continue;
        taas_view view;
        taas_move alone;
        taas_move together;
        taas_bot bot = {TAAS_HARD, seed + (uint64_t)searched++, .playouts = PLAYOUTS};
        match_view(&played, played.state.open.turn, &view);
        assert_true(taas_bot_choose(&bot, &view, &alone));
        bot.threads = THREADS;
        assert_true(taas_bot_choose(&bot, &view, &together));
        assert_true(taas_move_equal(alone, together));

        bot.playouts = 0;
        bot.think_ms = THINK_MS;
        assert_true(taas_bot_choose(&bot, &view, &together));
        assert_null(taas_refusal(&view, together));
    }
    match_free(&played);
}

TEST(threads_share_a_search_by_playouts_and_by_time)
{
    for (int i = 0; i < TAAS_GAME_COUNT; i++)
        search_through_play(taas_games[i], 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_share_a_search_by_playouts_and_by_time)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
