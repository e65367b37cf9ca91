/* Kitti's moments. Laying a set means nothing to anyone, since a face would tell how good it is.
 * Bots speak only once the shows are over. */
#include "cast/moment.h"

static bool is_rare(const moment_facts *facts, const taas_event *showed)
{
    return taas_kitti_class_of(taas_kitti_strength(&facts->open->rules, showed->cards)) >=
           TAAS_KITTI_PURE_RUN;
}

static moment showed(const moment_facts *facts, const taas_event *event)
{
    if (!is_rare(facts, event))
        return moment_of(event->seat, MOOD_CALM);
    moment made = moment_of(event->seat, MOOD_SMUG);
    moment_set_moods(&made, taas_seats_without(facts->open->seated, event->seat), MOOD_SHOCKED);
    return made;
}

static moment scored(const moment_facts *facts, const taas_event *event)
{
    moment made = moment_of(event->seat, MOOD_GLAD);
    moment_set_moods(&made, taas_seats_without(facts->open->seated, event->seat), MOOD_GLUM);
    return made;
}

static int shows_won(const moment_facts *facts, int seat)
{
    int count = 0;
    for (int i = 0; i < facts->history_size; i++)
        count += facts->history[i].kind == TAAS_KITTI_WON && facts->history[i].seat == seat;
    return count;
}

/* After all three shows the salami comes next, and has the line. */
static moment took(const moment_facts *facts, const taas_event *event)
{
    moment made = scored(facts, event);
    const bool is_salami = event->kind == TAAS_KITTI_SALAMI;
    if (!is_salami && shows_won(facts, event->seat) == TAAS_KITTI_SETS)
        return made;
    if (facts->open->status == TAAS_MATCH_OVER)
        moment_invite(&made, I_WIN, YOU_WIN, 100, 100);
    else if (is_salami)
        moment_invite(&made, I_SWEEP, YOU_SWEEP, 80, 100);
    else
        moment_invite(&made, I_TAKE_THE_POT, YOU_TAKE_THE_POT, event->points > 1 ? 80 : 40, 80);
    return made;
}

/* It happens to everyone, so the seats take turns to stand for them. */
static moment nobody_took(const taas_public *open)
{
    moment made = moment_of(open->deals % open->players, MOOD_SHOCKED);
    moment_set_moods(&made, open->seated, MOOD_SHOCKED);
    moment_invite(&made, NOBODY_WINS, NOBODY_WINS, 50, 50);
    return made;
}

moment kitti_moment(const moment_facts *facts)
{
    const taas_event *event = &facts->history[facts->history_size - 1];
    switch (event->kind) {
    case TAAS_KITTI_DEALT:
    case TAAS_KITTI_TIED:
        return moment_of(TAAS_NO_SEAT, MOOD_CALM);
    case TAAS_KITTI_SHOWED:
        return showed(facts, event);
    case TAAS_KITTI_WON:
        return moment_of(event->seat, MOOD_GLAD);
    case TAAS_KITTI_TOOK:
    case TAAS_KITTI_SALAMI:
        return took(facts, event);
    case TAAS_KITTI_KITTI:
        return nobody_took(facts->open);
    default:
        return (moment){0};
    }
}
