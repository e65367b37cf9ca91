#include "ui/widgets/typing.h"

#include <string.h>
#include <utf8proc.h>

#include "cards/words.h"
#include "table/text.h"

action typing_take(char *text, size_t size, ui_input input)
{
    const key_code key = input.key.code;
    size_t length = strlen(text);
    if (key == KEYS_BACKSPACE && length > 0)
        length = canvas_fitting_bytes(text, length, canvas_text_width(text) - 1);
    else if (key > 0 && length + 4 < size)
        length += (size_t)utf8proc_encode_char(key, (uint8_t *)text + length);
    text[length] = '\0';
    const bool ends = key < 0 && (input.action == ACTION_CONFIRM || input.action == ACTION_BACK);
    return ends ? input.action : ACTION_NONE;
}

void typing_draw(ui *screen, const char *text, int x, int y, int width)
{
    char clean[2048];
    text_clean(text, clean, sizeof clean - 2, (int)sizeof clean);
    words_append(clean, sizeof clean, "%s_", *text && text[strlen(text) - 1] == ' ' ? " " : "");
    const int hidden = canvas_text_width(clean) - width;
    const size_t skipped = hidden > 0 ? canvas_fitting_bytes(clean, strlen(clean), hidden + 1) : 0;
    ui_text(screen, x, y, clean + skipped, ON_PANEL, INK_ACCENT);
}
