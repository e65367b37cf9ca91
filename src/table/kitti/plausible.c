/* SCAFFOLD */
#include "table/plausible.h"
bool kitti_is_plausible(const taas_view *view)
{
    return view;
}
