#include "ui/scene/layout.h"

#include "base/words.h"

enum {
    PHONE_WIDTH = 56, /* under this the key line has two rows */
    DESK_WIDTH = 80,  /* from this the prompt has one row, and a log can stand beside the felt */
    LOG_WIDTH = 110,  /* from this it always does */
    MAX_LOG_WIDTH = 44,
    SHORT_HEIGHT = 20, /* under this is a phone with its keyboard up */
    RECENT_HEIGHT = 24,
    ROOMY_FELT_ROWS = 18, /* a phone gets a log only from what is left over after these */
    LEAST_LOG_ROWS = 4,
};

static layout with_bars(int width, int height, bool has_buttons)
{
    const int recent_rows = width < LOG_WIDTH && height >= RECENT_HEIGHT;
    const int key_rows = width < PHONE_WIDTH && height >= SHORT_HEIGHT && !has_buttons ? 2 : 1;
    const int prompt_rows = width < DESK_WIDTH ? 2 : 1;
    const int prompt_y = height - key_rows - prompt_rows;
    return (layout){
        .header = {0, 0, width, 1},
        .middle = {0, 1, width, prompt_y - recent_rows - 1},
        .recent = {0, prompt_y - recent_rows, width, recent_rows},
        .prompt = {0, prompt_y, width, prompt_rows},
        .keys = {0, height - key_rows, width, key_rows},
    };
}

static card_size largest_card(rect middle)
{
    const struct {
        card_size size;
        int width, height; /* that it needs */
    } sizes[] = {
        {card_huge, 150, 36}, {card_large, 100, 25}, {card_medium, 0, 18}, {card_small, 0, 13}};
    for (int i = 0; i < COUNT_OF(sizes); i++)
        if (middle.width >= sizes[i].width && middle.height >= sizes[i].height)
            return sizes[i].size;
    return card_tiny;
}

/* Three rows of the largest cards that leave the seats enough, and a share of what is over. A low
 * window has them side by side, over a row of names. */
static int rows_for_three(rect middle)
{
    const struct {
        int rows;             /* of each */
        int width, felt_rows; /* that it needs */
    } sizes[] = {
        {card_huge.height, 150, 10},         {card_large.height, 50, 8},
        {card_large.height + 1, 0, 8}, /* with its name below */
        {card_medium.height, DESK_WIDTH, 5}, {card_medium.height, 0, 8},
        {card_small.height, 0, 3},           {card_tiny.height, 0, 3},
    };
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        const int rows = 3 * sizes[i].rows;
        const int spare = middle.height - rows - sizes[i].felt_rows;
        if (middle.width >= sizes[i].width && spare >= 0)
            return rows + spare / 3;
    }
    return card_small.height + (middle.height > 8 ? 2 : 1);
}

/* A row above the cards for those that are raised, and one below for the cursor's mark. */
static int hand_rows(const layout *parts, layout_wishes wishes)
{
    if (wishes.has_hand_in_rows)
        return rows_for_three(parts->middle);
    if (wishes.has_long_hands && parts->middle.width < PHONE_WIDTH && parts->middle.height >= 23)
        return 2 * ((parts->middle.height >= 28 ? card_medium : card_small).height + 1);
    if (parts->middle.height < 9)
        return TAAS_SUITS;
    return parts->card.height + 2;
}

layout layout_table(int width, int height, layout_wishes wishes)
{
    const bool log_is_beside = width >= (wishes.needs_log ? DESK_WIDTH : LOG_WIDTH);
    layout parts = with_bars(width, height, wishes.has_buttons);
    parts.card = largest_card(parts.middle);
    parts.hand = parts.felt = parts.middle;
    parts.hand.height = hand_rows(&parts, wishes);
    parts.felt.height -= parts.hand.height;
    parts.hand.y += parts.felt.height;

    const int spare_rows = parts.felt.height - ROOMY_FELT_ROWS;
    if (log_is_beside) {
        const int log_width = width * 3 / 10 < MAX_LOG_WIDTH ? width * 3 / 10 : MAX_LOG_WIDTH;
        parts.felt.width -= log_width;
        parts.log = (rect){parts.felt.width, 1, log_width, parts.felt.height};
        if (parts.felt.width >= DESK_WIDTH || wishes.has_hand_in_rows) {
            parts.log.height = parts.middle.height;
            parts.hand.width = parts.felt.width;
        }
    } else if (width < DESK_WIDTH && spare_rows >= LEAST_LOG_ROWS) {
        parts.log = (rect){0, 1, width, spare_rows};
        parts.felt.y += spare_rows;
        parts.felt.height -= spare_rows;
    }
    return parts;
}
