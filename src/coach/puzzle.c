#include "coach/puzzle.h"

#include "coach/game_coach.h"

/* Each search has its own seed, and so its own worlds. */
enum { GLANCE_SEED = 1, FIRST_SEED, SECOND_SEED };

/* The chance by which the answer beats every other move. */
static const double least_lead = 0.04;

/* A position that is all but lost whatever one does teaches nothing. */
static const double least_chance = 0.12;

const char *const puzzle_level_names[PUZZLE_LEVELS] = {"easy", "tricky", "hard"};

uint32_t puzzle_playouts(const taas_game *game)
{
    enum { MOST = 6000 };
    const uint32_t share = game_coach_of(game)->playouts * 3 / 10;
    return share < MOST ? share : MOST;
}

static taas_bot searcher(uint32_t playouts, uint64_t seed)
{
    return (taas_bot){.level = TAAS_HARD, .seed = seed, .playouts = playouts};
}

static void look(const table *position, taas_view *view)
{
    match_view(&position->match, position->match.state.open.turn, view);
}

static double lead_of(const verdict *found)
{
    return found->chance - found->other_chance;
}

/* The endgame solver stops at the first move that wins, so it is asked about each of the rest. */
static verdict with_second_best(const taas_bot *bot, const taas_view *view, verdict proved)
{
    enum { MOST_MOVES = 6 };
    taas_move legal[TAAS_MAX_MOVES];
    const int count = taas_legal(view, legal);
    verdict closest = proved;
    for (int i = 0; count <= MOST_MOVES && i < count; i++) {
        if (taas_move_equal(legal[i], proved.best))
            continue;
        const verdict found = verdict_of(bot, view, &legal[i]);
        if (!taas_move_equal(found.best, proved.best))
            return proved;
        if (lead_of(&closest) <= 0 || lead_of(&found) < lead_of(&closest))
            closest = found;
        if (lead_of(&closest) <= 0)
            break;
    }
    return closest;
}

static verdict search_view(const taas_view *view, uint32_t playouts, uint64_t seed)
{
    const taas_bot bot = searcher(playouts, seed);
    const verdict found = verdict_of(&bot, view, NULL);
    return found.is_sure ? with_second_best(&bot, view, found) : found;
}

static bool is_clear(const verdict *found)
{
    return found->chance >= least_chance && lead_of(found) >= least_lead &&
           lead_of(found) > 3 * found->noise;
}

static bool names_a_seat(const taas_view *view, taas_move move)
{
    return view->open.game->verbs[move.verb].takes == TAAS_TAKES_SEAT;
}

static int count_choices(const taas_view *view)
{
    taas_move legal[TAAS_MAX_MOVES];
    int count = 0;
    for (int i = taas_legal(view, legal) - 1; i >= 0; i--)
        count += !names_a_seat(view, legal[i]);
    return count;
}

static taas_move move_of(taas_bot bot, const taas_view *view)
{
    taas_move move = {0};
    taas_bot_choose(&bot, view, &move);
    return move;
}

enum { TRIES = 8 };

/* In how many of its tries a bot of that level makes the move. */
static int times_found(taas_level level, const taas_view *view, taas_move move)
{
    int found = 0;
    for (uint64_t seed = 0; seed < TRIES; seed++)
        found += taas_move_equal(move_of((taas_bot){.level = level, .seed = seed}, view), move);
    return found;
}

/* Easy if the medium bot's rules of thumb find it, and tricky if they leave it to luck. Otherwise
 * it goes by how many moves it hides among or, as a whole turn always hides among many, by how far
 * it is from medium's. */
static puzzle_level level_of(const taas_view *view, taas_move best)
{
    enum { FEW = 4 };
    const taas_move usual = move_of((taas_bot){.level = TAAS_MEDIUM}, view);
    const int found = times_found(TAAS_MEDIUM, view, best);
    if (found)
        return found == TRIES ? PUZZLE_EASY : PUZZLE_TRICKY;
    if (verdict_is_of_turns(view->open.game))
        return taas_count(best.cards & ~usual.cards) == 1 ? PUZZLE_TRICKY : PUZZLE_HARD;
    return count_choices(view) <= FEW ? PUZZLE_TRICKY : PUZZLE_HARD;
}

/* The whole turn that the screen's Auto would make. */
static void find_usual_turn(const taas_view *view, taas_move turn[2])
{
    taas_move legal[TAAS_MAX_MOVES];
    taas_cards parts[TURN_PARTS];
    taas_legal(view, legal);
    game_coach_of(view->open.game)->split(&view->open.rules, taas_view_hand(view), parts);
    for (int i = 0; i < 2; i++)
        turn[i] = (taas_move){.verb = legal[0].verb, .cards = parts[i]};
}

