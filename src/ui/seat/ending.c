#include "ui/seat/ending.h"

#include "table/placing.h"
#include "ui/scene/plate.h"

#define JOINT "joint "

bool ending_is_result(const ui_seat *self)
{
    return self->picture.open.status == TAAS_MATCH_OVER && !self->stance.is_one_deal;
}

static bool is_joint(const taas_public *open, int seat)
{
    for (int other = 0; other < open->players; other++)
        if (other != seat && placing_of(open, other) == placing_of(open, seat))
            return true;
    return false;
}

/* Those who share a place are listed as they finished the last deal. */
static int sort_key(const ui_seat *self, int seat)
{
    enum { UNPLACED = TAAS_MAX_SEATS + 1 };
    const int last =
        self->game->place_in_deal ? self->game->place_in_deal(&self->picture, seat) : 0;
    return placing_of(&self->picture.open, seat) * UNPLACED + (last ? last : UNPLACED);
}

static void rank_seats(const ui_seat *self, int ranked[TAAS_MAX_SEATS])
{
    for (int seat = 0; seat < self->picture.open.players; seat++) {
        int at = seat;
        for (; at > 0 && sort_key(self, ranked[at - 1]) > sort_key(self, seat); at--)
            ranked[at] = ranked[at - 1];
        ranked[at] = seat;
    }
}

static int joint_width(const taas_public *open)
{
    for (int seat = 0; seat < open->players; seat++)
        if (is_joint(open, seat))
            return canvas_text_width(JOINT);
    return 0;
}

static int score_width(const taas_public *open)
{
    int highest = 0;
    for (int seat = 0; seat < open->players; seat++)
        highest = open->scores[seat] > highest ? open->scores[seat] : highest;
    return highest > 99 ? 4 : 3;
}

static void write_ranking(const ui_seat *self, int width, prose *text)
{
    enum { PLACE_AND_FACE = 10 };
    const scene *stage = &self->scene;
    const taas_public *open = &self->picture.open;
    const match_recap *recap = &self->sight->recap;
    const int names = scene_name_width(stage, width / 4);
    const int column = score_width(open);
    const int joint = joint_width(open);
    const int room = (width - joint - PLACE_AND_FACE - names) / column;
    const int first = recap->deals > room ? recap->deals - room : 0;
    int ranked[TAAS_MAX_SEATS] = {0};
    rank_seats(self, ranked);
    prose_add_column(text, INK_FAINT, "",
                     joint + PLACE_AND_FACE + names - canvas_text_width(open->game->deal_word));
    prose_add(text, INK_FAINT, "%s", open->game->deal_word);
    for (int row = first; row < recap->deals; row++)
        prose_add(text, INK_FAINT, "%*d", column, recap->first_deal + row);
    for (int i = 0; i < open->players; i++) {
        const int seat = ranked[i];
        const int place = placing_of(open, seat);
        prose_add(text, place == 1 ? INK_GOOD : INK_PLAIN, "\n%*s%-4s", joint,
                  is_joint(open, seat) ? JOINT : "", scene_ordinal(place));
        plate_write_face(stage, seat, text);
        prose_add_column(text, INK_STRONG, stage->setup->seats[seat].name, names);
        for (int row = first; row < recap->deals - 1; row++) {
            const bool has_changed =
                recap->scores[row][seat] != (row ? recap->scores[row - 1][seat] : 0);
            prose_add(text, has_changed ? INK_PLAIN : INK_FAINT, "%*d", column,
                      recap->scores[row][seat]);
        }
        prose_add(text, INK_ACCENT, "%*d", column, open->scores[seat]);
    }
    prose_add(text, INK_PLAIN, "\n\n");
}

static void say_ranking(const ui_seat *self, prose *text)
{
    const taas_public *open = &self->picture.open;
    const match_recap *recap = &self->sight->recap;
    int ranked[TAAS_MAX_SEATS] = {0};
    rank_seats(self, ranked);
    for (int i = 0; i < open->players; i++) {
        const int seat = ranked[i];
        prose_add(text, INK_PLAIN, "%s%s: %s, %s by %s", is_joint(open, seat) ? "Joint " : "",
                  scene_ordinal(placing_of(open, seat)), self->scene.names[seat],
                  open->game->deal_word, open->game->deal_word);
        for (int row = 0; row < recap->deals; row++)
            prose_add(text, INK_PLAIN, "%s %d", row ? "," : "", recap->scores[row][seat]);
        prose_add(text, INK_PLAIN, ".\n");
    }
}

static void write_facts(const ui_seat *self, const char *bullet, prose *text)
{
    const match_recap *recap = &self->sight->recap;
    const char *names[TAAS_MAX_SEATS];
    for (int seat = 0; seat < TAAS_MAX_SEATS; seat++)
        names[seat] = self->scene.names[seat];
    for (int i = 0; i < recap->fact_count; i++) {
        char fact[2 * SETUP_NAME_SIZE];
        recap_write_fact(recap, self->picture.open.game, i, names, fact, sizeof fact);
        prose_add(text, INK_ACCENT, "%s", bullet);
        prose_add(text, INK_PLAIN, "%s\n", fact);
    }
}

void ending_write(const ui_seat *self, int width, prose *text)
{
    const scene *stage = &self->scene;
    if (!ending_is_result(self)) {
        self->game->write_sheet(stage, width, text);
    } else if (width) {
        self->game->write_result(stage, text);
        prose_add(text, INK_PLAIN, "\n");
        seat_write_saying(self, text);
        write_ranking(self, width, text);
        write_facts(self, "• \t", text);
        prose_add(text, INK_ACCENT, "\nThe last %s\n", self->picture.open.game->deal_word);
        self->game->write_sheet(stage, width, text);
    } else {
        self->game->write_sheet(stage, 0, text);
        prose_add(text, INK_PLAIN, "%s",
                  text->length && text->text[text->length - 1] != '\n' ? "\n" : "");
        say_ranking(self, text);
        write_facts(self, "", text);
        self->game->write_result(stage, text);
    }
}
