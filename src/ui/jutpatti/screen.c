#include "ui/jutpatti/parts.h"
#include "ui/scene/race.h"

static int moment_ms(const taas_view *view, const taas_event *event)
{
    (void)view;
    switch ((enum taas_jutpatti_event)event->kind) {
    case TAAS_JUTPATTI_DEALT:
        return 100;
    case TAAS_JUTPATTI_TURNED_UP:
    case TAAS_JUTPATTI_RESHUFFLED:
        return 700;
    case TAAS_JUTPATTI_TOOK:
    case TAAS_JUTPATTI_DREW:
    case TAAS_JUTPATTI_THREW:
        return SCENE_TRAVEL_MS;
    case TAAS_JUTPATTI_CALLED:
        return jutpatti_call_ms(event);
    case TAAS_JUTPATTI_STALEMATE:
        return 1600;
    }
    return 0;
}

static const synonym synonyms[] = {
    {"draw", TAAS_JUTPATTI_PICK_STOCK}, {"stock", TAAS_JUTPATTI_PICK_STOCK},
    {"take", TAAS_JUTPATTI_PICK_FLOOR}, {"floor", TAAS_JUTPATTI_PICK_FLOOR},
    {"discard", TAAS_JUTPATTI_THROW},   {"jutpatti", TAAS_JUTPATTI_CALL},
    {"jut patti", TAAS_JUTPATTI_CALL},  {0},
};

const game_screen jutpatti_screen = {
    .actions = ACTION_BIT(ACTION_CALL),
    .controls_size = sizeof(jutpatti_controls),
    .hand_orders = HAND_HIGH_FIRST + 1,
    .has_long_hands = true,
    .synonyms = synonyms,
    .start_turn = jutpatti_start_turn,
    .point_at = jutpatti_point_at,
    .activity = jutpatti_activity,
    .draw_felt = jutpatti_draw_felt,
    .draw_hand = jutpatti_draw_hand,
    .advise = jutpatti_advise,
    .react = jutpatti_react,
    .write_question = jutpatti_write_question,
    .narrate = jutpatti_narrate,
    .moment_ms = moment_ms,
    .take_back = jutpatti_take_back,
    .write_sheet = jutpatti_write_sheet,
    .write_result = race_write_result,
    .choose_mascot = game_screen_award_trophy,
    .say_felt = jutpatti_say_felt,
    .say_turn = jutpatti_say_turn,
    .write_rules = jutpatti_write_rules,
    .name_rules = jutpatti_name_rules,
};
