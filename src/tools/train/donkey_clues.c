/* Fits the odds of bots/donkey/likelihood.h by logistic regression, with stochastic gradient
 * descent. An example is a pair of hidden cards in different hands, and the question is whether
 * they lie as they do or the other way round, which is just what the Metropolis sampler asks. The
 * deals are played by a mix of the easy and medium bots and the network. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include <taas/bots.h>

#include "bots/donkey/features.h"
#include "bots/donkey/likelihood.h"
#include "table/match.h"

enum { DEALS = 60000, WEIGHED_PERCENT = 8, EARLY_PLAYS = 80 };

typedef struct fit {
    double log_odds[DONKEY_CLUES];
    double rate;
    taas_rng rng;
    uint8_t counts[TAAS_MAX_SEATS][64][DONKEY_CLUES];
} fit;

static void count(void *context, int seat, taas_card card, int clue)
{
    ((fit *)context)->counts[seat][card][clue]++;
}

static int holder_of(const taas_state *state, taas_card card)
{
    int seat = 0;
    while (!taas_has(state->hands[seat], card))
        seat++;
    return seat;
}

static void learn_from_pair(fit *self, const taas_state *truth, const donkey_belief *belief)
{
    const double weight_decay = 3e-5;
    const taas_card one = taas_rng_card(&self->rng, belief->unplaced);
    const taas_card two = taas_rng_card(&self->rng, belief->unplaced);
    const int a = holder_of(truth, one);
    const int b = holder_of(truth, two);
    if (a == b || !belief->piles[a].most[taas_suit(two)] || !belief->piles[b].most[taas_suit(one)])
        return;
    int evidence[DONKEY_CLUES];
    double sum = 0;
    for (int i = 0; i < DONKEY_CLUES; i++) {
        evidence[i] = self->counts[a][one][i] + self->counts[b][two][i] - self->counts[a][two][i] -
                      self->counts[b][one][i];
        sum += self->log_odds[i] * evidence[i];
    }
    const double residual = 1 / (1 + exp(sum));
    for (int i = 0; i < DONKEY_CLUES; i++)
        self->log_odds[i] +=
            self->rate * (residual * evidence[i] - weight_decay * self->log_odds[i]);
}

static taas_move move_of(int level, const taas_state *truth, const taas_view *view,
                         const donkey_belief *belief, taas_rng *rng)
{
    taas_move move = {0};
    if (level != TAAS_HARD) {
        taas_bot_choose(&(taas_bot){.level = (taas_level)level, .seed = taas_rng_next(rng)}, view,
                        &move);
        return move;
    }
    const taas_cards cards = donkey_playable(&view->open.board.donkey, taas_view_hand(view));
    net_input features;
    donkey_features(truth, &belief->recall, cards, &features);
    return donkey_card_move(taas_nth(cards, net_choose(&donkey_net, &features, 0, 0)));
}

static void watch_deal(fit *self, int number)
{
    taas_state start;
    match played;
    taas_error error;
    int levels[TAAS_MAX_SEATS];
    for (int seat = 0; seat < TAAS_MAX_SEATS; seat++)
        levels[seat] = (taas_rng_below(&self->rng, 5) + 1) / 2; /* one in five is easy */
    if (!taas_start(&start, &taas_donkey, 3 + number % 3, (taas_rules){0}, NULL, &error))
        abort();
    match_init(&played, &start, (taas_rng){.state = (uint64_t)number});
    const taas_public *open = &played.state.open;
    for (bool going = match_deal(&played, &error);
         going && open->status == TAAS_PLAYING && open->board.donkey.plays < EARLY_PLAYS;) {
        taas_view view;
        donkey_belief belief;
        match_view(&played, open->turn, &view);
        donkey_believe(&view, &belief);
        if (taas_rng_percent(&self->rng, WEIGHED_PERCENT)) {
            memset(self->counts, 0, sizeof self->counts);
            donkey_each_clue(&view, belief.unplaced, count, self);
            for (int i = taas_count(belief.unplaced); i > 0; i--)
                learn_from_pair(self, &played.state, &belief);
        }
        const taas_move move =
            move_of(levels[view.seat], &played.state, &view, &belief, &self->rng);
        going = move.verb == TAAS_DONKEY_PLAY && match_move(&played, view.seat, move, &error);
    }
    match_free(&played);
}

/* Prints src/bots/donkey/clue_odds.c. */
int main(void)
{
    static fit self = {.rng.state = 1};
    for (int number = 0; number < DEALS; number++) {
        self.rate = 0.01 * (1 - (double)number / DEALS);
        watch_deal(&self, number);
    }
    printf(
        "/* Written by `make train`, from %d deals. */\n#include \"bots/donkey/likelihood.h\"\n\n"
        "/* clang-format off */\nconst float donkey_clue_odds[DONKEY_CLUES] = {\n",
        DEALS);
    /* Only ratios between one play's clues matter, so the first of each row is made 1. */
    for (int row = 0; row < DONKEY_CLUES; row += DONKEY_RELATIONS) {
        printf("   ");
        for (int i = row; i < row + DONKEY_RELATIONS; i++)
            printf(" %.2fF,", exp(self.log_odds[i] - self.log_odds[row]));
        putchar('\n');
    }
    puts("};");
    return 0;
}
