#include "ui/actions.h"

#include <string.h>
#include <utf8proc.h>

#include "base/words.h"

const action_entry action_table[ACTIONS] = {
    [ACTION_LEFT] = {"left", KEYS_LEFT, USED_EVERYWHERE, .help = "Move the cursor left"},
    [ACTION_RIGHT] = {"right", KEYS_RIGHT, USED_EVERYWHERE, .help = "Move the cursor right"},
    [ACTION_UP] = {"up", KEYS_UP, USED_EVERYWHERE, .help = "Move or scroll up"},
    [ACTION_DOWN] = {"down", KEYS_DOWN, USED_EVERYWHERE, .help = "Move or scroll down"},
    [ACTION_FIRST] = {"first", KEYS_HOME, USED_EVERYWHERE, .help = "Go to the first"},
    [ACTION_LAST] = {"last", KEYS_END, USED_EVERYWHERE, .help = "Go to the last"},
    [ACTION_CONFIRM] = {"confirm", KEYS_ENTER, USED_EVERYWHERE, .help = "Make the move, or go on"},
    [ACTION_BACK] = {"back", KEYS_ESCAPE, USED_EVERYWHERE, .help = "Back out"},
    [ACTION_SELECT] = {"select", ' ', USED_OPTIONALLY, .help = "Select or pick up a card"},
    [ACTION_GROUP] = {"group", 'x', USED_OPTIONALLY, "Pick out sets and runs", 'X'},
    [ACTION_THROW_AND_DRAW] = {"throw-draw", 'z', USED_OPTIONALLY, "Throw, and draw from stock",
                               'Z'},
    [ACTION_ASK] = {"ask", 'a', USED_OPTIONALLY, .help = "Ask a player for their hand"},
    [ACTION_DECLARE] = {"declare", 'd', USED_OPTIONALLY, .help = "Declare, when two are left"},
    [ACTION_CALL] = {"call", 'c', USED_OPTIONALLY, .help = "Call, to end the deal"},
    [ACTION_YES] = {"yes", 'y', USED_EVERYWHERE, .help = "Answer yes"},
    [ACTION_NO] = {"no", 'n', USED_EVERYWHERE, .help = "Answer no"},
    [ACTION_UNDO] = {"undo", 'u', USED_OPTIONALLY, "Take back your last turn", 'U'},
    [ACTION_HINT] = {"hint", 'h', USED_OPTIONALLY, "Show the best move, and why", 'H'},
    [ACTION_MEMORY] = {"memory", KEYS_TAB, USED_OPTIONALLY, "Show the memory of the cards", 'M'},
    [ACTION_REVIEW] = {"review", 'w', USED_OPTIONALLY, "Review, at a score sheet", 'W'},
    [ACTION_RECALL] = {"recall", 'l', USED_EVERYWHERE, .help = "Bring back the last round"},
    [ACTION_LOG] = {"log", 'g', USED_EVERYWHERE, .help = "Show the whole log"},
    [ACTION_SORT] = {"sort", 's', USED_EVERYWHERE, .help = "Sort the hand another way"},
    [ACTION_HURRY] = {"hurry", 'f', USED_OPTIONALLY, .help = "Fast-forward the bots"},
    [ACTION_THEME] = {"theme", 't', USED_EVERYWHERE, .help = "Try the next theme"},
    [ACTION_RULES] = {"rules", 'i', USED_EVERYWHERE, .help = "Show the rules in force"},
    [ACTION_HELP] = {"help", '?', USED_EVERYWHERE, .help = "Show this help"},
    [ACTION_REMATCH] = {"rematch", 'r', USED_EVERYWHERE, .help = "Play again, at the result"},
    [ACTION_VIEWPOINT] = {"viewpoint", 'v', USED_OPTIONALLY, .help = "Watch from the next seat"},
    [ACTION_OPEN_HANDS] = {"open", 'o', USED_OPTIONALLY, .help = "Show or hide all hands"},
    [ACTION_CHAT] = {"chat", '/', USED_OPTIONALLY, .help = "Say something"},
    [ACTION_PLAYERS] = {"players", 'e', USED_OPTIONALLY, .help = "Players, reactions, the room"},
    [ACTION_PAUSE] = {"pause", 'p', USED_OPTIONALLY, "Pause or go on, or ask to", 'P'},
    [ACTION_BOT] = {"bot", 'b', USED_OPTIONALLY, "Seat a bot, or take its seat", 'B'},
    [ACTION_MENU] = {"menu", 'm', USED_EVERYWHERE, .help = "Leave for the menu"},
    [ACTION_QUIT] = {"quit", 'q', USED_EVERYWHERE, .help = "Quit"},
};

