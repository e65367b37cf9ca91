/* The settings file: any bytes are read, and then changes are written into them. */
#include "ui/settings.h"

#include "fuzz/fuzz.h"

#define CONFIG_PATH sandbox_path("config/taas/config")

static void load(ui *screen)
{
    *screen = (ui){0};
    preferences_default(&screen->prefs);
    settings_load(screen);
}

static void check_is_usable(ui *screen)
{
    const preferences *prefs = &screen->prefs;
    for (char *lines = screen->told; lines;)
        REQUIRE_OF(screen->told, fuzz_is_harmless(words_split(&lines, "\n")));
    screen->told[0] = '\0';
    REQUIRE(*prefs->name && fuzz_is_harmless(prefs->name));
    /* No file can put an action out of reach, or take Enter or Escape away. */
    for (int i = ACTION_FIRST_BOUND; i < ACTIONS; i++)
        REQUIRE_OF(action_table[i].name,
                   keymap_action(&prefs->keys, keymap_key(&prefs->keys, (action)i)) == (action)i);
    REQUIRE(keymap_action(&prefs->keys, KEYS_ENTER) == ACTION_CONFIRM);
    REQUIRE(keymap_action(&prefs->keys, KEYS_ESCAPE) == ACTION_BACK);
    for (int i = 0; i < TAAS_GAME_COUNT; i++) {
        table seated;
        taas_error error;
        REQUIRE_OF(error.text, table_open(&seated, &prefs->usual[i], (taas_rng){0}, &error));
        table_close(&seated);
    }
}

/* The name is the input's last line, so that any text gets written as a value. */
static void change(preferences *prefs, const char *text)
{
    const char *last_line = strrchr(text, '\n');
    taas_error unfit;
    setup_parse_name(last_line ? last_line : text, prefs->name, &unfit);
    prefs->theme = (theme)((prefs->theme + 1) % THEMES);
    prefs->mouse = !prefs->mouse;
    for (int i = 0; i < TAAS_GAME_COUNT; i++)
        prefs->usual[i].timer_seconds = prefs->usual[i].timer_seconds ? 0 : 45;
}

static void check_same(const preferences *a, const preferences *b)
{
    REQUIRE_OF(b->name, strcmp(a->name, b->name) == 0);
    REQUIRE(a->theme == b->theme && a->speed == b->speed && a->hand_order == b->hand_order);
    REQUIRE(a->mouse == b->mouse && a->ascii == b->ascii && a->plain == b->plain);
    REQUIRE(memcmp(&a->keys, &b->keys, sizeof a->keys) == 0);
    for (int i = 0; i < TAAS_GAME_COUNT; i++) {
        REQUIRE(a->usual[i].timer_seconds == b->usual[i].timer_seconds);
        REQUIRE(a->usual[i].players == b->usual[i].players);
        REQUIRE(memcmp(&a->usual[i].rules, &b->usual[i].rules, sizeof(taas_rules)) == 0);
    }
}

static void check_file_holds(const uint8_t *data, size_t size)
{
    size_t kept_size = 0;
    char *kept = file_read(CONFIG_PATH, &kept_size);
    REQUIRE(kept_size == size && memcmp(kept, data, size) == 0);
    free(kept);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static ui screen;
    static ui again;
    fuzz_sandbox();
    file_write(CONFIG_PATH, (const char *)data, size);
    load(&screen);
    check_is_usable(&screen);

    const preferences before = screen.prefs;
    char *text = fuzz_string(data, size);
    change(&screen.prefs, text);
    free(text);
    settings_save(&screen, &before);
    if (*screen.told) {
        check_file_holds(data, size);
        return 0;
    }
    load(&again);
    check_same(&screen.prefs, &again.prefs);
    return 0;
}
