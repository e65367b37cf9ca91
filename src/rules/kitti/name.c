#include "rules/kitti/name.h"

#include "base/words.h"

static const char *word_for(int rank, kitti_name_form form)
{
    static const char *const words[] = {"jack", "queen", "king", "ace"};
    return rank < TAAS_JACK || form == KITTI_NAME_SHORT ? taas_rank_name(rank)
                                                        : words[rank - TAAS_JACK];
}

kitti_name kitti_name_set(const taas_rules *rules, taas_cards set, kitti_name_form form)
{
    const taas_kitti_class class = taas_kitti_class_of(taas_kitti_strength(rules, set));
    taas_card sorted[TAAS_DECK_SIZE];
    kitti_name name = {""};
    taas_cards_sort(set, TAAS_BY_RANK | TAAS_HIGH_FIRST, sorted);
    if (class == TAAS_KITTI_HIGH_CARD && form != KITTI_NAME_CLASS) {
        words_append(name.text, sizeof name.text, "%s high",
                     word_for(taas_rank(sorted[0]), KITTI_NAME_WHOLE));
        return name;
    }
    words_append(name.text, sizeof name.text, "%s%s", form == KITTI_NAME_PHRASE ? "a " : "",
                 taas_kitti_class_name(class));
    /* The middle card is always one of a pair. */
    if ((class == TAAS_KITTI_PAIR || class == TAAS_KITTI_TRAIL) && form != KITTI_NAME_CLASS)
        words_append(name.text, sizeof name.text, " of %ss", word_for(taas_rank(sorted[1]), form));
    return name;
}