static const struct {
    key_code key;
    const char *word;
    const char *shown;
} named_keys[] = {
    {KEYS_LEFT, "left", "←"},       {KEYS_RIGHT, "right", "→"},
    {KEYS_UP, "up", "↑"},           {KEYS_DOWN, "down", "↓"},
    {KEYS_HOME, "home", "Home"},    {KEYS_END, "end", "End"},
    {KEYS_ENTER, "enter", "Enter"}, {KEYS_ESCAPE, "escape", "Esc"},
    {KEYS_TAB, "tab", "Tab"},       {KEYS_BACKSPACE, "backspace", "Bksp"},
    {' ', "space", "Space"},        {';', "semicolon", ";"},
};

action action_named(const char *name)
{
    for (int i = ACTION_FIRST_BOUND; i < ACTIONS; i++)
        if (words_equal(name, action_table[i].name))
            return (action)i;
    return ACTION_NONE;
}

static action owner_of(const keymap *map, key_code key)
{
    for (int i = ACTION_FIRST_BOUND; i < ACTIONS; i++)
        if (map->own[i] == key)
            return (action)i;
    return ACTION_NONE;
}

static action exact_action(const keymap *map, key_code key)
{
    if (key == KEYS_NONE)
        return ACTION_NONE;
    action found = owner_of(map, key);
    for (int i = ACTION_FIRST_BOUND; found == ACTION_NONE && i < ACTIONS; i++)
        if (keymap_key(map, (action)i) == key || (key < 0 && action_table[i].key == key))
            found = (action)i;
    return found;
}

action keymap_action(const keymap *map, key_code key)
{
    const action found = exact_action(map, key);
    const key_code other_case = keys_lower(key) == key ? keys_upper(key) : keys_lower(key);
    return found != ACTION_NONE || other_case == key ? found : exact_action(map, other_case);
}

key_code keymap_key(const keymap *map, action wanted)
{
    const action_entry *entry = &action_table[wanted];
    if (map->own[wanted])
        return map->own[wanted];
    return entry->spare && owner_of(map, entry->key) ? entry->spare : entry->key;
}

bool keymap_may_bind(action wanted, key_code key, taas_error *error)
{
    char name[ACTION_KEY_TEXT];
    if (key == KEYS_NONE || action_key_parse(action_key_format(key, name)) != key)
        return taas_fail(error, "A key is one character, or a name such as space, tab or left.");
    if ((key == KEYS_ENTER || key == KEYS_ESCAPE) && key != action_table[wanted].key)
        return taas_fail(error, "Enter and Escape cannot be given to another action.");
    return true;
}

static char *write_key(key_code key, bool as_word, char text[ACTION_KEY_TEXT])
{
    memset(text, 0, ACTION_KEY_TEXT);
    if (key > 0)
        utf8proc_encode_char(key, (uint8_t *)text);
    for (int i = 0; i < COUNT_OF(named_keys); i++)
        if (named_keys[i].key == key)
            words_copy(text, ACTION_KEY_TEXT, as_word ? named_keys[i].word : named_keys[i].shown);
    return text;
}

char *action_key_name(key_code key, char text[ACTION_KEY_TEXT])
{
    return write_key(key, false, text);
}

char *action_key_format(key_code key, char text[ACTION_KEY_TEXT])
{
    return write_key(key, true, text);
}

key_code action_key_parse(const char *text)
{
    for (int i = 0; i < COUNT_OF(named_keys); i++)
        if (words_equal(text, named_keys[i].word) || words_equal(text, named_keys[i].shown))
            return named_keys[i].key;
    int32_t character = 0;
    const utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)text, -1, &character);
    const bool single = length > 0 && character > ' ' && text[length] == '\0';
    return single && utf8proc_charwidth(character) > 0 ? character : KEYS_NONE;
}
