/* Dhumbal's rules in words, as they are in force. */
#include "rules/dhumbal/play.h"
#include "ui/dhumbal/parts.h"

void dhumbal_name_rules(taas_rules rules, bool with_target, char text[TAAS_RULES_TEXT])
{
    text[0] = '\0';
    if (with_target)
        game_screen_add_rule(text, "to %d",
                             taas_rules_number(&taas_dhumbal, rules, TAAS_DHUMBAL_TARGET));
    game_screen_add_rule(text, "call at %d",
                         taas_rules_number(&taas_dhumbal, rules, TAAS_DHUMBAL_THRESHOLD));
    game_screen_name_changes(&taas_dhumbal, rules, TAAS_DHUMBAL_RUN_PICK, text);
}

const char *dhumbal_write_question(const scene *self, int seat, prose *text)
{
    const int total = dhumbal_hand_total(&self->view->open, self->view->hands[seat]);
    prose_add(text, INK_PLAIN, "Call Dhumbal with %d?\nIf anyone has %d or less, you score %d.",
              total, total, dhumbal_penalty(&self->view->open) + total);
    return "Call";
}

static void write_meanings(taas_rules rules, int first, int second, prose *text)
{
    prose_add(text, INK_PLAIN, "%s %s\n", game_screen_meaning(&taas_dhumbal, rules, first),
              game_screen_meaning(&taas_dhumbal, rules, second));
}

void dhumbal_write_rules(taas_rules rules, prose *text)
{
    game_screen_write_section(
        text, "The aim", "Keep the total of your hand low. Points are bad, and an ace counts 1.");
    write_meanings(rules, TAAS_DHUMBAL_FACES, TAAS_DHUMBAL_HAND_SIZE, text);
    write_meanings(rules, TAAS_DHUMBAL_TARGET, TAAS_DHUMBAL_FINISH, text);
    game_screen_write_section(text, "Throw",
                              "Throw one card, a set of one rank, or a run of three or more in one "
                              "suit. The ace is low.");
    game_screen_write_section(text, "Then pick",
                              "Take one card: from the stock, unseen, or from the floor, which is "
                              "what the player before you threw. Your throw is the next floor.");
    write_meanings(rules, TAAS_DHUMBAL_FLOOR_PICK, TAAS_DHUMBAL_RUN_PICK, text);
    game_screen_write_section(text, "Or call",
                              game_screen_meaning(&taas_dhumbal, rules, TAAS_DHUMBAL_THRESHOLD));
    prose_add(text, INK_PLAIN,
              "Call at the start of your turn, and all hands are shown. If yours is the lowest you "
              "score 0 and the others their totals. If anyone is as low you are caught, which is "
              "jhyap khane: you score %d plus your total, and they score 0.\n",
              taas_rules_number(&taas_dhumbal, rules, TAAS_DHUMBAL_CAUGHT_PENALTY));
}
