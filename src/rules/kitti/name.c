#include "rules/kitti/name.h"

#include "base/words.h"

const char *kitti_name_rank(int rank)
{
    static const char *const words[] = {"jack", "queen", "king", "ace"};
    return rank < TAAS_JACK ? taas_rank_name(rank) : words[rank - TAAS_JACK];
}

kitti_name kitti_name_set(const taas_rules *rules, taas_cards set, kitti_name_form form)
{
    const taas_kitti_class class = taas_kitti_class_of(taas_kitti_strength(rules, set));
    const bool is_of_a_rank = class == TAAS_KITTI_PAIR || class == TAAS_KITTI_TRAIL;
    const bool is_plural = form == KITTI_NAME_PLURAL;
    taas_card sorted[TAAS_DECK_SIZE];
    kitti_name name = {""};
    taas_cards_sort(set, TAAS_BY_RANK | TAAS_HIGH_FIRST, sorted);
    /* The middle card is always one of a pair. */
    const char *rank = kitti_name_rank(taas_rank(sorted[is_of_a_rank]));
    if (class == TAAS_KITTI_HIGH_CARD && form != KITTI_NAME_CLASS) {
        words_append(name.text, sizeof name.text, is_plural ? "%s-high sets" : "%s high", rank);
    } else if (is_of_a_rank && form == KITTI_NAME_SHORT) {
        words_append(name.text, sizeof name.text, "%s %ss",
                     class == TAAS_KITTI_PAIR ? "two" : "three", rank);
    } else {
        words_append(name.text, sizeof name.text, "%s%s%s", form == KITTI_NAME_PHRASE ? "a " : "",
                     taas_kitti_class_name(class), is_plural ? "s" : "");
        if (is_of_a_rank && form != KITTI_NAME_CLASS)
            words_append(name.text, sizeof name.text, " of %ss", rank);
    }
    return name;
}

void kitti_order_set(const taas_rules *rules, taas_cards set, taas_card cards[TAAS_KITTI_SET_SIZE])
{
    const taas_kitti_class class = taas_kitti_class_of(taas_kitti_strength(rules, set));
    const bool is_run = class == TAAS_KITTI_RUN || class == TAAS_KITTI_PURE_RUN;
    const bool counts_up =
        class == TAAS_KITTI_235 ||
        (is_run && (set & taas_all_of_rank(TAAS_ACE)) && (set & taas_all_of_rank(TAAS_TWO)));
    taas_card sorted[TAAS_DECK_SIZE];
    taas_cards_sort(set, TAAS_BY_RANK | (counts_up ? TAAS_ACE_LOW : TAAS_HIGH_FIRST), sorted);
    const int first = class == TAAS_KITTI_PAIR && taas_rank(sorted[0]) != taas_rank(sorted[1]);
    for (int i = 0; i < TAAS_KITTI_SET_SIZE; i++)
        cards[i] = sorted[(first + i) % TAAS_KITTI_SET_SIZE];
}
