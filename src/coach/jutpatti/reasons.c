/* Why one move in Jut Patti is better than another. Most reasons are facts that the player could
 * have counted, and the weightiest that holds is told. */
#include "base/words.h"
#include "bots/jutpatti/forecast.h"
#include "bots/jutpatti/policy.h"
#include "coach/grade.h"
#include "coach/jutpatti/parts.h"
#include "coach/jutpatti/ranks.h"

typedef struct situation {
    const taas_bot *examiner;
    const taas_view *view;
    const jutpatti_recall *recall;
    jutpatti_outlook outlook;
    jutpatti_forecast forecast;
    unsigned odd; /* the hand's odd ranks */
    int next;
} situation;

static int rank_of(taas_cards card)
{
    return taas_rank(taas_first(card));
}

static taas_cards like(taas_cards card)
{
    return taas_all_of_rank(rank_of(card));
}

static bool is_odd(const situation *now, taas_cards card)
{
    return now->odd & jutpatti_ranks(card);
}

static int mates_of(const situation *now, taas_cards card)
{
    return jutpatti_mates(&now->outlook, rank_of(card));
}

/* The better throw has `few` mates, and the worse `many`. */
static reason counted(int kind, taas_cards named, int few, int many)
{
    static const char *const terms[TAAS_SUITS] = {"no mates", "1 mate", "2 mates", "3 mates"};
    reason why = {.kind = kind, .cards = named, .better = few, .worse = many};
    words_copy(why.better_term, REASON_TERM, terms[few]);
    words_copy(why.worse_term, REASON_TERM, terms[many]);
    return why;
}

/* The least chance that the next player calls on whichever odd card of the hand is thrown. */
static double least_danger(const situation *now, taas_cards hand)
{
    double least = 1;
    for (taas_cards odd = taas_jutpatti_odd_ranks(hand, now->recall->wilds); odd;)
        least = fmin(least, now->forecast.calls[taas_take_first(&odd)]);
    return least;
}

static reason why_take(const situation *now, taas_cards floor)
{
    const taas_cards hand = now->outlook.hand;
    reason why = {.worse = now->forecast.draw_helps, .number = now->outlook.stock_size};
    if (jutpatti_may_call(&now->view->open, hand | floor)) {
        why.kind = JUTPATTI_PASSES_WIN;
    } else if (floor & now->recall->wilds) {
        why.kind = JUTPATTI_PASSES_WILD;
    } else if (is_odd(now, floor)) {
        why.kind = JUTPATTI_PASSES_MATE;
        why.cards = taas_only(taas_last(hand & like(floor)));
    } else if (jutpatti_is_reshuffle_near(&now->outlook) &&
               (now->view->open.board.jutpatti.dead & like(floor))) {
        why.kind = JUTPATTI_EMPTIES_STOCK;
    }
    return why;
}

static reason why_draw(const situation *now, taas_cards floor)
{
    const taas_cards hand = now->outlook.hand;
    const taas_cards own = floor ? hand & like(floor) : 0;
    reason why = {
        .better = now->forecast.draw_helps, .cards = own ? own : floor, .seat = now->next};
    if (!floor) {
        why.kind = JUTPATTI_EMPTY_FLOOR;
    } else if (!(floor & jutpatti_outs(hand, now->recall->wilds))) {
        why.kind = own ? JUTPATTI_TAKES_THIRD : JUTPATTI_TAKES_LONER;
    } else if (!jutpatti_may_call(&now->view->open, hand | floor)) {
        why.worse = least_danger(now, hand | floor);
        if (forecast_exceeds(now->examiner, why.worse, 0))
            why.kind = JUTPATTI_TAKES_INTO_DANGER;
    }
    return why;
}

/* The last sign that the next player has no odd card like this one. It has no `cards` if there is
 * none. */
