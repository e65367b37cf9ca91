/* Jut Patti's rules in words, as they are in force. */
#include "ui/jutpatti/parts.h"

void jutpatti_name_rules(taas_rules rules, bool with_target, char text[TAAS_RULES_TEXT])
{
    text[0] = '\0';
    if (with_target)
        game_screen_add_rule(text, "first to %d",
                             taas_rules_number(&taas_jutpatti, rules, TAAS_JUTPATTI_TARGET));
    if (rules.value[TAAS_JUTPATTI_HAND_SIZE])
        game_screen_add_rule(text, "%d cards",
                             taas_rules_number(&taas_jutpatti, rules, TAAS_JUTPATTI_HAND_SIZE));
}

void jutpatti_write_rules(taas_rules rules, prose *text)
{
    game_screen_write_section(text, "The aim",
                              "Be the first to hold nothing but pairs. A pair is two cards of one "
                              "rank, whatever their colour.");
    prose_add(text, INK_PLAIN, "%s %s\n",
              game_screen_meaning(&taas_jutpatti, rules, TAAS_JUTPATTI_HAND_SIZE),
              game_screen_meaning(&taas_jutpatti, rules, TAAS_JUTPATTI_TARGET));
    game_screen_write_section(text, "Wild cards",
                              "One card is turned up, and the rank above it is wild: a 6 makes 7s "
                              "wild, and an ace 2s. A wild card pairs with any card.");
    game_screen_write_section(
        text, "Pick",
        "Take one card: from the stock, unseen, or from the floor, which is "
        "what the player before you threw. A card that is passed over is dead.");
    game_screen_write_section(text, "Then throw or call",
                              "If your hand is now all pairs, call Jut Patti and win the deal. If "
                              "not, throw a card, which is the next floor.");
    prose_add(text, INK_PLAIN, "After %d turns each with no call, nobody wins the deal.\n",
              TAAS_JUTPATTI_MAX_TURNS);
}
