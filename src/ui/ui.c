#include "ui/ui.h"

#include <stdarg.h>
#include <string.h>

#include "base/clock.h"
#include "base/text.h"
#include "base/words.h"

enum { NUDGE_MS = 4000 };

bool ui_fits(const ui *self)
{
    return self->frame->width >= UI_MIN_WIDTH && self->frame->height >= UI_MIN_HEIGHT;
}

bool ui_begin_frame(ui *self)
{
    ui_drop_targets(self);
    ui_fill(self, (rect){0, 0, self->frame->width, self->frame->height}, ON_PANEL);
    if (ui_fits(self))
        return true;
    static const char notice[] = "Too small: enlarge to 40x12.";
    const bool has_room = self->frame->width >= canvas_text_width(notice);
    ui_text(self, 0, 0, has_room ? notice : "Need 40x12", ON_PANEL, INK_PLAIN);
    return false;
}

void ui_tell(ui *self, const char *format, ...)
{
    char clean[2 * sizeof(taas_error)];
    va_list arguments;
    va_start(arguments, format);
    text_format_clean(clean, sizeof clean, format, arguments);
    va_end(arguments);
    if (strlen(self->told) + strlen(clean) + 2 > sizeof self->told)
        self->told[self->told_seen = 0] = '\0';
    if (!strstr(self->told + self->told_seen, clean))
        words_append(self->told, sizeof self->told, "%s\n", clean);
}

void ui_nudge(ui *self, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_format_clean(self->nudge, sizeof self->nudge, format, arguments);
    va_end(arguments);
    self->nudge_until = clock_now_ms() + NUDGE_MS;
}

void ui_quit(ui *self)
{
    self->ended = self->was_quit = true;
}

void ui_quit_if_sure(ui *self)
{
    if (!self->companion.lets_quit || self->companion.lets_quit(self->companion.context))
        ui_quit(self);
}

style ui_style(const ui *self, surface on, ink with)
{
    return theme_style(self->prefs.theme, self->colours, on, with);
}

void ui_fill(ui *self, rect area, surface on)
{
    canvas_fill(self->frame, area, " ", ui_style(self, on, INK_PLAIN));
}

int ui_text(ui *self, int x, int y, const char *text, surface on, ink with)
{
    return canvas_text(self->frame, x, y, text, ui_style(self, on, with));
}

void ui_add_target(ui *self, rect area, action what, int value)
{
    if (self->target_count < UI_MAX_TARGETS)
        self->targets[self->target_count++] = (ui_target){area, what, value};
}

static const ui_target *target_at(const ui *self, int x, int y)
{
    for (int i = self->target_count - 1; i >= 0; i--)
        if (rect_has(self->targets[i].area, x, y))
            return &self->targets[i];
    return NULL;
}

static term_rank rank_of(action what)
{
    const action_set standing = ACTION_BIT(ACTION_HELP) | ACTION_BIT(ACTION_CHAT) |
                                ACTION_BIT(ACTION_PLAYERS) | ACTION_BIT(ACTION_PAUSE) |
                                ACTION_BIT(ACTION_LOG) | ACTION_BIT(ACTION_MENU) |
                                ACTION_BIT(ACTION_QUIT);
    if (what == ACTION_CONFIRM || what == ACTION_YES)
        return TERM_MAIN;
    return (standing & ACTION_BIT(what)) ? TERM_STANDING : TERM_USUAL;
}

void ui_add_button(ui *self, action what, const char *label)
{
    term_controls *controls = &self->controls;
    if (controls->button_count == TERM_MAX_BUTTONS)
        return;
    term_button *added = &controls->buttons[controls->button_count++];
    *added = (term_button){.id = (int)what, .rank = rank_of(what)};
    words_copy(added->label, sizeof added->label, label);
    ui_add_target(self, (rect){(int)what, TERM_BUTTON_ROW, 1, 1}, what, 0);
    if (what == ACTION_BACK ||
        (what == ACTION_QUIT && !target_at(self, TERM_WAY_BACK, TERM_BUTTON_ROW)))
        ui_add_target(self, (rect){TERM_WAY_BACK, TERM_BUTTON_ROW, 1, 1}, what, 0);
}

void ui_drop_targets(ui *self)
{
    self->target_count = 0;
    self->controls.button_count = 0;
    self->controls.text = NULL;
    self->controls.offers_link = false;
    self->controls.drags = (rect){0};
}

static action action_of(const ui *self, key_code key)
{
    if (key == KEYS_WHEEL_UP || key == KEYS_PAGE_UP)
        return ACTION_UP;
    if (key == KEYS_WHEEL_DOWN || key == KEYS_PAGE_DOWN)
        return ACTION_DOWN;
    return keymap_action(&self->prefs.keys, key);
}

/* Only cards and piles take a drag, and the narrow gaps between them count too. */
static const ui_target *target_of_drag(const ui *self, key_press end)
{
    static const int aside[] = {0, -1, 1};
    for (int i = 0; i < COUNT_OF(aside); i++) {
        const ui_target *hit = target_at(self, end.x + aside[i], end.y);
        if (hit && hit->action == ACTION_POINT)
            return hit;
    }
    return NULL;
}

static const ui_target *target_of_click(const ui *self, key_press click)
{
    if (click.drag)
        return target_of_drag(self, click);
    const ui_target *hit = target_at(self, click.x, click.y);
    return hit || click.y + click.leans < 0 ? hit : target_at(self, click.x, click.y + click.leans);
}

ui_input ui_interpret(const ui *self, key_press key)
{
    if (!ui_fits(self) || (keys_only_edits(key.code) && !ui_has_text_field(self)))
        return (ui_input){0};
    if (key.pasted)
        return (ui_input){.key = key};
    const ui_target *hit = key.code == KEYS_CLICK ? target_of_click(self, key) : NULL;
    if (hit)
        return (ui_input){hit->action, hit->value, .key = key};
    ui_input input = {.action = action_of(self, key.code), .key = key};
    /* A page's key goes as far as a tap on its "more". */
    for (int i = 0;
         (key.code == KEYS_PAGE_UP || key.code == KEYS_PAGE_DOWN) && i < self->target_count; i++)
        if (self->targets[i].action == input.action && self->targets[i].value > input.value)
            input.value = self->targets[i].value;
    return input;
}

ui_wake ui_before_wait(const ui *self, int64_t until_ms, int other_fd)
{
    const ui_companion *other = &self->companion;
    if (!other->attend)
        return (ui_wake){until_ms, other_fd};
    until_ms = clock_earlier(until_ms, other->alarm_ms);
    /* Only one can be watched. The other is a bot that is thinking, which does not take long. */
    return (ui_wake){until_ms, other_fd >= 0 ? other_fd : other->fd};
}

bool ui_after_wait(ui *self, term_event event)
{
    if (self->companion.attend)
        self->companion.attend(self->companion.context, event.kind == TERM_KEY);
    self->ended |= event.kind == TERM_ENDED;
    return event.kind == TERM_KEY;
}
