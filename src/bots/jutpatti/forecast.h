/* What the hidden cards hold for the coming turn of Jut Patti: see bots/forecast.h. */
#ifndef BOTS_JUTPATTI_FORECAST_H
#define BOTS_JUTPATTI_FORECAST_H

#include "bots/forecast.h"

/* Each is a share of the worlds. */
typedef struct jutpatti_forecast {
    double draw_helps;          /* a card from the stock would bring the viewer a pair nearer */
    double wants[TAAS_ACE + 1]; /* a card of that rank would bring the next player a pair nearer */
    double calls[TAAS_ACE + 1]; /* and would win them the deal */
} jutpatti_forecast;

/* For the seat to move. */
jutpatti_forecast jutpatti_forecast_of(const taas_bot *bot, const taas_view *view);

#endif
