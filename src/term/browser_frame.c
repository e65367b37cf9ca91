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

/* A canvas holds no control character, so a JSON string has only these two to escape. */
static void write_text(FILE *out, const canvas *frame, int y, int start, int end)
{
    const cell *row = canvas_row(frame, y);
    uint8_t bytes[MOST_BYTES];
    size_t length = 0;
    while (end > start && row[end - 1].character == L' ' && !row[end - 1].marks)
        end--;
    if (end <= start)
        return;
    for (int x = start; x < end; x++) {
        const cell_text text = glyphs_adapt(canvas_text_at(frame, x, y));
        for (const wchar_t *each = text.characters; *each; each++) {
            if (*each == L'"' || *each == L'\\')
                bytes[length++] = '\\';
            length += (size_t)utf8proc_encode_char(*each, bytes + length);
        }
    }
    fwrite(bytes, 1, length, out);
}

static void write_row(FILE *out, const canvas *frame, int y)
{
    const cell *row = canvas_row(frame, y);
    fprintf(out, "[%d", y);
    for (int x = 0, end = 0; x < frame->width; x = end) {
        const bool is_phrase = needs_shaping(row[x]);
        const style look = cell_look(row[x]);
        end = (is_phrase ? end_of_phrase : end_of_cells)(row, frame->width, x);
        fputs(",[\"", out);
        write_text(out, frame, y, x, end);
        fprintf(out, "\",%d,%d,%d,%d%s]", end - x, look.ink, look.paper, (int)look.effects,
                is_phrase ? ",true" : "");
    }
    fputc(']', out);
}

int browser_frame_next_change(const canvas *frame, const canvas *shown, int y)
{
    int columns[CANVAS_MAX_WIDTH];
    while (y < frame->height && canvas_compare_row(frame, shown, y, columns) == 0)
        y++;
    return y;
}

void browser_frame_write_rows(FILE *out, const canvas *frame, canvas *shown)
{
    const char *separator = "";
    fputc('[', out);
    for (int y = 0; (y = browser_frame_next_change(frame, shown, y)) < frame->height; y++) {
        fputs(separator, out);
        separator = ",";
        write_row(out, frame, y);
        canvas_copy_row(shown, frame, y);
    }
    fputc(']', out);
}

json_t *browser_frame_controls(const term_controls *controls)
{
    const rect field = controls->field;
    const rect drags = controls->drags;
    json_t *buttons = controls->button_count ? json_array() : NULL;
    for (int i = 0; i < controls->button_count; i++) {
        const term_button *each = &controls->buttons[i];
        json_array_append_new(buttons, json_pack("[isi]", each->id, each->label, (int)each->rank));
    }
    return json_pack(
        "{so* so* so* so*}", "share", controls->offers_link ? json_true() : NULL, "drags",
        drags.width ? json_pack("[iiii]", drags.x, drags.y, drags.width, drags.height) : NULL,
        "buttons", buttons, "field",
        controls->text
            ? json_pack("{si si si ss si}", "x", field.x, "y", field.y, "width", field.width,
                        "text", controls->text, "most", controls->most_characters)
            : NULL);
}
