#include "rules/race.h"

static taas_seats at_target(const taas_public *open, int target)
{
    taas_seats seats = 0;
    for (int seat = 0; seat < open->players; seat++)
        if (open->scores[seat] >= target)
            seats |= taas_seat_bit(seat);
    return seats;
}

bool race_check_scores(const taas_public *open, int target, taas_error *error)
{
    return !at_target(open, target) ||
           taas_fail(error, "Those scores are impossible: with a target of %d the match is over.",
                     target);
}

void race_end_deal(taas_public *open, int target)
{
    open->turn = TAAS_NO_SEAT;
    open->winners = at_target(open, target);
    open->status = open->winners ? TAAS_MATCH_OVER : TAAS_DEAL_OVER;
}
