#include "ui/scene/game_screen.h"

#include <stdarg.h>

#include "base/words.h"

#define SCREEN_OF(game) &game##_screen,
static const game_screen *const screens[TAAS_GAME_COUNT] = {TAAS_EACH_GAME(SCREEN_OF)};

const game_screen *game_screen_of(const taas_game *game)
{
    return screens[taas_game_index(game)];
}

reaction game_screen_go_to_rank(const spread *cards, ui_input input, taas_card *focus)
{
    const bool is_shared = input.action == ACTION_QUIT || input.action == ACTION_ASK;
    if (!spread_key_is_rank(input.key.code) || (input.action != ACTION_NONE && !is_shared))
        return (reaction){.kind = REACTION_IGNORED};
    const taas_card found = spread_find(cards, input.key.code);
    if (found != TAAS_NO_CARD)
        *focus = found;
    if (is_shared || found != TAAS_NO_CARD)
        return (reaction){.kind = is_shared ? REACTION_IGNORED : REACTION_HANDLED};
    return (reaction){.kind = REACTION_REFUSED, .why = "There is no such card to choose."};
}

const char *game_screen_recall_label(const game_screen *self)
{
    return self->recall_label ? self->recall_label : "last round";
}

void game_screen_advise_waiting(const scene *self, prose *prompt, key_line *offers)
{
    scene_write_waiting(self, prompt);
    key_line_add(offers, ACTION_RECALL, "%s",
                 game_screen_recall_label(game_screen_of(self->view->open.game)));
}

void game_screen_return_cards(taas_view *picture, int seat, const taas_event *event)
{
    if (seat < 0)
        return;
    picture->hand_sizes[seat] += event->count;
    if (seat == picture->seat || picture->seat == TAAS_REFEREE)
        picture->hands[seat] |= event->cards;
}

void game_screen_withdraw_cards(taas_view *picture, int seat, const taas_event *event)
{
    if (seat < 0)
        return;
    picture->hand_sizes[seat] -=
        event->count < picture->hand_sizes[seat] ? event->count : picture->hand_sizes[seat];
    picture->hands[seat] &= ~event->cards;
}

void game_screen_hide_hands(taas_view *picture)
{
    for (int seat = 0; seat < TAAS_MAX_SEATS; seat++)
        if (seat != picture->seat && picture->seat != TAAS_REFEREE)
            picture->hands[seat] = 0;
}

int game_screen_award_trophy(const scene *self, const art_sheet **picture)
{
    const taas_seats winners = self->is_one_deal ? 0 : self->view->open.winners;
    *picture = &art_trophy;
    if (taas_seats_have(winners, self->view->seat))
        return self->view->seat;
    return winners ? taas_seat_after(winners, TAAS_NO_SEAT) : TAAS_NO_SEAT;
}

void game_screen_write_section(prose *text, const char *heading, const char *body)
{
    prose_add(text, INK_ACCENT, "%s%s\n", text->length ? "\n" : "", heading);
    prose_add(text, INK_PLAIN, "%s\n", body);
}

const char *game_screen_meaning(const taas_game *game, taas_rules rules, int option)
{
    return game->options[option].values[rules.value[option]].meaning;
}

void game_screen_add_rule(char text[TAAS_RULES_TEXT], const char *format, ...)
{
    char part[TAAS_RULES_TEXT];
    va_list arguments;
    va_start(arguments, format);
    words_format(part, sizeof part, format, arguments);
    va_end(arguments);
    words_append(text, TAAS_RULES_TEXT, "%s%s", *text ? " · " : "", part);
}

void game_screen_name_changes(const taas_game *game, taas_rules rules, int first,
                              char text[TAAS_RULES_TEXT])
{
    for (int i = first; game->options[i].name; i++)
        if (rules.value[i] != game->presets[rules.preset].value[i])
            game_screen_add_rule(text, "%s=%s", game->options[i].name,
                                 game->options[i].values[rules.value[i]].name);
}
