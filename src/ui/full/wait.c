#include "ui/full/wait.h"

#include <string.h>

#include "base/clock.h"

/* A terminal tells which character was typed, never which key, and a guess could play a card. */
static void explain_other_layout(ui *screen, ui_input input)
{
    if (input.key.code > '~' && input.action == ACTION_NONE && !input.key.pasted &&
        !ui_has_text_field(screen))
        ui_nudge(screen, "That key is from another layout. Switch the keyboard to English, or use "
                         "the arrows, Enter and the mouse.");
}

ui_input full_wait(ui *screen, int64_t until_ms, int other_fd)
{
    term_show(&screen->controls);
    if (*screen->nudge)
        until_ms = clock_earlier(until_ms, screen->nudge_until);
    const ui_wake wake = ui_before_wait(screen, until_ms, other_fd);
    const term_event event = term_wait(wake.until_ms, wake.fd);
    if (clock_now_ms() >= screen->nudge_until)
        screen->nudge[0] = '\0';
    if (!ui_after_wait(screen, event))
        return (ui_input){0};
    if (ui_fits(screen))
        screen->told_seen = strlen(screen->told);
    const ui_input input = ui_interpret(screen, event.key);
    if (!input.key.pasted)
        screen->nudge[0] = '\0';
    explain_other_layout(screen, input);
    return input;
}
