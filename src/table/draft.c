#include "table/draft.h"

#include "table/json.h"

bool draft_equal(const table_draft *a, const table_draft *b)
{
    bool is_equal = a->count == b->count;
    for (int i = 0; is_equal && i < a->count; i++)
        is_equal = taas_move_equal(a->moves[i], b->moves[i]);
    return is_equal;
}

bool draft_check(const table_draft *self, const taas_public *open, int seat, taas_cards hand,
                 taas_error *error)
{
    if (!open->game->piles_name)
        return taas_fail(error, "%s has nothing to arrange.", open->game->title);
    if (!taas_is_to_move(open, seat))
        return taas_fail(error, "You have nothing to arrange now.");
    for (int i = 0; i < self->count; i++) {
        const char *refusal = open->game->refusal(open, seat, hand, self->moves[i]);
        if (refusal)
            return taas_fail(error, "%s", refusal);
        hand &= ~self->moves[i].cards;
    }
    return hand ||
           taas_fail(error, "A draft leaves out the last of the %s.", open->game->piles_name);
}

void draft_drop_cards(table_draft *self, taas_cards gone)
{
    table_draft kept = {0};
    for (int i = 0; i < self->count; i++)
        if (!(self->moves[i].cards & gone))
            kept.moves[kept.count++] = self->moves[i];
    *self = kept;
}

json_t *draft_to_json(const table_draft *self, const taas_game *game)
{
    json_t *list = json_array();
    for (int i = 0; i < self->count; i++)
        json_array_append_new(list, json_of_move(game, self->moves[i]));
    return list;
}

bool draft_from_json(const json_t *list, const taas_game *game, table_draft *read,
                     taas_error *error)
{
    if (!json_is_array(list) || json_array_size(list) > DRAFT_MOVES)
        return taas_fail(error, "A draft is a list of up to %d moves.", DRAFT_MOVES);
    *read = (table_draft){.count = (int)json_array_size(list)};
    for (int i = 0; i < read->count; i++) {
        const char *text = json_string_value(json_array_get(list, (size_t)i));
        if (!taas_move_parse(game, text ? text : "", &read->moves[i], error))
            return false;
    }
    return true;
}
