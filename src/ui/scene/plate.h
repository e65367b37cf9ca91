/* A seat as a person: a face, a name, a fan as long as their hand, their standing, and what they
 * last said. It has as much of that as its size allows. */
#ifndef UI_SCENE_PLATE_H
#define UI_SCENE_PLATE_H

#include "ui/scene/ring.h"

/* What a game says of a seat. */
typedef struct plate {
    prose standing;        /* aces or points */
    prose status;          /* in place of the fan, such as "safe" */
    taas_cards open_cards; /* in place of the fan too */
    int piles, pile_size;  /* put aside face down, and drawn in place of the fan */
    int number;            /* that chooses the seat just now, or 0 */
    bool is_marked;        /* it is their turn, or the cursor is on them */
} plate;

/* Frees its texts. */
void plate_draw(const scene *stage, const ring *seats, int seat, plate *content);

/* Over the plates: speech, reactions, and whose hand is below. */
void plate_draw_voices(const scene *stage, const ring *seats);

/* Whether plates of this ring have a row for speech. */
bool plate_can_speak(const ring *seats, int seat);

/* Adds a seat's face and a space. */
void plate_write_face(const scene *stage, int seat, prose *text);

#endif
