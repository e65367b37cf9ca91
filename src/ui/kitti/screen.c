#include "bots/kitti/split.h"
#include "ui/kitti/parts.h"
#include "ui/scene/race.h"

static int moment_ms(const taas_view *view, const taas_event *event)
{
    switch ((enum taas_kitti_event)event->kind) {
    case TAAS_KITTI_DEALT:
        return event->seat == view->seat ? 450 : 50;
    case TAAS_KITTI_LAID:
        return 0;
    case TAAS_KITTI_LAID_LAST:
        return SCENE_TRAVEL_MS;
    case TAAS_KITTI_SHOWED:
        return kitti_showing_ms(view, event);
    case TAAS_KITTI_WON:
    case TAAS_KITTI_TIED:
    case TAAS_KITTI_TOOK:
    case TAAS_KITTI_SALAMI:
    case TAAS_KITTI_KITTI:
        break;
    }
    return 1600;
}

static const synonym synonyms[] = {{"lay", TAAS_KITTI_SET}, {"play", TAAS_KITTI_SET}, {0}};

const game_screen kitti_screen = {
    .actions = ACTION_BIT(ACTION_SELECT) | ACTION_BIT(ACTION_GROUP) | ACTION_BIT(ACTION_UNDO),
    .controls_size = sizeof(kitti_controls),
    .hand_orders = HAND_ORDERS,
    .has_hand_in_rows = true,
    .synonyms = synonyms,
    .key_help =
        {
            [ACTION_UP] = "Go up a set, or scroll",
            [ACTION_DOWN] = "Go down a set, or scroll",
            [ACTION_CONFIRM] = "Swap, lay, or go on",
            [ACTION_BACK] = "Put a card back; back out",
            [ACTION_SELECT] = "Pick up a card, or swap it",
            [ACTION_GROUP] = "Auto: strongest set first",
            [ACTION_UNDO] = "Undo a change to your sets",
            [ACTION_HINT] = "Make the best sets; say why",
            [ACTION_RECALL] = "List the shows again",
            [ACTION_SORT] = "Start over, by suit or rank",
            [ACTION_RULES] = "Show the ranking and rules",
        },
    .recall_label = "shows",
    .no_label = "no, keep arranging",
    .start_turn = kitti_start_turn,
    .point_at = kitti_point_at,
    .read_draft = kitti_read_draft,
    .restore_draft = kitti_restore_draft,
    .activity = kitti_activity,
    .draw_felt = kitti_draw_felt,
    .draw_hand = kitti_draw_hand,
    .advise = kitti_advise,
    .react = kitti_react,
    .write_question = kitti_write_question,
    .narrate = kitti_narrate,
    .moment_ms = moment_ms,
    .take_back = kitti_take_back,
    .write_sheet = kitti_write_sheet,
    .write_result = race_write_result,
    .choose_mascot = game_screen_award_trophy,
    .say_felt = kitti_say_felt,
    .say_turn = kitti_say_turn,
    .say_pile = kitti_say_pile,
    .split = kitti_split_thriftily,
    .piles_example = "qs qh qc / 9c 8h 7s / ks kd 5c",
    .write_rules = kitti_write_rules,
    .name_rules = kitti_name_rules,
};
