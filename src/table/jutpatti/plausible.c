/* SCAFFOLD */
#include "table/plausible.h"
bool jutpatti_is_plausible(const taas_view *view)
{
    return view;
}
