/* Jut Patti's moments. A card from the stock is a secret, so no face may answer it. */
#include "cast/moment.h"
#include "rules/jutpatti/play.h"

static moment took(const taas_public *open, const taas_event *event)
{
    const int thrower = (event->seat + open->players - 1) % open->players;
    moment made = moment_of(event->seat, MOOD_GLAD);
    moment_set_moods(&made, taas_seat_bit(thrower), MOOD_GLUM);
    made.others = taas_seat_bit(thrower);
    moment_invite(&made, I_TAKE_THE_FLOOR, YOU_TAKE_THE_FLOOR, 10, 30);
    return made;
}

static moment threw(const taas_public *open, const taas_event *event)
{
    moment made = moment_of(event->seat, MOOD_CALM);
    if (!(event->cards & jutpatti_wilds(open)))
        return made;
    moment_set_moods(&made, taas_seats_without(open->seated, event->seat), MOOD_SHOCKED);
    moment_invite(&made, TOPIC_NONE, YOU_THROW_A_WILD, 0, 90);
    return made;
}

static moment called(const taas_public *open, int seat)
{
    const bool wins_match = open->status == TAAS_MATCH_OVER;
    moment made = moment_of(seat, wins_match ? MOOD_GLAD : MOOD_SMUG);
    moment_set_moods(&made, taas_seats_without(open->seated, seat),
                     wins_match ? MOOD_GLUM : MOOD_SHOCKED);
    if (wins_match)
        moment_invite(&made, I_WIN, YOU_WIN, 100, 100);
    else
        moment_invite(&made, I_PAIR_UP, YOU_PAIR_UP, 60, 95);
    return made;
}

static moment stalemate(const taas_public *open)
{
    moment made = moment_of(TAAS_NO_SEAT, MOOD_CALM);
    moment_set_moods(&made, open->seated, MOOD_GLUM);
    return made;
}

moment jutpatti_moment(const moment_facts *facts)
{
    const taas_event *event = &facts->history[facts->history_size - 1];
    switch (event->kind) {
    case TAAS_JUTPATTI_DEALT:
        return moment_of(TAAS_NO_SEAT, MOOD_CALM);
    case TAAS_JUTPATTI_TOOK:
        return took(facts->open, event);
    case TAAS_JUTPATTI_THREW:
        return threw(facts->open, event);
    case TAAS_JUTPATTI_CALLED:
        return called(facts->open, event->seat);
    case TAAS_JUTPATTI_STALEMATE:
        return stalemate(facts->open);
    default:
        return (moment){0};
    }
}
