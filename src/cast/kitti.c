/* SCAFFOLD */
#include "cast/moment.h"
moment kitti_moment(const moment_facts *facts)
{
    (void)facts;
    return (moment){0};
}
