#include "ui/settings.h"

#include "base/words.h"
#include "term/term.h"
#include "ui/menu/menu.h"

static void rebind(form *menu, action wanted)
{
    keymap *map = &menu->screen->prefs.keys;
    const key_code key = form_read_key(menu, "Press the new key, or Escape to keep the old one.");
    if (key == KEYS_ESCAPE || menu->screen->ended ||
        !keymap_may_bind(wanted, key, &menu->complaint))
        return;
    /* An action that had the key gets this one's in exchange. */
    const key_code old = keymap_key(map, wanted);
    for (int other = ACTION_FIRST_BOUND; other < ACTIONS; other++) {
        if (other == (int)wanted || keymap_key(map, (action)other) != key)
            continue;
        if (!keymap_may_bind((action)other, old, &menu->complaint)) {
            taas_fail(&menu->complaint,
                      "That is the key of \"%s\": give that action another first.",
                      action_table[other].name);
            return;
        }
        map->own[other] = old;
    }
    map->own[wanted] = key;
}

static void menu_keys(ui *screen)
{
    form menu = {.screen = screen, .title = "Keys"};
    while (form_next(&menu)) {
        for (int i = ACTION_FIRST_BOUND; i < ACTIONS; i++) {
            char key[ACTION_KEY_TEXT];
            action_key_name(keymap_key(&screen->prefs.keys, (action)i), key);
            if (form_button(&menu, action_table[i].name, key, action_table[i].help))
                rebind(&menu, (action)i);
        }
        form_gap(&menu);
        if (form_button(&menu, "Reset", "", "Go back to the usual keys."))
            screen->prefs.keys = (keymap){0};
    }
}

static void describe_name(form *menu)
{
    preferences *prefs = &menu->screen->prefs;
    char old[SETUP_NAME_SIZE];
    typing line;
    words_copy(old, sizeof old, prefs->name);
    if (!form_button(menu, "Name", prefs->name,
                     "What you are called at the table and in statistics."))
        return;
    /* A name that is refused stays in the field, to be mended. */
    typing_start(&line, FORM_TEXT, FORM_TEXT);
    while (form_type(menu, "Type a name.", &line) && *words_skip_space(line.text)) {
        if (setup_parse_name(line.text, prefs->name, &menu->complaint))
            preferences_rename_seats(prefs, old, prefs->name);
        if (!*menu->complaint.text || !ui_has_picture(menu->screen))
            return;
    }
}

static void describe_look(form *menu)
{
    preferences *prefs = &menu->screen->prefs;
    int order = (int)prefs->hand_order;
    menu_describe_theme(menu);
    form_choice(menu, "Hand order", hand_order_names[order],
                "How your hand is sorted. Where suits must be followed they always stay together.",
                &order, HAND_ORDERS);
    if (ui_has_picture(menu->screen) && !menu->screen->is_page &&
        form_switch(menu, "Mouse", "With the mouse off, the terminal selects text as usual.",
                    &prefs->mouse))
        term_use_mouse(prefs->mouse);
    menu_describe_ascii(menu);
    prefs->hand_order = (hand_order)order;
}

static void describe_table(form *menu)
{
    preferences *prefs = &menu->screen->prefs;
    form_gap(menu);
    form_switch(menu, "Bots talk",
                "Now and then a bot teases, groans or gloats. It never gives a hand away.",
                &prefs->bots_talk);
    if (ui_has_picture(menu->screen))
        form_switch(menu, "Anticlockwise", "Play goes round to your right, as it does in Kerala.",
                    &prefs->anticlockwise);
}

static void describe_keys(form *menu)
{
    if (ui_has_picture(menu->screen) &&
        form_button(menu, "Keys", "", "Choose the key for each action."))
        menu_keys(menu->screen);
}

static void describe_home_play(form *menu)
{
    preferences *prefs = &menu->screen->prefs;
    form_switch(menu, "Play forced",
                "A card that is your only choice is played for you. In hot-seat it always is.",
                &prefs->plays_forced);
    menu_describe_open_hands(menu);
}

void menu_settings(ui *screen)
{
    form menu = {.screen = screen, .title = "Settings"};
    while (form_next(&menu)) {
        const preferences before = screen->prefs;
        describe_name(&menu);
        describe_look(&menu);
        menu_describe_speed(&menu);
        describe_table(&menu);
        describe_home_play(&menu);
        describe_keys(&menu);
        settings_save(screen, &before);
    }
}

void menu_describe_hosted_settings(form *menu)
{
    describe_look(menu);
    describe_table(menu);
    if (!menu->screen->is_touch)
        describe_keys(menu);
}
