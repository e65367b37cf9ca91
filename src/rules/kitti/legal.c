/* Which moves are allowed, and why the others are not. */
#include "rules/kitti/hooks.h"
#include "rules/kitti/play.h"
#include "rules/move_list.h"

taas_seats kitti_to_move(const taas_public *open)
{
    taas_seats seats = 0;
    for (int seat = 0; seat < open->players; seat++)
        if (open->board.kitti.laid[seat] < TAAS_KITTI_SETS)
            seats |= taas_seat_bit(seat);
    return seats;
}

int kitti_list_sets(taas_cards cards, taas_cards sets[KITTI_MAX_SETS])
{
    int count = 0;
    assert(taas_count(cards) <= TAAS_KITTI_HAND);
    for (taas_cards a = cards; a; a &= a - 1)
        for (taas_cards b = a & (a - 1); b; b &= b - 1)
            for (taas_cards c = b & (b - 1); c; c &= c - 1)
                sets[count++] = (a & -a) | (b & -b) | (c & -c);
    return count;
}

const char *kitti_refusal(const taas_public *open, int seat, taas_cards hand, taas_move move)
{
    if (seat == TAAS_NO_SEAT)
        return "That move needs a seat to make it.";
    if (move.verb != TAAS_KITTI_SET)
        return "That is not a Kitti move.";
    if (!taas_seats_have(kitti_to_move(open), seat))
        return "You have laid all your sets.";
    if (taas_count(move.cards) != TAAS_KITTI_SET_SIZE)
        return "A set is three cards.";
    return (move.cards & ~hand) ? "You do not hold all of those cards." : NULL;
}

int kitti_legal(const taas_public *open, int seat, taas_cards hand, taas_move *moves)
{
    (void)open, (void)seat; /* a seat that has finished holds nothing */
    taas_cards sets[KITTI_MAX_SETS];
    const int set_count = kitti_list_sets(hand, sets);
    int count = 0;
    for (int i = 0; i < set_count; i++)
        move_list_add(moves, &count, kitti_set_move(sets[i]));
    return count;
}