static reason sign_of_safety(const situation *now, taas_cards card)
{
    const taas_cards signs = now->recall->settled[now->next] & like(card);
    reason sign = {.kind = JUTPATTI_NOTE_SAFE, .seat = now->next};
    taas_cards floor = 0;
    for (int i = 0; i < now->view->history_size; i++) {
        const taas_event *event = &now->view->history[i];
        const bool drew = event->kind == TAAS_JUTPATTI_DREW;
        const bool threw = event->kind == TAAS_JUTPATTI_THREW;
        floor = threw ? event->cards : floor;
        if (event->seat == now->next && (floor & signs) &&
            (drew || threw || event->kind == TAAS_JUTPATTI_TOOK)) {
            sign.cards = floor;
            sign.part = drew ? "passed over" : threw ? "threw" : "already took";
        }
    }
    return sign;
}

static bool has_reshuffled(const taas_view *view)
{
    for (int i = 0; i < view->history_size; i++)
        if (view->history[i].kind == TAAS_JUTPATTI_RESHUFFLED)
            return true;
    return false;
}

/* For two odd cards: why the first has fewer mates to come, if it has. */
static reason why_fewer_mates(const situation *now, taas_cards better, taas_cards worse)
{
    const taas_jutpatti_board *board = &now->view->open.board.jutpatti;
    const taas_cards seen = like(better) & ~now->outlook.hand & ~now->recall->pool;
    const int few = mates_of(now, better);
    const int many = mates_of(now, worse);
    if (few >= many)
        return (reason){0};
    if (jutpatti_is_reshuffle_near(&now->outlook))
        return counted(JUTPATTI_IGNORES_RESHUFFLE, worse, few, many);
    if (has_reshuffled(now->view))
        return counted(JUTPATTI_FORGETS_RESHUFFLE, worse, few, many);
    if (!few)
        return counted(JUTPATTI_KEEPS_DEAD, worse, few, many);
    if (!seen) {
        reason why = counted(JUTPATTI_KEEPS_THIRD, worse, few, many);
        why.part = jutpatti_name_rank(better);
        return why;
    }
    char name[COACH_TEXT];
    const bool is_turned = seen == taas_only(board->turned);
    reason why = counted(is_turned ? JUTPATTI_KEEPS_TURNED : JUTPATTI_KEEPS_SEEN, seen, few, many);
    words_copy(why.worse_term, REASON_TERM, game_coach_cards(now->view->open.game, worse, name));
    return why;
}

static reason why_safer(const situation *now, taas_cards better, taas_cards worse)
{
    reason why = sign_of_safety(now, better);
    why.kind =
        why.cards && !sign_of_safety(now, worse).cards ? JUTPATTI_FEEDS : JUTPATTI_LIKELIER_WANTED;
    why.better = now->forecast.wants[rank_of(better)];
    why.worse = now->forecast.wants[rank_of(worse)];
    return forecast_exceeds(now->examiner, why.worse, why.better) ? why : (reason){0};
}

/* A card from the floor went to make a pair, which holds up a mate that nobody has seen. */
static reason why_held(const situation *now, taas_cards better, taas_cards worse)
{
    reason why = {0};
    for (int seat = 0; seat < now->view->open.players; seat++) {
        const taas_cards known = seat == now->view->seat ? 0 : now->recall->known[seat];
        if (taas_count(known & like(worse)) == 1)
            return (reason){0};
        if (taas_count(known & like(better)) == 1 &&
            (jutpatti_unseen(now->recall, now->view) & like(better)))
            why =
                (reason){.kind = JUTPATTI_KEEPS_HELD, .seat = seat, .cards = known & like(better)};
    }
    return why;
}

static reason why_throw(const situation *now, taas_cards better, taas_cards worse)
{
    if (worse & now->recall->wilds && !(better & now->recall->wilds))
        return (reason){.kind = JUTPATTI_THROWS_WILD, .cards = worse, .seat = now->next};
    if (is_odd(now, better) && !is_odd(now, worse))
        return (reason){.kind = JUTPATTI_BREAKS_PAIR, .cards = now->outlook.hand & like(worse)};
    if (!is_odd(now, better) || !is_odd(now, worse))
        return why_safer(now, better, worse);
    reason why = why_fewer_mates(now, better, worse);
    if (why.kind == JUTPATTI_LITTLE_IN_IT)
        why = why_held(now, better, worse);
    return why.kind == JUTPATTI_LITTLE_IN_IT ? why_safer(now, better, worse) : why;
}

