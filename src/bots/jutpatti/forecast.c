#include "bots/jutpatti/forecast.h"

#include "bots/jutpatti/sample.h"

jutpatti_forecast jutpatti_forecast_of(const taas_bot *bot, const taas_view *view)
{
    const jutpatti_recall recall = jutpatti_recall_of(view);
    const taas_cards outs = jutpatti_outs(taas_view_hand(view), recall.wilds);
    const int worlds = forecast_worlds(bot);
    const double share = 1.0 / worlds;
    taas_rng rng = {.state = bot->seed};
    jutpatti_sampler sampler;
    jutpatti_forecast made = {0};
    jutpatti_sampler_start(&sampler, view, &recall, &rng);
    for (int i = 0; i < worlds; i++) {
        const taas_state *world = jutpatti_sample(&sampler, &rng);
        const taas_cards stock =
            world->face_down ? world->face_down : view->open.board.jutpatti.dead;
        const taas_cards next = world->hands[jutpatti_next_seat(&view->open)];
        const bool waits = taas_jutpatti_unpaired(next, recall.wilds) <= 1;
        made.draw_helps += share * taas_count(stock & outs) / taas_count(stock);
        for (taas_cards wanted = jutpatti_ranks(jutpatti_outs(next, recall.wilds)); wanted;) {
            const int rank = taas_take_first(&wanted);
            made.wants[rank] += share;
            made.calls[rank] += share * waits;
        }
    }
    return made;
}
