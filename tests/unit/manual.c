/* The manual against the tables that drive the program. */
#include "arcade/limits.h"
#include "store/record.h"
#include "support/testing.h"
#include "ui/actions.h"

static void assert_page_has(const char *page, const char *text)
{
    char *source = file_read(page, NULL);
    if (!strstr(source, text))
        fail_msg("%s lacks \"%s\"", page, text);
    free(source);
}

TEST(every_action_is_listed_with_its_key_and_no_two_share_one)
{
    for (int i = ACTION_FIRST_BOUND; i < ACTIONS; i++) {
        const action_entry *entry = &action_table[i];
        char key[ACTION_KEY_TEXT];
        char row[128];
        snprintf(row, sizeof row, ".It %s Ta %s%s Ta %s\n", entry->name,
                 entry->key == '?' ? "\\&" : "", action_key_format(entry->key, key), entry->help);
        assert_page_has("man/taas.6", row);
        assert_int_equal(keymap_action(&(keymap){0}, entry->key), i);
    }
}

TEST(every_rule_preset_name_move_and_event_is_described)
{
    for (int i = 0; i < TAAS_GAME_COUNT; i++) {
        const taas_game *game = taas_games[i];
        char page[64];
        snprintf(page, sizeof page, "man/taas-%s.6", game->name);
        for (const taas_option *option = game->options; option->name; option++) {
            assert_page_has(page, option->name);
            for (int value = 0; value < taas_option_size(option); value++)
                assert_page_has(page, option->values[value].name);
        }
        for (const taas_alias *alias = game->aliases; alias->name; alias++)
            assert_page_has(page, alias->name);
        for (const taas_verb *verb = game->verbs; verb->name; verb++)
            assert_page_has("man/taas-engine.7", verb->name);
        for (const taas_event_kind *kind = game->events; kind->name; kind++)
            assert_page_has("man/taas-engine.7", kind->name);
    }
}

TEST(every_limit_is_listed_with_its_default)
{
    for (int i = 0; i < LIMITS; i++) {
        char row[128];
        snprintf(row, sizeof row, ".It %s Ta %d Ta %s\n", limit_table[i].name, limit_table[i].usual,
                 limit_table[i].meaning);
        assert_page_has("man/taas-arcade.8", row);
    }
}

TEST(the_example_record_replays)
{
    char *source = file_read("man/taas-record.5", NULL);
    char *example = strstr(source, "\ntaas record 1\n");
    assert_non_null(example);
    *strstr(example, ".Ed") = '\0';
    table seated;
    taas_error error;
    assert_true(record_parse(example, &seated, &error));
    assert_int_equal(seated.match.state.open.status, TAAS_DEAL_OVER);
    table_close(&seated);
    free(source);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_action_is_listed_with_its_key_and_no_two_share_one),
        cmocka_unit_test(every_rule_preset_name_move_and_event_is_described),
        cmocka_unit_test(every_limit_is_listed_with_its_default),
        cmocka_unit_test(the_example_record_replays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
