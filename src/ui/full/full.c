#include "ui/full/full.h"

#include <stdio.h>

#include "ui/full/parts.h"
#include "ui/full/wait.h"
#include "ui/widgets/notice.h"

static void ignore_line(const char *line)
{
    (void)line;
}

static const char *name_action(const ui *screen, action wanted, char text[ACTION_KEY_TEXT])
{
    if (!screen->is_touch)
        return action_key_name(keymap_key(&screen->prefs.keys, wanted), text);
    snprintf(text, ACTION_KEY_TEXT, "\"%s\"", action_table[wanted].name);
    return text;
}

static ui_input wait_for_news(ui *screen, const char *doing)
{
    if (ui_begin_frame(screen)) {
        ui_text(screen, 1, 0, doing, ON_PANEL, INK_FAINT);
        notice_draw(screen);
    }
    return full_wait(screen, INT64_MAX, -1);
}

const presenter full_presenter = {
    .has_picture = true,
    .close = term_close,
    .announce = prose_free,
    .announce_verbatim = ignore_line,
    .name_action = name_action,
    .wait_for_news = wait_for_news,
    .choose_row = full_choose_row,
    .type_line = full_type_line,
    .read_key = full_read_key,
    .show_poster = full_show_poster,
    .show_progress = full_show_progress,
    .table = &full_table_presenter,
};
