#include "table/placing.h"

double placing_against(const taas_public *open, int seat, int other)
{
    const int gap = open->scores[seat] - open->scores[other];
    int lead = taas_seats_have(open->winners, seat) - taas_seats_have(open->winners, other);
    if (lead == 0)
        lead = open->game->more_is_better ? gap : -gap;
    if (lead == 0)
        return 0.5;
    return lead > 0 ? 1 : 0;
}

double placing_share(const taas_public *open, int seat)
{
    double beaten = 0;
    for (int other = 0; other < open->players; other++)
        if (other != seat)
            beaten += placing_against(open, seat, other);
    return beaten / (open->players - 1);
}

int placing_of(const taas_public *open, int seat)
{
    int place = 1;
    for (int other = 0; other < open->players; other++)
        place += placing_against(open, seat, other) == 0;
    return place;
}
