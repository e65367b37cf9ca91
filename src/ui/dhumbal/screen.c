#include "ui/dhumbal/parts.h"

static int moment_ms(const taas_view *view, const taas_event *event)
{
    switch (event->kind) {
    case TAAS_DHUMBAL_DEALT:
        return 100;
    case TAAS_DHUMBAL_THREW:
    case TAAS_DHUMBAL_TOOK:
    case TAAS_DHUMBAL_DREW:
        return SCENE_TRAVEL_MS;
    case TAAS_DHUMBAL_CALLED:
    case TAAS_DHUMBAL_STALEMATE:
        return dhumbal_reveal_ms(view);
    default:
        return dhumbal_is_verdict(view, event) ? 1600 : 0;
    }
}

static const synonym synonyms[] = {
    {"draw", TAAS_DHUMBAL_PICK_STOCK},
    {"stock", TAAS_DHUMBAL_PICK_STOCK},
    {"take", TAAS_DHUMBAL_PICK_FLOOR},
    {"dhumbal", TAAS_DHUMBAL_CALL},
    {0},
};

const game_screen dhumbal_screen = {
    .actions = ACTION_BIT(ACTION_SELECT) | ACTION_BIT(ACTION_GROUP) |
               ACTION_BIT(ACTION_THROW_AND_DRAW) | ACTION_BIT(ACTION_CALL),
    .controls_size = sizeof(dhumbal_controls),
    .hand_orders = HAND_ORDERS,
    .synonyms = synonyms,
    .start_turn = dhumbal_start_turn,
    .point_at = dhumbal_point_at,
    .activity = dhumbal_activity,
    .draw_felt = dhumbal_draw_felt,
    .draw_hand = dhumbal_draw_hand,
    .advise = dhumbal_advise,
    .react = dhumbal_react,
    .write_question = dhumbal_write_question,
    .narrate = dhumbal_narrate,
    .moment_ms = moment_ms,
    .take_back = dhumbal_take_back,
    .write_sheet = dhumbal_write_sheet,
    .write_result = dhumbal_write_result,
    .choose_mascot = game_screen_award_trophy,
    .say_felt = dhumbal_say_felt,
    .say_turn = dhumbal_say_turn,
    .write_rules = dhumbal_write_rules,
    .name_rules = dhumbal_name_rules,
};
