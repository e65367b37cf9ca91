/* Two arrangements differ in what each show gets. The reason is the show that gains the most pots
 * from the better one, and the show, if any, that pays for it. */
#include "base/words.h"
#include "bots/kitti/hard.h"
#include "coach/kitti/parts.h"
#include "rules/kitti/name.h"

enum { FIRST, SECOND, THIRD, NO_SHOW };

static const char *const show_names[TAAS_KITTI_SETS] = {"first", "second", "third"};

/* A smaller difference in a chance is not worth a sentence. */
static const double least_gap = 0.02;

typedef struct contrast {
    const taas_view *view;
    kitti_split better, worse;
    kitti_forecast with_better, with_worse;
    int gainer; /* the show whose better set adds the most pots, or NO_SHOW */
    int payer;  /* the show that is lost most often for it, or NO_SHOW */
} contrast;

static double gain_in(const contrast *seen, int show)
{
    return kitti_show_chance(&seen->with_better, show) - kitti_show_chance(&seen->with_worse, show);
}

static contrast contrast_of(const taas_bot *examiner, const taas_view *view, kitti_split better,
                            kitti_split worse)
{
    /* The first three are the worse split with the better's strength in that one show. */
    enum { BETTER = TAAS_KITTI_SETS, WORSE, SPLITS };
    kitti_split splits[SPLITS] = {worse, worse, worse, better, worse};
    kitti_forecast forecasts[SPLITS];
    for (int show = 0; show < TAAS_KITTI_SETS; show++)
        splits[show].strengths[show] = better.strengths[show];
    kitti_measure(examiner, view, splits, SPLITS, forecasts);

    contrast seen = {view, better, worse, forecasts[BETTER], forecasts[WORSE], NO_SHOW, NO_SHOW};
    double most_lost = least_gap;
    for (int show = 0; show < TAAS_KITTI_SETS; show++) {
        const double gain = gain_in(&seen, show);
        if (gain > 0 &&
            (seen.gainer == NO_SHOW || forecasts[show].pots > forecasts[seen.gainer].pots))
            seen.gainer = show;
        if (-gain > most_lost) {
            most_lost = -gain;
            seen.payer = show;
        }
    }
    return seen;
}

static taas_kitti_class class_in(const kitti_split *split, int show)
{
    return taas_kitti_class_of(split->strengths[show]);
}

static void name_set(const taas_view *view, taas_cards set, char term[REASON_TERM])
{
    words_copy(term, REASON_TERM, kitti_name_set(&view->open.rules, set, KITTI_NAME_PHRASE).text);
}

static reason reason_in(const contrast *seen, int kind, int show)
{
    reason why = {
        .kind = kind,
        .worse = kitti_show_chance(&seen->with_worse, show),
        .better = kitti_show_chance(&seen->with_better, show),
        .cards = seen->worse.sets[show],
        .part = show_names[show],
    };
    name_set(seen->view, seen->worse.sets[show], why.worse_term);
    name_set(seen->view, seen->better.sets[show], why.better_term);
    return why;
}

static bool needs_a_row(const taas_view *view)
{
    return view->open.rules.value[TAAS_KITTI_WIN] == TAAS_KITTI_IN_A_ROW;
}

static reason fault_of_trade(const contrast *seen)
{
    int kind = seen->payer < seen->gainer ? KITTI_TOP_HEAVY : KITTI_SPREADS_THIN;
    if (seen->gainer == SECOND && needs_a_row(seen->view))
        kind = KITTI_NEGLECTS_SECOND;
    reason why = reason_in(seen, kind, seen->gainer);
    if (words_equal(why.better_term, why.worse_term))
        words_copy(why.better_term, REASON_TERM, "higher");
    why.other_part = show_names[seen->payer];
    why.odds = kitti_show_chance(&seen->with_better, seen->payer);
    return why;
}

/* The show that gains most from a higher class, or NO_SHOW. */
static int show_overlooked(const contrast *seen)
{
    int found = NO_SHOW;
    for (int show = 0; show < TAAS_KITTI_SETS; show++) {
        if (class_in(&seen->better, show) <= class_in(&seen->worse, show))
            continue;
        if (show == seen->gainer)
            return show;
        if (gain_in(seen, show) > (found == NO_SHOW ? least_gap : gain_in(seen, found)))
            found = show;
    }
    return found;
}

static reason fault_of(const contrast *seen)
{
    if (seen->gainer == NO_SHOW)
        return (reason){KITTI_LITTLE_IN_IT, .worse = kitti_pot_chance(&seen->with_worse),
                        .better = kitti_pot_chance(&seen->with_better)};
    if (seen->payer != NO_SHOW)
        return fault_of_trade(seen);
    const int overlooked = show_overlooked(seen);
    return overlooked == NO_SHOW ? reason_in(seen, KITTI_WASTES_CARDS, seen->gainer)
                                 : reason_in(seen, KITTI_OVERLOOKS_SET, overlooked);
}

