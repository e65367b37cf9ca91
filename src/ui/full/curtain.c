#include "ui/full/curtain.h"

#include <stdio.h>

#include "ui/seat/story.h"
#include "ui/widgets/box.h"

void curtain_draw(const ui_seat *shown)
{
    enum { WIDTH = 50, MOST_LINES = 5 };
    const scene *stage = &shown->scene;
    const int next = scene_next_person(stage);
    const rect frame = box_centred(stage->layout.hand, WIDTH, MOST_LINES + 2);
    ui_fill(stage->screen, frame, ON_PANEL);
    box_draw(stage->screen, frame, BOX_HEAVY, ON_PANEL, INK_ACCENT);
    ui_add_target(stage->screen, frame, ACTION_CONFIRM, 0);
    char title[2 * SETUP_NAME_SIZE];
    snprintf(title, sizeof title, "Pass to %s", stage->names[next]);
    scene_draw_banner(stage, (rect){frame.x, frame.y, frame.width, 1}, title, ON_HIGHLIGHT,
                      SCENE_AT_REST);

    prose text = {0};
    const rect inside = box_inset(frame, 2, 1);
    story_write_log(shown, scene_since_turn(stage, next), &text);
    if (!text.length)
        prose_add(&text, INK_PLAIN, "The cards have been dealt.");
    const int rows = prose_height(&text, inside.width);
    prose_draw_tail(stage->screen, &text, box_centred(inside, prose_width(&text), rows), ON_PANEL,
                    PROSE_LEFT);
    if (rows > inside.height)
        scene_draw_banner(stage, (rect){frame.x, frame.y + frame.height - 1, frame.width, 1},
                          "the log has more", ON_PANEL, SCENE_AT_REST);
    prose_free(&text);
}

static void write_open_hand(const scene *stage, int seat, prose *text)
{
    const taas_cards hand = stage->view->hands[seat];
    prose_add_column(text, taas_is_to_move(&stage->view->open, seat) ? INK_ACCENT : INK_STRONG,
                     stage->setup->seats[seat].name, scene_name_width(stage, 10) + 2);
    prose_add(text, INK_PLAIN, "\t");
    if (stage->view->open.game->card_order & TAAS_BY_RANK)
        prose_add_chips(text, hand, scene_hand_order(stage));
    else
        prose_add_by_suit(text, hand, scene_hand_order(stage), "  ");
}

void curtain_draw_open_hands(const scene *stage)
{
    prose text = {0};
    for (int seat = 0; seat < stage->setup->players; seat++) {
        if (!stage->view->hands[seat])
            continue;
        write_open_hand(stage, seat, &text);
        prose_add(&text, INK_PLAIN, "\n");
    }
    const rect area = box_inset(stage->layout.hand, 1, 0);
    ui_fill(stage->screen, stage->layout.hand, ON_PANEL);
    prose_draw(stage->screen, &text, box_centred(area, area.width, prose_height(&text, area.width)),
               0, ON_PANEL, PROSE_LEFT);
    prose_free(&text);
}
