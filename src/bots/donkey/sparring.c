#include "bots/game_bots.h"
#include "rules/donkey/play.h"

static taas_move play_at_random(const taas_view *view, taas_rng *rng)
{
    if (view->open.phase == TAAS_DONKEY_ANSWERING)
        return (taas_move){.verb = TAAS_DONKEY_ACCEPT};
    const taas_cards playable = donkey_playable(&view->open.board.donkey, taas_view_hand(view));
    return donkey_card_move(taas_rng_card(rng, playable));
}

const sparring_bot donkey_sparring[] = {{"random", play_at_random}, {0}};
