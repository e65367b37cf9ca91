#include "term/browser_frame.h"

#include <utf8proc.h>

#include "term/glyphs.h"

enum { MOST_BYTES = CANVAS_MAX_WIDTH * (1 + CANVAS_MAX_MARKS) * 4 };

/* Letters of scripts such as Malayalam join up, so the browser must have them as one piece. */
static bool needs_shaping(cell each)
{
    return !each.character || each.marks || !glyphs_width_is_certain(each.character);
}

static int end_of_cells(const cell *row, int width, int start)
{
    int x = start + 1;
    while (x < width && !needs_shaping(row[x]) && cell_styles_match(row[x], row[start]))
        x++;
    return x;
}

/* A phrase runs to the next wide gap, and takes in the gap too: shaped text is often wider than
 * its cells. The last blank is left, to keep it apart from whatever follows. */
static int end_of_phrase(const cell *row, int width, int start)
{
    int blanks = 0;
    int x = start + 1;
    for (; x < width && cell_styles_match(row[x], row[start]); x++) {
        const bool is_blank = row[x].character == L' ' && !row[x].marks;
        if (!is_blank && (blanks > 1 || glyphs_ascii(row[x].character)))
            break;
        blanks = is_blank ? blanks + 1 : 0;
    }
    return blanks ? x - 1 : x;
}

static json_t *text_of(const canvas *frame, int y, int start, int end)
{
    uint8_t bytes[MOST_BYTES];
    size_t length = 0;
    for (int x = start; x < end; x++) {
        const cell_text text = glyphs_adapt(canvas_text_at(frame, x, y));
        for (const wchar_t *each = text.characters; *each; each++)
            length += (size_t)utf8proc_encode_char(*each, bytes + length);
    }
    while (length && bytes[length - 1] == ' ')
        length--;
    return json_stringn_nocheck((const char *)bytes, length);
}

static json_t *row_of(const canvas *frame, int y)
{
    const cell *row = canvas_row(frame, y);
    json_t *runs = json_pack("[i]", y);
    for (int x = 0, end = 0; x < frame->width; x = end) {
        const bool is_phrase = needs_shaping(row[x]);
        const style look = cell_look(row[x]);
        end = (is_phrase ? end_of_phrase : end_of_cells)(row, frame->width, x);
        json_array_append_new(runs, json_pack(is_phrase ? "[oiiiib]" : "[oiiii]",
                                              text_of(frame, y, x, end), end - x, look.ink,
                                              look.paper, (int)look.effects, true));
    }
    return runs;
}

json_t *browser_frame_rows(const canvas *frame, canvas *shown)
{
    json_t *rows = json_array();
    for (int y = 0; y < frame->height; y++) {
        int columns[CANVAS_MAX_WIDTH];
        if (canvas_compare_row(frame, shown, y, columns) == 0)
            continue;
        json_array_append_new(rows, row_of(frame, y));
        canvas_copy_row(shown, frame, y);
    }
    return rows;
}

json_t *browser_frame_controls(const term_controls *controls)
{
    const rect field = controls->field;
    json_t *buttons = controls->button_count ? json_array() : NULL;
    for (int i = 0; i < controls->button_count; i++) {
        const term_button *each = &controls->buttons[i];
        json_array_append_new(buttons, json_pack("[isi]", each->id, each->label, (int)each->rank));
    }
    return json_pack("{so* so* so*}", "share", controls->offers_link ? json_true() : NULL,
                     "buttons", buttons, "field",
                     controls->text ? json_pack("{si si si ss si}", "x", field.x, "y", field.y,
                                                "width", field.width, "text", controls->text,
                                                "most", controls->most_characters)
                                    : NULL);
}
