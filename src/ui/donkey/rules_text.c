/* Donkey's rules in words, as they are in force. */
#include "base/words.h"
#include "rules/donkey/play.h"
#include "ui/donkey/parts.h"

void donkey_name_rules(taas_rules rules, bool with_target, char text[TAAS_RULES_TEXT])
{
    char changes[TAAS_RULES_TEXT] = "";
    (void)with_target;
    game_screen_name_changes(&taas_donkey, rules, 0, changes);
    text[0] = '\0';
    if (rules.preset || !*changes)
        words_append(text, TAAS_RULES_TEXT, "%s rules", taas_donkey.presets[rules.preset].name);
    game_screen_name_changes(&taas_donkey, rules, 0, text);
}

const char *donkey_write_question(const scene *self, int seat, prose *text)
{
    static const char *const last_aces[TAAS_DONKEY_ACES] = {"a penalty", "your second",
                                                            "your third", "your fourth"};
    const int held = self->view->open.scores[seat];
    if (self->shares_keyboard)
        prose_add(text, INK_STRONG, "%s: ", self->names[seat]);
    prose_add(text, INK_PLAIN, "Give up and be the Donkey?\n");
    if (held == donkey_aces_to_lose(&self->view->open) - 1)
        prose_add(text, INK_PLAIN, "You will take %s ace, and lose the series.", last_aces[held]);
    else
        prose_add(text, INK_PLAIN, "You will take a penalty ace.");
    return "Declare";
}

void donkey_write_rules(taas_rules rules, prose *text)
{
    const taas_game *game = &taas_donkey;
    const int asking = rules.value[TAAS_DONKEY_ASKING];
    const int last_card = rules.value[TAAS_DONKEY_LAST_CARD];
    game_screen_write_section(
        text, "The aim",
        "Get rid of your cards. The last player left holding any is the Donkey and takes "
        "a penalty ace. Aces are high, and there are no trumps.");
    prose_add(text, INK_PLAIN, "%s\n", game_screen_meaning(game, rules, TAAS_DONKEY_ACES_TO_LOSE));
    game_screen_write_section(
        text, "A round",
        "The ace of spades opens. You must follow the suit that was led if you can. If "
        "everyone does, the cards are thrown away and the highest one leads next.");
    game_screen_write_section(
        text, "Cutting",
        "With none of the suit, play any card. The round stops, and whoever played the "
        "highest card of the led suit picks up the whole table and leads.");
    if (donkey_term(rules))
        prose_add(text, INK_PLAIN, "Here a cut is called a %s.\n", donkey_term(rules));
    prose_add(text, INK_PLAIN, "%s\n", game_screen_meaning(game, rules, TAAS_DONKEY_FIRST_ROUND));
    game_screen_write_section(text, "Going out",
                              game_screen_meaning(game, rules, TAAS_DONKEY_LAST_CARD));
    if (last_card == TAAS_DONKEY_LAST_DRAWS)
        prose_add(text, INK_PLAIN,
                  "With two left, a last card that is led and cut loses at once.\n");
    game_screen_write_section(text, "Asking", game_screen_meaning(game, rules, TAAS_DONKEY_ASKING));
    if (asking != TAAS_DONKEY_ASK_OFF)
        prose_add(text, INK_PLAIN,
                  "Three or more must hold cards. %s safe, and their cards "
                  "are yours, with any that they have on the table. It is a way to be rid of a "
                  "neighbour who keeps cutting you.\n",
                  asking == TAAS_DONKEY_ASK_ON ? "If they accept they are" : "That player is then");
    game_screen_write_section(
        text, "Declaring",
        "When only two hold cards either may give up, in turn or not, and be the Donkey. "
        "The Donkey gets the ace of spades in the next game, for a random card.");
}