static reason why_better(const situation *now, taas_move better, taas_move worse)
{
    if (better.verb == TAAS_JUTPATTI_CALL)
        return (reason){.kind = JUTPATTI_PASSES_CALL};
    if (better.verb == TAAS_JUTPATTI_PICK_FLOOR)
        return why_take(now, better.cards);
    if (better.verb == TAAS_JUTPATTI_PICK_STOCK)
        return why_draw(now, now->view->open.board.jutpatti.floor);
    return worse.cards ? why_throw(now, better.cards, worse.cards) : (reason){0};
}

/* Near a reshuffle and after one, mates are not counted among the unseen cards, and a hint that
 * did not say so would look false. */
static int kind_of_toss_up(const situation *now)
{
    if (jutpatti_is_reshuffle_near(&now->outlook))
        return JUTPATTI_TOSS_UP_BEFORE_RESHUFFLE;
    return has_reshuffled(now->view) ? JUTPATTI_TOSS_UP_AFTER_RESHUFFLE : JUTPATTI_TOSS_UP;
}

/* A hint sets an odd card against the other odd cards, since nobody is tempted by the rest: against
 * the second best if that is clearly worse, or else against one with more mates. */
static void hint_at_odd_card(const situation *now, const verdict *found, finding *made)
{
    const taas_cards best = found->best.cards;
    const int mates = mates_of(now, best);
    taas_cards equals = 0;
    if (is_odd(now, found->other.cards) && grade_loss(found) > 0)
        return;
    for (taas_cards odd = now->odd & ~jutpatti_ranks(best); odd;) {
        const taas_move other = jutpatti_throw_of_rank(now->outlook.hand, taas_take_first(&odd));
        const reason why = why_fewer_mates(now, best, other.cards);
        if (why.kind != JUTPATTI_LITTLE_IN_IT) {
            *made = (finding){.worse = other, .why = why};
            return;
        }
        equals |= mates_of(now, other.cards) == mates ? other.cards : 0;
    }
    if (equals && (!is_odd(now, found->other.cards) || made->why.kind != JUTPATTI_FEEDS))
        *made = (finding){.worse = found->best,
                          .why = counted(kind_of_toss_up(now), equals, mates, mates)};
}

static void warn_of_throw(const situation *now, taas_cards card, finding *made)
{
    const double worth_telling = 0.15;
    const double danger = now->forecast.calls[rank_of(card)];
    if (danger >= worth_telling) {
        made->warning = (reason){.kind = JUTPATTI_BEWARE_CALL, .seat = now->next, .odds = danger};
        made->has_warning = true;
    } else if (made->why.kind != JUTPATTI_FEEDS) {
        made->warning = sign_of_safety(now, card);
        made->has_warning = made->warning.cards &&
                            !(made->why.kind == JUTPATTI_KEEPS_HELD && made->why.seat == now->next);
    }
}

finding jutpatti_contrast(const taas_bot *examiner, const taas_view *view, const verdict *found,
                          bool is_hint)
{
    const jutpatti_recall recall = jutpatti_recall_of(view);
    const situation now = {
        .examiner = examiner,
        .view = view,
        .recall = &recall,
        .outlook = jutpatti_outlook_of(view, &recall),
        .forecast = jutpatti_forecast_of(examiner, view),
        .odd = taas_jutpatti_odd_ranks(taas_view_hand(view), recall.wilds),
        .next = jutpatti_next_seat(&view->open),
    };
    finding made = {.worse = found->other, .why = why_better(&now, found->best, found->other)};
    const bool is_picking = view->open.phase == TAAS_JUTPATTI_PICKING;
    if (is_hint && is_picking && taas_jutpatti_unpaired(now.outlook.hand, recall.wilds) < 0) {
        made.why = (reason){.kind = JUTPATTI_ANY_CARD_WINS};
    } else if (is_hint && found->best.verb == TAAS_JUTPATTI_THROW) {
        if (is_odd(&now, found->best.cards))
            hint_at_odd_card(&now, found, &made);
        warn_of_throw(&now, found->best.cards, &made);
    }
    made.is_vague = made.why.kind == JUTPATTI_LITTLE_IN_IT;
    if (made.is_vague)
        made.why = (reason){.better = found->chance, .worse = found->other_chance};
    return made;
}