/* A turn of the same shape, made of the cards as they lie in the hand. */
static void deal_out_in_order(const taas_view *view, taas_move turn[2])
{
    taas_card sorted[TAAS_DECK_SIZE];
    const taas_card *next = sorted;
    taas_cards_sort(taas_view_hand(view), view->open.game->card_order, sorted);
    for (int i = 0; i < 2; i++) {
        const int count = taas_count(turn[i].cards);
        for (turn[i].cards = 0; taas_count(turn[i].cards) < count;)
            turn[i].cards |= taas_only(*next++);
    }
}

/* An arrangement is no puzzle if one that comes without thought is nearly as good. */
static bool needs_thought(const table *position, uint32_t playouts, uint64_t seed)
{
    if (!verdict_is_of_turns(position->setup.game))
        return true;
    const taas_bot bot = searcher(playouts, seed);
    taas_view view;
    taas_move turn[2];
    look(position, &view);
    find_usual_turn(&view, turn);
    const verdict usual = verdict_of_turn(&bot, &view, turn[0], turn[1]);
    if (grade_of(&usual) < GRADE_MISTAKE)
        return false;
    deal_out_in_order(&view, turn);
    const verdict untouched = verdict_of_turn(&bot, &view, turn[0], turn[1]);
    return grade_of(&untouched) >= GRADE_MISTAKE;
}

void puzzle_pose(puzzle *self, const table *recorded, int step)
{
    const match_step *steps = recorded->match.steps;
    match *posed = &self->position.match;
    taas_error error;
    table_rewind(&self->position, recorded, step);
    if (!taas_is_to_move(&posed->state.open, steps[step].seat))
        return;
    for (int later = step + 1;
         later < recorded->match.step_count && posed->state.open.turn < steps[step].seat; later++)
        if (steps[later].seat < steps[step].seat)
            match_replay(posed, &steps[later], &error);
}

bool puzzle_solve(puzzle *self, uint32_t playouts)
{
    taas_view view;
    look(&self->position, &view);
    const verdict first = search_view(&view, playouts, FIRST_SEED);
    if (!is_clear(&first))
        return false;
    self->answer = search_view(&view, playouts, SECOND_SEED);
    self->level = level_of(&view, self->answer.best);
    return is_clear(&self->answer) && taas_move_equal(first.best, self->answer.best) &&
           needs_thought(&self->position, playouts, SECOND_SEED);
}

/* Many turns come to nearly the same, and none is refused for a gap that may be noise. */
static bool accepts_turn(const puzzle *self, taas_move tried, taas_move then, uint32_t playouts,
                         verdict *found)
{
    taas_view view;
    look(&self->position, &view);
    const taas_bot bot = searcher(playouts, SECOND_SEED);
    *found = verdict_of_turn(&bot, &view, tried, then);
    return grade_of(found) < GRADE_SLIP;
}

bool puzzle_accepts(const puzzle *self, taas_move tried, taas_move then, uint32_t playouts,
                    verdict *found)
{
    if (verdict_is_of_turns(self->position.setup.game))
        return accepts_turn(self, tried, then, playouts, found);
    *found = self->answer;
    if (taas_move_equal(tried, found->best) || taas_move_equal(tried, found->other))
        return taas_move_equal(tried, found->best);
    /* The search takes cards that touch for one move, and names the one that it is asked about. */
    taas_view view;
    look(&self->position, &view);
    const taas_bot bot = searcher(playouts, SECOND_SEED);
    const verdict asked = verdict_of(&bot, &view, &tried);
    found->chance = asked.chance;
    found->other = tried;
    found->other_chance = asked.other_chance;
    found->noise = asked.noise;
    return lead_of(found) < least_lead / 4;
}

/* A whole match among medium bots, so that positions come with scores and a past. */
static void play_match(table *played, const puzzle_order *order, taas_rng *rng)
{
    enum { MOST_PLAYERS = 4, MOST_DEALS = 12 };
    const int fewest = order->game->min_players;
    table_setup setup;
    taas_error error;
    setup_default(&setup, order->game, SETUP_NAMELESS);
    setup.rules = order->rules;
    setup_resize(&setup, fewest + taas_rng_below(rng, MOST_PLAYERS - fewest + 1), &error);
    setup_invite_bots(&setup, (uint32_t)taas_rng_next(rng));
    table_close(played);
    bool goes_on = table_open(played, &setup, (taas_rng){.state = taas_rng_next(rng)}, &error);
    const taas_public *open = &played->match.state.open;
    while (goes_on && open->status != TAAS_MATCH_OVER) {
        if (open->status == TAAS_DEAL_OVER) {
            goes_on = open->deals < MOST_DEALS && match_deal(&played->match, &error);
            continue;
        }
        const bool lapses = open->turn == 0 && game_coach_of(order->game)->is_mostly_luck;
        const taas_bot bot = {.level = lapses ? TAAS_EASY : TAAS_MEDIUM,
                              .seed = taas_rng_next(rng)};
        taas_view view;
        taas_move move;
        look(played, &view);
        goes_on = taas_bot_choose(&bot, &view, &move) &&
                  match_move(&played->match, view.seat, move, &error);
    }
}