/* The least likely show that the rules can spare, unless all three are likely. */
static int show_to_spare(const taas_view *view, const kitti_forecast *seen)
{
    int spared = THIRD;
    bool are_all_likely = true;
    for (int show = THIRD; show >= FIRST; show--) {
        const double chance = kitti_show_chance(seen, show);
        are_all_likely &= chance >= 0.5;
        if (chance < kitti_show_chance(seen, spared) && !(show == SECOND && needs_a_row(view)))
            spared = show;
    }
    return are_all_likely ? NO_SHOW : spared;
}

static reason plan_of(const taas_view *view, const kitti_forecast *seen)
{
    static const char *const without[] = {[FIRST] = "the last two",
                                          [SECOND] = "the first and third",
                                          [THIRD] = "the first two",
                                          [NO_SHOW] = "all three"};
    const double long_shot = 0.05;
    return (reason){
        .kind = kitti_pot_chance(seen) < long_shot ? KITTI_LONG_SHOT : KITTI_PLAN,
        .better = kitti_show_chance(seen, FIRST),
        .worse = kitti_show_chance(seen, SECOND),
        .odds = kitti_show_chance(seen, THIRD),
        .part = without[show_to_spare(view, seen)],
    };
}

static bool is_telling(const contrast *seen)
{
    return seen->gainer != NO_SHOW &&
           kitti_pot_chance(&seen->with_better) - kitti_pot_chance(&seen->with_worse) >= least_gap;
}

/* A warning against the worse split, which names its set in one show. */
static reason warning_of(const contrast *seen, int kind, int show)
{
    reason why = reason_in(seen, kind, show);
    why.worse = kitti_pot_chance(&seen->with_worse);
    why.part = show_names[seen->gainer];
    return why;
}

static kitti_split greedy_split(const taas_view *view)
{
    taas_cards sets[TAAS_KITTI_SETS];
    kitti_split_greedily(&view->open.rules, taas_view_hand(view), sets);
    return kitti_split_with(view, sets[0], sets[1]);
}

/* The second best is often a split that nobody would try. It is worth a word only if it has a
 * tempting set, or lacks one that is easy to miss. */
static bool warn_of_second(const contrast *seen, reason *warning)
{
    if (!is_telling(seen) || seen->gainer == show_to_spare(seen->view, &seen->with_better))
        return false;
    if (seen->payer != NO_SHOW && class_in(&seen->worse, seen->payer) >= TAAS_KITTI_COLOUR) {
        *warning = warning_of(seen, KITTI_BEWARE_LURE, seen->payer);
        return true;
    }
    *warning = reason_in(seen, KITTI_BEWARE_MISSING, seen->gainer);
    warning->cards = seen->better.sets[seen->gainer];
    return class_in(&seen->better, seen->gainer) >= TAAS_KITTI_COLOUR;
}

/* A hint warns of the split that most would try, if that is worse, and else of the second best. */
static finding advice_of(const taas_bot *examiner, const taas_view *view, kitti_split best,
                         kitti_split second)
{
    const contrast usual = contrast_of(examiner, view, best, greedy_split(view));
    finding made = {.why = plan_of(view, &usual.with_better), .has_warning = true};
    if (!is_telling(&usual)) {
        const contrast next = contrast_of(examiner, view, best, second);
        made.has_warning = warn_of_second(&next, &made.warning);
    } else if (usual.payer != NO_SHOW) {
        made.warning = warning_of(&usual, KITTI_BEWARE_LURE, usual.payer);
    } else {
        made.warning = warning_of(&usual, KITTI_BEWARE_GREED, usual.gainer);
    }
    return made;
}

static kitti_split split_of(const taas_bot *examiner, const taas_view *view, taas_move move,
                            taas_move then)
{
    return then.cards ? kitti_split_with(view, move.cards, then.cards)
                      : kitti_best_split(examiner, view, move.cards);
}

finding kitti_contrast(const taas_bot *examiner, const taas_view *view, const verdict *found,
                       bool is_hint)
{
    const kitti_split better = split_of(examiner, view, found->best, found->then);
    const kitti_split worse = split_of(examiner, view, found->other, found->other_then);
    finding made = {.worse = found->other};
    if (is_hint) {
        made = advice_of(examiner, view, better, worse);
        made.worse = found->best; /* one set would not say which arrangement is meant */
    } else {
        const contrast seen = contrast_of(examiner, view, better, worse);
        made.why = fault_of(&seen);
    }
    made.why.then = found->then;
    return made;
}

void kitti_break_down(const taas_bot *examiner, const taas_view *view, taas_move move,
                      taas_move then, turn_part parts[TURN_PARTS])
{
    _Static_assert((int)TURN_PARTS == (int)TAAS_KITTI_SETS, "a part is a set");
    const kitti_split split = split_of(examiner, view, move, then);
    kitti_forecast seen;
    kitti_measure(examiner, view, &split, 1, &seen);
    for (int show = 0; show < TAAS_KITTI_SETS; show++) {
        parts[show] = (turn_part){split.sets[show], .chance = kitti_show_chance(&seen, show)};
        words_copy(parts[show].term, REASON_TERM,
                   kitti_name_set(&view->open.rules, split.sets[show], KITTI_NAME_WHOLE).text);
    }
}
