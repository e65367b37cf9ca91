/* SCAFFOLD */
#include "cast/moment.h"
moment jutpatti_moment(const moment_facts *facts)
{
    (void)facts;
    return (moment){0};
}
