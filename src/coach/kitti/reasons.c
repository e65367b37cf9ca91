/* Two arrangements differ in what each show gets. The reason is the show that gains the most pots
 * from the better one, and the show, if any, that pays for it. */
#include "bots/kitti/hard.h"
#include "coach/kitti/parts.h"

enum { FIRST, SECOND, THIRD, NO_SHOW };

static const char *const show_names[TAAS_KITTI_SETS] = {"first", "second", "third"};

/* A smaller difference in a chance is not worth a sentence. */
static const double least_gap = 0.02;

typedef struct contrast {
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

    contrast seen = {better, worse, forecasts[BETTER], forecasts[WORSE], NO_SHOW, NO_SHOW};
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

/* "a pair"; or "a higher pair", if `other` has a lower one in that show. */
static const char *term_for(const kitti_split *split, const kitti_split *other, int show)
{
    static const char *const terms[][2] = {
        [TAAS_KITTI_HIGH_CARD] = {"a high card", "a better high card"},
        [TAAS_KITTI_PAIR] = {"a pair", "a better pair"},
        [TAAS_KITTI_COLOUR] = {"a colour", "a higher colour"},
        [TAAS_KITTI_RUN] = {"a run", "a higher run"},
        [TAAS_KITTI_PURE_RUN] = {"a pure run", "a higher pure run"},
        [TAAS_KITTI_TRAIL] = {"a trail", "a higher trail"},
        [TAAS_KITTI_235] = {"the top set", "the top set"},
    };
    return terms[class_in(split, show)][class_in(split, show) == class_in(other, show) &&
                                        split->strengths[show] > other->strengths[show]];
}

static reason reason_in(const contrast *seen, int kind, int show)
{
    return (reason){
        .kind = kind,
        .worse = kitti_show_chance(&seen->with_worse, show),
        .better = kitti_show_chance(&seen->with_better, show),
        .cards = seen->worse.sets[show],
        .worse_term = term_for(&seen->worse, &seen->better, show),
        .better_term = term_for(&seen->better, &seen->worse, show),
        .part = show_names[show],
    };
}

static bool needs_a_row(const taas_view *view)
{
    return view->open.rules.value[TAAS_KITTI_WIN] == TAAS_KITTI_IN_A_ROW;
}

static reason fault_of_trade(const taas_view *view, const contrast *seen)
{
    int kind = seen->payer < seen->gainer ? KITTI_TOP_HEAVY : KITTI_SPREADS_THIN;
    if (seen->gainer == SECOND && needs_a_row(view))
        kind = KITTI_NEGLECTS_SECOND;
    reason why = reason_in(seen, kind, seen->gainer);
    why.other_part = show_names[seen->payer];
    why.odds = kitti_show_chance(&seen->with_better, seen->payer);
    return why;
}

static reason fault_of(const taas_view *view, const contrast *seen)
{
    if (seen->gainer == NO_SHOW)
        return (reason){KITTI_LITTLE_IN_IT, .worse = kitti_pot_chance(&seen->with_worse),
                        .better = kitti_pot_chance(&seen->with_better)};
    if (seen->payer != NO_SHOW)
        return fault_of_trade(view, seen);
    const bool is_same_class =
        class_in(&seen->better, seen->gainer) == class_in(&seen->worse, seen->gainer);
    return reason_in(seen, is_same_class ? KITTI_WASTES_CARDS : KITTI_OVERLOOKS_SET, seen->gainer);
}

/* The least likely show that the rules can spare, unless even that is worth playing for. */
static int show_to_spare(const taas_view *view, const kitti_forecast *seen)
{
    int spared = NO_SHOW;
    double least = 0.5;
    for (int show = THIRD; show >= FIRST; show--) {
        if (kitti_show_chance(seen, show) < least && !(show == SECOND && needs_a_row(view))) {
            least = kitti_show_chance(seen, show);
            spared = show;
        }
    }
    return spared;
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
    return kitti_pot_chance(&seen->with_better) - kitti_pot_chance(&seen->with_worse) >= least_gap;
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
static bool warn_of_second(const taas_view *view, const contrast *seen, reason *warning)
{
    if (!is_telling(seen) || seen->gainer == show_to_spare(view, &seen->with_better))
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
        made.has_warning = warn_of_second(view, &next, &made.warning);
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
        made.why = fault_of(view, &seen);
    }
    made.why.then = found->then;
    return made;
}
