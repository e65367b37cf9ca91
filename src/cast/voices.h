/* What each of the cast has to say. Each has a file in voices/. */
#ifndef CAST_VOICES_H
#define CAST_VOICES_H

#include "table/setup.h"

/* A topic with I is what happened to the speaker; one with YOU is what happened to a person.
 * Nobody is teased for losing a match: the winners are only glad, with I_WIN. */
typedef enum topic {
    TOPIC_NONE,
    I_CUT,
    YOU_CUT,
    I_PICK_UP,
    YOU_PICK_UP,
    I_GO_OUT,
    YOU_GO_OUT,
    I_ESCAPE,
    YOU_ESCAPE,
    I_GET_AN_ACE,
    YOU_GET_A_THIRD_ACE,
    YOU_ARE_AN_ACE_AWAY, /* from losing a series of fewer than four aces */
    I_MELD,
    YOU_MELD,
    I_CALL_WELL,
    YOU_CALL_WELL,
    I_AM_CAUGHT,
    YOU_ARE_CAUGHT,
    I_SCORE_HEAVILY,
    I_TAKE_THE_FLOOR,
    YOU_TAKE_THE_FLOOR,
    YOU_THROW_A_WILD,
    I_PAIR_UP, /* the whole hand */
    YOU_PAIR_UP,
    I_TAKE_THE_POT,
    YOU_TAKE_THE_POT,
    I_SWEEP, /* all three shows */
    YOU_SWEEP,
    NOBODY_WINS, /* a deal */
    I_WIN,
    YOU_WIN,
    I_LOSE,
} topic;
enum { TOPICS = I_LOSE + 1, VOICE_LINES = 4 };

/* Stands for a comma and the person's name, and is left out where there is no room or no name. */
#define VOICE_NAME '@'

typedef struct voice {
    const char *lines[TOPICS][VOICE_LINES]; /* NULL after a topic's last */
} voice;

extern const voice voice_of_kavya, voice_of_meera, voice_of_arjun, voice_of_sita, voice_of_bikram,
    voice_of_nisha, voice_of_imran, voice_of_tara, voice_of_nani, voice_of_dadu;

/* The voice of one of setup_bot_names. */
const voice *voice_of(int member);

#endif
