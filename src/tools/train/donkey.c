/* Donkey's training: the network plays every seat, and the loser's reward is -1. */
#include "bots/donkey/features.h"
#include "tools/train/learner.h"

static void play(learner *self, taas_state *state, taas_chance *chance, float *rewards)
{
    const taas_donkey_board *board = &state->open.board.donkey;
    donkey_recall recall = {0};
    while (state->open.status == TAAS_PLAYING) {
        const int seat = state->open.turn;
        const taas_cards likely =
            donkey_likely_cards(board, donkey_playable(board, state->hands[seat]));
        int chosen = 0;
        if (likely & (likely - 1)) {
            net_input features;
            donkey_features(state, &recall, likely, &features);
            chosen = learner_choose(self, &features, seat, -1 / (float)taas_count(board->in));
        }
        donkey_play_watched(state, &recall, taas_nth(likely, chosen), chance);
    }
    rewards[taas_first(board->donkey)] = -1;
}

const training_task training_course = {&taas_donkey, 14000000, play, {3, 2, 2}, 4};
