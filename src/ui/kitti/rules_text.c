/* Kitti's rules in words, as they are in force. */
#include "ui/kitti/parts.h"

static const struct {
    const char *example;
    const char *meaning;
} classes[] = {
    [TAAS_KITTI_HIGH_CARD] = {"AS 9H 4C", ""},
    [TAAS_KITTI_PAIR] = {"KS KD 5C", "2 of a rank"},
    [TAAS_KITTI_COLOUR] = {"JD 7D 2D", "3 of a suit"},
    [TAAS_KITTI_RUN] = {"9C 8H 7S", "3 in a row"},
    [TAAS_KITTI_PURE_RUN] = {"6H 5H 4H", "run+colour"},
    [TAAS_KITTI_TRAIL] = {"QS QH QC", "3 of a rank"},
    [TAAS_KITTI_235] = {"5S 3H 2C", "mixed suits"},
};

taas_kitti_class kitti_best_class(taas_rules rules)
{
    return rules.value[TAAS_KITTI_TWO_THREE_FIVE] == TAAS_KITTI_235_ON ? TAAS_KITTI_235
                                                                       : TAAS_KITTI_TRAIL;
}

const char *kitti_meaning_of(taas_kitti_class which)
{
    return classes[which].meaning;
}

static taas_cards example_of(taas_kitti_class which)
{
    taas_cards cards = 0;
    taas_error error;
    taas_cards_parse(classes[which].example, &cards, &error);
    return cards;
}

void kitti_name_rules(taas_rules rules, bool with_target, char text[TAAS_RULES_TEXT])
{
    text[0] = '\0';
    if (with_target)
        game_screen_add_rule(text, "first to %d",
                             taas_rules_number(&taas_kitti, rules, TAAS_KITTI_TARGET));
    if (rules.value[TAAS_KITTI_WIN] == TAAS_KITTI_IN_A_ROW)
        game_screen_add_rule(text, "two in a row");
    if (kitti_best_class(rules) == TAAS_KITTI_235)
        game_screen_add_rule(text, "2-3-5");
}

/* The ranking comes first, since it is what people open the rules for. */
void kitti_write_rules(taas_rules rules, prose *text)
{
    prose_add(text, INK_ACCENT, "%sThe sets, best first\n", text->length ? "\n" : "");
    for (int which = (int)kitti_best_class(rules); which >= 0; which--) {
        prose_add(text, INK_STRONG, "%-10s", taas_kitti_class_name((taas_kitti_class)which));
        prose_add_cards(text, example_of((taas_kitti_class)which), taas_kitti.card_order);
        prose_add(text, INK_FAINT, " %s\n", classes[which].meaning);
    }
    prose_add(
        text, INK_PLAIN,
        "Between like sets the higher cards win, a pair counting before its odd card. "
        "Aces are high, and suits never count. The best run is A-K-Q, then A-2-3, then K-Q-J.\n");
    game_screen_write_section(
        text, "Arrange",
        "Everyone splits nine cards into three sets of three, in secret and at "
        "the same time. Your strongest set plays in the first show and your "
        "weakest in the third, however you lay them.");
    game_screen_write_section(text, "The shows",
                              "The best set wins each show. If two are equally good, nobody does.");
    game_screen_write_section(text, "The pot",
                              game_screen_meaning(&taas_kitti, rules, TAAS_KITTI_WIN));
    prose_add(text, INK_PLAIN,
              "It starts at 1 point. Winning all three shows is a salami, worth 1 more. If nobody "
              "takes the pot, the deal is a kitti and the pot grows by 1.\n%s\n",
              game_screen_meaning(&taas_kitti, rules, TAAS_KITTI_TARGET));
}