/* Sets up one of seat 0's choices, late in a deal and mostly late in the match: more hangs on
 * those, and they take less searching. */
static bool pick_position(puzzle_hunt *self, taas_rng *rng, taas_view *view)
{
    enum { MOVES_FROM_THE_END = 36 };
    const match *whole = &self->played.match;
    const int one = taas_rng_below(rng, whole->step_count);
    const int another = taas_rng_below(rng, whole->step_count);
    int end = one > another ? one : another;
    while (end < whole->step_count && !whole->steps[end].is_deal)
        end++;
    int step = end - 1 - taas_rng_below(rng, MOVES_FROM_THE_END);
    while (step > 0 && (whole->steps[step].is_deal || whole->steps[step].seat != 0))
        step--;
    if (step <= 0)
        return false;
    if (verdict_is_of_turns(self->order.game) && !whole->steps[step - 1].is_deal &&
        whole->steps[step - 1].seat == 0)
        step--;
    puzzle_pose(&self->found, &self->played, step);
    look(&self->found.position, view);
    return view->seat == 0 && count_choices(view) > 1;
}

/* A move that the easy bot mostly finds is no puzzle to anyone. The first move of a whole turn
 * may be plain, if the rest is not. */
static bool is_plain_to_see(const taas_view *view, taas_move best)
{
    return !verdict_is_of_turns(view->open.game) && times_found(TAAS_EASY, view, best) > TRIES / 2;
}

/* What a move that names a seat is worth depends on that player's mood. And if it is the second
 * best, the rest may all be one and the same. */
static bool is_fair(const taas_view *view, const verdict *found)
{
    return !names_a_seat(view, found->best) && !names_a_seat(view, found->other);
}

static bool is_wanted(const puzzle_hunt *self, const taas_view *view, taas_move best)
{
    enum { CHOOSY_LOOKS = PUZZLE_MAX_LOOKS * 3 / 4, CHOOSY_SEARCHES = PUZZLE_MAX_SEARCHES / 3 };
    /* Positions with two moves are the commonest by far, and would crowd out the rest. */
    const bool is_varied =
        self->order.level != PUZZLE_EASY || self->order.seed % 2 || count_choices(view) > 2;
    /* Failing the level that was asked for, any will do, and in the end even a plain move. */
    const bool takes_any_level = self->looks > CHOOSY_LOOKS || self->searches > CHOOSY_SEARCHES;
    if (self->looks > (CHOOSY_LOOKS + PUZZLE_MAX_LOOKS) / 2 || self->searches > 2 * CHOOSY_SEARCHES)
        return true;
    const puzzle_level level = level_of(view, best);
    const bool takes_tricky =
        self->order.level == PUZZLE_HARD && game_coach_of(view->open.game)->is_mostly_luck;
    const bool suits = level == self->order.level || (takes_tricky && level == PUZZLE_TRICKY);
    return (takes_any_level || (is_varied && suits)) && !is_plain_to_see(view, best);
}

/* A hunch and then a small search, which spare the two large ones for most positions. */
static bool is_promising(const puzzle_hunt *self, const taas_view *view)
{
    enum { GLANCE_PLAYOUTS = 128 };
    const taas_move hunch = move_of(searcher(1, GLANCE_SEED), view);
    if (!is_wanted(self, view, hunch))
        return false;
    const verdict glance = search_view(view, GLANCE_PLAYOUTS, GLANCE_SEED);
    return is_fair(view, &glance) && lead_of(&glance) >= least_lead &&
           lead_of(&glance) > 1.5 * glance.noise && is_wanted(self, view, glance.best) &&
           needs_thought(&self->found.position, GLANCE_PLAYOUTS, GLANCE_SEED);
}

bool puzzle_hunt_on(puzzle_hunt *self)
{
    enum { LOOKS_A_MATCH = 24 };
    const puzzle_order *order = &self->order;
    if (self->has_found || self->looks == PUZZLE_MAX_LOOKS || self->searches == PUZZLE_MAX_SEARCHES)
        return false;
    taas_rng rng = taas_rng_stream(&(taas_rng){.state = order->seed}, (uint64_t)self->looks);
    if (self->looks++ % LOOKS_A_MATCH == 0) {
        play_match(&self->played, order, &rng);
        table_close(&self->found.position);
        self->found = (puzzle){0};
    }
    taas_view view;
    if (!pick_position(self, &rng, &view) || !is_promising(self, &view))
        return true;
    self->searches++;
    self->has_found = puzzle_solve(&self->found, order->playouts) &&
                      is_fair(&view, &self->found.answer) &&
                      is_wanted(self, &view, self->found.answer.best);
    return !self->has_found;
}

void puzzle_hunt_free(puzzle_hunt *self)
{
    table_close(&self->played);
    table_close(&self->found.position);
    *self = (puzzle_hunt){0};
}
