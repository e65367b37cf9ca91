/* The room as a state machine: seeded joins, drops, time-outs, pauses, removals and restarts, and
 * then each of its promises by itself. */
#include "arcade/room/chat.h"
#include "arcade/room/holds.h"
#include "arcade/room/members.h"
#include "arcade/room/room_host.h"
#include "arcade/room/room_step.h"
#include "arcade/room/seats.h"
#include "arcade/room/snapshot.h"
#include "support/testing.h"

enum { PEOPLE = 7, TRIALS = 150, COMMANDS = 700, DAY_MS = 24 * 60 * 60 * 1000 };
/* A trial's seed chooses its game. */
enum { DONKEY_SEED = 12, DHUMBAL_SEED, JUTPATTI_SEED, KITTI_SEED = 19 };

static taas_error error;

/* A room, and what a hall would know beside it. */
typedef struct trial {
    room room;
    taas_rng rng;
    int64_t now, alarm;
    room_person people[PEOPLE];
    bool is_in[PEOPLE], was_removed[PEOPLE];
    bool may_lose_match; /* the host has just ended it */
    int last_id;
    table_task task;
    bool is_thinking;
} trial;

static struct {
    int moves, time_outs, removals, restarts, results, evictions, adjournments, pauses, away,
        takeovers;
} reached;

static room_member *member_of(const trial *self, int who)
{
    return room_member_connected(&self->room, self->people[who].id);
}

static void take_evictions(trial *self)
{
    room_changes *changes = &self->room.changes;
    for (int at = 0; at < COUNT_OF(changes->evictions); at++)
        for (int i = 0; i < PEOPLE; i++)
            if (changes->evictions[at].id == self->people[i].id) {
                assert_true(self->is_in[i]);
                self->is_in[i] = false;
                reached.evictions++;
            }
    memset(changes->evictions, 0, sizeof changes->evictions);
}

static void check_members(const trial *self)
{
    const room *it = &self->room;
    taas_seats taken = 0;
    int in = 0;
    for (int i = 0; i < PEOPLE; i++) {
        assert_int_equal(member_of(self, i) != NULL, self->is_in[i]);
        assert_int_equal(room_is_barred(it, &self->people[i]), self->was_removed[i]);
        assert_false(self->is_in[i] && self->was_removed[i]);
        in += self->is_in[i];
    }
    assert_int_equal(room_crowd(it), in);
    ROOM_EACH_MEMBER (each, it) {
        if (each->seat == TAAS_NO_SEAT) {
            assert_false(!it->has_started && it->open && room_is_here(each) && !each->sits_out);
            continue;
        }
        assert_false(taas_seats_have(taken, each->seat));
        taken |= taas_seat_bit(each->seat);
    }
    assert_int_equal(taken, room_people(it));
    assert_int_equal(room_is_here(room_member_numbered(it, it->host)), in > 0);
    if (room_is_attentive(room_member_numbered(it, it->owner)))
        assert_int_equal(it->host, it->owner);
    if (room_attentive(it))
        assert_true(room_is_attentive(room_member_numbered(it, it->host)));
}

static void check_seats(const trial *self)
{
    const room *it = &self->room;
    const table_setup *setup = &it->table.setup;
    assert_in_range(setup->players, setup->game->min_players, setup->game->max_players);
    assert_int_equal(it->open >> setup->players, 0);
    assert_int_equal(room_attentive(it) & it->table.covered, 0);
    assert_int_equal(it->removed & ~it->table.covered, 0);
    assert_int_equal(it->open & room_people(it), 0);
    assert_int_equal(it->has_started ? it->open : it->table.covered, 0);
    assert_false(it->is_adjourned && !room_awaited(it));
    assert_true(setup->timer_seconds || !it->options.is_listed);
    for (int seat = 0; seat < setup->players; seat++)
        for (int other = 0; other < seat; other++)
            assert_string_not_equal(setup->seats[seat].name, setup->seats[other].name);
}

/* A match stands still for good only where those present can see why, and can end that. */
static void check_progress(const trial *self)
{
    const room *it = &self->room;
    const bool may_stand = !room_is_in_play(it) || !room_attentive(it) || it->is_paused ||
                           it->is_adjourned || !it->table.setup.timer_seconds;
    assert_true(self->alarm > self->now);
    if (room_is_running(it) && table_deadline(&it->table, TAAS_NO_SEAT) != TABLE_NEVER)
        assert_true(table_deadline(&it->table, TAAS_NO_SEAT) - self->now <= 120000);
    assert_true(may_stand || self->alarm != TABLE_NEVER || self->is_thinking);
}

/* One turn of a hall's loop. `before` is the snapshot from before the command. */
static void step(trial *self, json_t *before)
{
    room *it = &self->room;
    take_evictions(self);
    const uint64_t position = it->table.position;
    const bool must_wait = room_is_in_play(it) && (!room_present(it) || it->is_paused);
    const bool was_adjourned = it->is_adjourned;
    self->alarm = room_step(it, self->now);
    take_evictions(self);
    table_task *task = room_next_task(it, self->now);
    if (task) {
        assert_false(room_awaited(it) || !room_present(it) || it->is_paused);
        for (int seat = 0; seat < TAAS_MAX_SEATS; seat++)
            assert_true(seat == task->view.seat || !task->view.hands[seat]);
        self->task = *task;
        self->is_thinking = true;
        free(task);
    }
    assert_true(!must_wait || it->table.position == position || !it->is_paused);
    assert_true(it->changes.table || it->changes.replaced || it->table.position == position);
    json_t *after = snapshot_write(it);
    assert_true(it->changes.details || it->changes.table || it->changes.chat ||
                json_equal(before, after));
    json_decref(before);
    json_decref(after);
    /* Nothing but the host's word takes a match off the table before it is over. */
    if (it->changes.replaced && !self->may_lose_match) {
        assert_int_equal(it->changes.replaced->table.match.state.open.status, TAAS_MATCH_OVER);
        reached.results++;
    }
    assert_false(it->why_closed && (it->kind == ROOM_LASTING || room_is_in_play(it)));
    self->may_lose_match = false;
    reached.time_outs += it->changes.timed_out != 0;
    reached.adjournments += it->is_adjourned && !was_adjourned;
    reached.away += room_present(it) != room_attentive(it);
    reached.takeovers += it->latecomers != 0;
    room_clear_changes(it);
    if (!it->why_closed) {
        check_members(self);
        check_seats(self);
        check_progress(self);
    }
}

static void settle(trial *self)
{
    step(self, snapshot_write(&self->room));
}

static bool come(trial *self, int who)
{
    room_person *person = &self->people[who];
    if (!room_admits(&self->room, person, &error))
        return false;
    const int old_id = person->id;
    person->id = ++self->last_id;
    room_enter(&self->room, person, false, self->now);
    if (self->is_in[who])
        assert_int_equal(self->room.changes.evictions[0].id, old_id);
    self->is_in[who] = true;
    return true;
}

static void go(trial *self, int who, room_exit way)
{
    if (self->is_in[who])
        room_leave(&self->room, member_of(self, who), way, self->now);
    self->is_in[who] = false;
}

static bool remove_someone(trial *self, int who)
{
    if (!room_remove(&self->room, room_member_like(&self->room, self->people[who].identity),
                     self->now, &error))
        return false;
    self->was_removed[who] = true;
    reached.removals++;
    return true;
}

static bool switch_options(trial *self)
{
    room_options options = self->room.options;
    options.waits_for_dropped = !options.waits_for_dropped;
    options.allows_help = taas_rng_percent(&self->rng, 50);
    options.is_listed = taas_rng_percent(&self->rng, 30);
    options.is_locked = taas_rng_percent(&self->rng, 10);
    return room_set_options(&self->room, options, &error);
}

static bool act_as_host(trial *self, int who)
{
    static const char *const kinds[] = {"open", "easy", "medium", "nonsense"};
    room *it = &self->room;
    const int seat = taas_rng_below(&self->rng, TAAS_MAX_SEATS + 1);
    switch (room_crowd(it) ? taas_rng_below(&self->rng, 11) : -1) {
    case 0:
        return room_set_players(it, seat, &error);
    case 1:
        return room_set_seat(it, seat, kinds[taas_rng_below(&self->rng, COUNT_OF(kinds))], &error);
    case 2:
    case 3:
        return room_begin(it, self->now, &error);
    case 4:
        return taas_rng_percent(&self->rng, 30) && remove_someone(self, who);
    case 5:
        return switch_options(self);
    case 6:
        return room_set_game(it, taas_games[seat % TAAS_GAME_COUNT]->name, &error);
    case 7:
        return room_set_timer(it, setup_timer_names[seat % SETUP_TIMERS], self->now, &error);
    case 8:
        return self->is_in[who] && room_place(it, member_of(self, who), seat, &error);
    case 9:
        self->may_lose_match = seat == 0 && room_end_match(it, self->now, &error);
        return self->may_lose_match;
    default:
        return false;
    }
}

static bool act_as_member(trial *self, room_member *member)
{
    room *it = &self->room;
    const int seat = taas_rng_below(&self->rng, TAAS_MAX_SEATS + 1) - 1;
    switch (member ? taas_rng_below(&self->rng, 7) : -1) {
    case 0:
        reached.pauses += it->is_paused;
        return (it->is_paused || seat < 1) &&
               room_pause(it, member, !it->is_paused, self->now, &error);
    case 1:
        return room_cover(it, member, seat, self->now, &error);
    case 2:
        return room_claim(it, member, seat, &error);
    case 3:
        room_sit_out(it, member, seat < 1, self->now);
        return true;
    case 4:
        room_rename(it, member, seat % 2 ? setup_bot_names[seat + 1] : "Asha");
        return true;
    case 5:
        room_wake(it, member, self->now);
        return true;
    case 6:
        return room_put_result_away(it, self->now, &error);
    default:
        return false;
    }
}

static bool play(trial *self, int who)
{
    room *it = &self->room;
    room_member *mover = self->is_in[who] ? member_of(self, who) : NULL;
    if (!it->has_started)
        mover = NULL;
    else if (!mover || !taas_is_to_move(room_public(it), mover->seat))
        mover = room_member_at(it, room_public(it)->turn);
    if (!room_is_attentive(mover))
        return self->is_in[who] && room_ready(it, member_of(self, who), &error);
    taas_view view;
    taas_move moves[TAAS_MAX_MOVES];
    match_view(&it->table.match, mover->seat, &view);
    const taas_move move = moves[taas_rng_below(&self->rng, taas_legal(&view, moves))];
    const bool was_made = room_move(it, mover, move, it->table.match.step_count, self->now, &error);
    assert_int_equal(was_made, !room_awaited(it) && !it->is_paused ? true : was_made);
    reached.moves += was_made;
    return was_made;
}

static void finish_thinking(trial *self)
{
    table_task_run(&self->task);
    table_finish_task(&self->room.table, &self->task);
    self->is_thinking = false;
}

/* Only the snapshot and the match's steps get through, and the next hall's clock is another. */
static void restart(trial *self)
{
    json_t *stored = snapshot_write(&self->room);
    table replayed = {0};
    room restored;
    if (self->room.has_started)
        table_rewind(&replayed, &self->room.table, self->room.table.match.step_count);
    replayed.match.rng = self->room.table.match.rng;
    self->now = 1000;
    assert_true(snapshot_read(&restored, stored, self->room.has_started ? &replayed : NULL,
                              self->room.rng, self->now, &error));
    assert_memory_equal(restored.table.match.state.hands, self->room.table.match.state.hands,
                        sizeof restored.table.match.state.hands);
    room_free(&self->room);
    self->room = restored;
    memset(self->is_in, 0, sizeof self->is_in);
    self->is_thinking = false;

    json_t *again = snapshot_write(&self->room);
    json_object_set_new(json_object_get(stored, "room"), "present", json_array());
    json_object_set_new(json_object_get(stored, "room"), "host", json_integer(TAAS_NO_SEAT));
    assert_true(json_equal(stored, again));
    json_decref(stored);
    json_decref(again);
    self->room.changes.details = true;
    reached.restarts++;
}

/* Returns false for a command that was refused. */
static bool give_command(trial *self)
{
    const int who = taas_rng_below(&self->rng, PEOPLE);
    const int kind = taas_rng_below(&self->rng, 200);
    if (kind < 10 || (kind < 60 && room_awaited(&self->room)))
        return come(self, who);
    if (kind < 14)
        go(self, who, kind % 2 ? ROOM_LEFT : ROOM_DROPPED);
    else if (kind < 28)
        return act_as_host(self, who);
    else if (kind < 29)
        restart(self);
    else if (kind < 50)
        return act_as_member(self, member_of(self, who));
    else if (kind < 140)
        return play(self, who);
    else if (self->is_thinking)
        finish_thinking(self);
    else if (self->alarm != TABLE_NEVER)
        self->now = self->alarm;
    return true;
}

static void begin_trial(trial *self, int seed)
{
    static const char *const short_rules[TAAS_GAME_COUNT] = {"aces=1", "target=50", "target=1",
                                                             "target=3"};
    table_setup setup;
    *self = (trial){.rng.state = (uint64_t)seed, .now = 1000};
    setup_default(&setup, taas_games[seed % TAAS_GAME_COUNT], SETUP_NAMELESS);
    setup_seat_bot(&setup, 0, TAAS_MEDIUM);
    setup.timer_seconds = 30;
    room_init(&self->room, "BCDFG", &setup, (taas_rng){.state = (uint64_t)seed});
    assert_true(room_set_rules(&self->room, short_rules[seed % TAAS_GAME_COUNT], &error));
    for (int i = 0; i < PEOPLE; i++) {
        room_person *person = &self->people[i];
        person->id = ++self->last_id;
        snprintf(person->name, sizeof person->name, "Person %c", 'A' + (i < 4 ? i / 2 * 2 : i));
        snprintf(person->identity, sizeof person->identity, "%s%d", i < 4 ? "key" : "guest:", i);
        words_copy(person->key, sizeof person->key, i < 4 ? person->identity : "");
    }
    come(self, 0);
    if (seed % 5 == 0)
        room_make_quick(&self->room, self->now);
    settle(self);
}

static void begin_match(trial *self, int seed, int people)
{
    begin_trial(self, seed);
    for (int who = 1; who < people; who++)
        come(self, who);
    assert_true(room_begin(&self->room, self->now, &error));
    settle(self);
}

TEST(no_row_of_commands_breaks_stalls_or_loses_a_match)
{
    static trial it;
    for (int seed = 0; seed < TRIALS; seed++) {
        begin_trial(&it, seed);
        for (int i = 0; i < COMMANDS && !it.room.why_closed; i++) {
            json_t *before = snapshot_write(&it.room);
            const uint64_t position = it.room.table.position;
            if (!give_command(&it)) {
                json_t *after = snapshot_write(&it.room);
                assert_true(json_equal(before, after) && position == it.room.table.position);
                json_decref(after);
            }
            step(&it, before);
        }

        /* Once everyone has gone it needs no timer, so it can leave the hall's memory. */
        for (int who = 0; who < PEOPLE; who++)
            go(&it, who, ROOM_DROPPED);
        settle(&it);
        assert_true(it.alarm == TABLE_NEVER);
        room_free(&it.room);
    }
    const int counts[] = {reached.moves,       reached.time_outs, reached.removals,
                          reached.restarts,    reached.results,   reached.evictions,
                          reached.pauses,      reached.away,      reached.takeovers,
                          reached.adjournments};
    for (int i = 0; i < COUNT_OF(counts); i++)
        assert_in_range(counts[i], 5, INT32_MAX);
}

/* Lets the bots think and the clock run, but no further than `ms`. */
static void pass_time(trial *self, int64_t ms)
{
    const int64_t until = self->now + ms;
    for (settle(self); self->is_thinking || self->alarm <= until; settle(self))
        if (self->is_thinking)
            finish_thinking(self);
        else
            self->now = self->alarm;
    self->now = until;
}

/* Everyone who is in plays at once, until the table has that status. */
static void play_until(trial *self, taas_status status)
{
    for (int i = 0; room_public(&self->room)->status != status; i++) {
        play(self, i % PEOPLE);
        pass_time(self, 500);
    }
}

TEST(a_wait_that_runs_out_adjourns_the_match_until_everyone_is_back)
{
    static trial it;
    begin_match(&it, DONKEY_SEED, 3);
    const uint64_t position = it.room.table.position;
    go(&it, 2, ROOM_DROPPED);
    pass_time(&it, ROOM_WAIT_MS - 1);
    assert_false(it.room.is_adjourned);
    assert_false(room_cover(&it.room, member_of(&it, 1), 2, it.now, &error));
    pass_time(&it, DAY_MS);
    assert_true(it.room.is_adjourned);
    restart(&it);
    for (int who = 0; who < 3; who++) {
        assert_true(it.room.is_adjourned);
        assert_true(it.room.table.match.step_count == (int)position);
        come(&it, who);
        settle(&it);
    }
    assert_true(room_is_running(&it.room));

    go(&it, 2, ROOM_LEFT);
    settle(&it);
    assert_true(it.room.is_adjourned);
    assert_true(room_cover(&it.room, member_of(&it, 1), 2, it.now, &error));
    settle(&it);
    assert_true(room_is_running(&it.room));
    room_free(&it.room);
}

TEST(bots_do_not_play_out_a_match_that_everyone_dropped_from)
{
    static trial it;
    begin_match(&it, DHUMBAL_SEED, 2);
    go(&it, 0, ROOM_DROPPED);
    go(&it, 1, ROOM_DROPPED);
    settle(&it);
    come(&it, 1);
    pass_time(&it, DAY_MS);
    assert_true(it.room.is_adjourned);
    assert_int_equal(it.room.table.match.step_count, 1);
    room_free(&it.room);
}

TEST(two_time_outs_mark_a_player_away_and_a_bot_plays_until_they_wake)
{
    static trial it;
    for (int seed = DONKEY_SEED; seed <= DHUMBAL_SEED; seed++) {
        begin_match(&it, seed, 2);
        room_member *owner = member_of(&it, 0);
        int turns = 0;
        while (!owner->is_away) {
            const bool is_owners = room_public(&it.room)->turn == owner->seat;
            const int64_t left = table_deadline(&it.room.table, TAAS_NO_SEAT) - it.now;
            turns += is_owners;
            if (!is_owners)
                play(&it, 1);
            pass_time(&it, is_owners ? left + 2000 : 100);
        }
        assert_int_equal(turns, 2);
        assert_true(taas_seats_have(it.room.table.covered, owner->seat));
        assert_true(room_is_host(&it.room, member_of(&it, 1)));

        /* With the other gone quiet too, the deal is finished and the match is not. */
        pass_time(&it, DAY_MS);
        const int deals = room_public(&it.room)->deals;
        assert_int_not_equal(room_public(&it.room)->status, TAAS_PLAYING);
        assert_in_range(deals, 1, 2);
        room_wake(&it.room, owner, it.now);
        settle(&it);
        assert_false(taas_seats_have(it.room.table.covered, owner->seat));
        assert_true(room_is_host(&it.room, owner));
        room_free(&it.room);
    }
}

TEST(a_pause_stops_the_clock_and_the_others_can_end_a_long_one)
{
    static trial it;
    begin_match(&it, DONKEY_SEED, 3);
    const int64_t left = table_deadline(&it.room.table, TAAS_NO_SEAT) - it.now;
    assert_true(room_pause(&it.room, member_of(&it, 1), true, it.now, &error));
    assert_false(it.room.is_paused);
    assert_true(room_pause(&it.room, member_of(&it, 0), true, it.now, &error));
    pass_time(&it, DAY_MS);
    assert_int_equal(it.room.table.match.step_count, 1);
    assert_true(room_pause(&it.room, member_of(&it, 0), false, it.now, &error));
    settle(&it);
    assert_true(table_deadline(&it.room.table, TAAS_NO_SEAT) - it.now == left);

    assert_true(room_pause(&it.room, member_of(&it, 0), true, it.now, &error));
    for (int who = 1; who < 3; who++)
        assert_true(room_pause(&it.room, member_of(&it, who), false, it.now, &error));
    pass_time(&it, ROOM_PAUSE_MS - 1);
    assert_true(it.room.is_paused);
    pass_time(&it, 1);
    assert_false(it.room.is_paused);
    room_free(&it.room);
}

TEST(with_the_timer_off_the_others_can_still_move_a_table_on)
{
    static trial it;
    begin_match(&it, DONKEY_SEED, 3);
    assert_true(room_set_timer(&it.room, "off", it.now, &error));
    assert_false(room_set_options(&it.room, (room_options){.is_listed = true}, &error));
    const int seat = room_public(&it.room)->turn;
    const room_member *asker = member_of(&it, seat == 1 ? 2 : 1);
    assert_false(room_cover(&it.room, asker, seat, it.now, &error));
    pass_time(&it, ROOM_DAWDLE_MS);
    assert_int_equal(it.room.table.match.step_count, 1);
    assert_true(room_cover(&it.room, asker, seat, it.now, &error));
    pass_time(&it, 1000);
    assert_int_equal(it.room.table.match.step_count, 2);
    room_free(&it.room);
}

TEST(a_host_who_is_not_looking_does_not_hold_up_the_start)
{
    static trial it;
    begin_trial(&it, DHUMBAL_SEED);
    for (int who = 1; who < 3; who++)
        come(&it, who);
    assert_true(room_ready(&it.room, member_of(&it, 1), &error));
    pass_time(&it, DAY_MS);
    assert_false(it.room.has_started);
    assert_true(room_ready(&it.room, member_of(&it, 2), &error));
    pass_time(&it, 29999);
    assert_false(it.room.has_started);
    pass_time(&it, 1);
    assert_true(it.room.has_started);
    room_free(&it.room);
}

static void check_turns_at_seats(int seed)
{
    static trial it;
    begin_trial(&it, seed);
    const taas_game *game = it.room.table.setup.game;
    for (int who = 1; who < PEOPLE; who++)
        come(&it, who);
    int wins[PEOPLE] = {0};
    for (int played = 0; played < PEOPLE; played++) {
        assert_true(room_begin(&it.room, it.now, &error));
        assert_int_equal(taas_count(room_people(&it.room)), game->max_players);
        play_until(&it, TAAS_MATCH_OVER);
        for (int who = 0; who < PEOPLE; who++)
            wins[who] += taas_seats_have(room_public(&it.room)->winners, member_of(&it, who)->seat);
        assert_true(room_put_result_away(&it.room, it.now, &error));
        settle(&it);
    }
    for (int who = 0; who < PEOPLE; who++) {
        const room_member *member = member_of(&it, who);
        assert_in_range(member->tally.played, game->max_players - 1, game->max_players + 1);
        assert_int_equal(member->tally.first, wins[who]);
    }
    room_free(&it.room);
}

TEST(more_people_than_seats_take_turns)
{
    check_turns_at_seats(DHUMBAL_SEED);
    check_turns_at_seats(JUTPATTI_SEED);
    check_turns_at_seats(KITTI_SEED);
}

TEST(a_change_of_game_seats_as_many_as_the_game_can_take)
{
    static trial it;
    begin_trial(&it, DONKEY_SEED);
    for (int who = 1; who < PEOPLE; who++)
        come(&it, who);
    for (int i = 0; i < TAAS_GAME_COUNT * TAAS_GAME_COUNT * 2; i++) {
        const taas_game *game =
            taas_games[(i % 2 ? i / 2 : i / 2 / TAAS_GAME_COUNT) % TAAS_GAME_COUNT];
        assert_true(room_set_game(&it.room, game->name, &error));
        settle(&it);
        assert_int_equal(taas_count(room_people(&it.room)),
                         game->max_players < PEOPLE ? game->max_players : PEOPLE);
    }
    room_free(&it.room);
}

TEST(a_number_of_players_that_the_host_has_set_is_kept)
{
    static trial it;
    begin_trial(&it, DHUMBAL_SEED);
    assert_true(room_set_players(&it.room, 2, &error));
    for (int who = 1; who < 3; who++)
        come(&it, who);
    assert_int_equal(member_of(&it, 2)->seat, TAAS_NO_SEAT);
    assert_true(room_set_players(&it.room, 3, &error));
    assert_int_equal(member_of(&it, 2)->seat, 2);
    room_free(&it.room);
}

TEST(a_latecomer_takes_a_bots_seat_at_the_next_deal_and_no_sooner)
{
    static trial it;
    begin_trial(&it, DHUMBAL_SEED);
    assert_true(room_set_rules(&it.room, "target=200", &error));
    assert_true(room_begin(&it.room, it.now, &error));
    come(&it, 4);
    room_member *late = member_of(&it, 4);
    assert_false(room_claim(&it.room, late, 0, &error));
    assert_true(room_claim(&it.room, late, 1, &error));
    play_until(&it, TAAS_DEAL_OVER);
    assert_int_equal(late->seat, TAAS_NO_SEAT);
    play_until(&it, TAAS_PLAYING);
    assert_int_equal(late->seat, 1);
    assert_string_equal(it.room.table.setup.seats[1].name, late->person.name);
    assert_int_equal(room_lineup_of(&it.room).latecomers, taas_seat_bit(1));

    /* A seat that a bot only minds must first be freed by the host. */
    go(&it, 4, ROOM_DROPPED);
    come(&it, 5);
    assert_false(room_claim(&it.room, member_of(&it, 5), 1, &error));
    assert_true(room_free_seat(&it.room, 1, it.now, &error));
    assert_true(room_claim(&it.room, member_of(&it, 5), 1, &error));
    assert_true(come(&it, 4));
    room_free(&it.room);
}

TEST(a_name_brings_back_a_guests_tally_but_never_a_seat_or_the_room)
{
    static trial it;
    begin_trial(&it, DONKEY_SEED);
    come(&it, 4);
    member_of(&it, 4)->tally.played = 3;
    go(&it, 4, ROOM_LEFT);
    go(&it, 0, ROOM_LEFT);
    words_copy(it.people[5].name, SETUP_NAME_SIZE, "PERSON E");
    words_copy(it.people[6].name, SETUP_NAME_SIZE, it.people[0].name);
    come(&it, 5);
    come(&it, 6);
    assert_int_equal(member_of(&it, 5)->tally.played, 3);
    assert_string_equal(member_of(&it, 6)->person.name, "Person A 2");
    come(&it, 0);
    assert_true(room_is_host(&it.room, member_of(&it, 0)));

    assert_true(room_begin(&it.room, it.now, &error));
    const int seat = member_of(&it, 5)->seat;
    go(&it, 5, ROOM_DROPPED);
    come(&it, 4);
    assert_int_equal(member_of(&it, 4)->seat, TAAS_NO_SEAT);
    assert_false(room_vouch(&it.room, member_of(&it, 4), member_of(&it, 6)->seat, it.now, &error));
    assert_true(room_vouch(&it.room, member_of(&it, 4), seat, it.now, &error));
    settle(&it);
    assert_int_equal(member_of(&it, 4)->seat, seat);
    assert_true(room_is_running(&it.room));

    /* If the host was wrong, the seat's own player takes it back, and with a new PIN. */
    const room_member vouched = *member_of(&it, 4);
    come(&it, 5);
    settle(&it);
    come(&it, 4);
    assert_int_equal(member_of(&it, 5)->seat, seat);
    assert_string_not_equal(member_of(&it, 5)->pin, vouched.pin);
    assert_int_equal(member_of(&it, 4)->seat, TAAS_NO_SEAT);

    go(&it, 5, ROOM_DROPPED);
    assert_true(room_set_options(&it.room, (room_options){.is_listed = true}, &error));
    assert_true(room_set_options(&it.room, (room_options){0}, &error));
    assert_false(room_vouch(&it.room, member_of(&it, 4), seat, it.now, &error));
    room_free(&it.room);
}

TEST(whoever_finds_a_room_empty_cannot_spoil_it)
{
    static trial it;
    begin_match(&it, DONKEY_SEED, 3);
    for (int who = 0; who < 3; who++)
        go(&it, who, ROOM_LEFT);
    come(&it, 4);
    settle(&it);
    assert_true(room_is_host(&it.room, member_of(&it, 4)));
    assert_false(room_end_match(&it.room, it.now, &error) || room_clear_tally(&it.room, &error) ||
                 room_set_code(&it.room, "ZZZZZ", &error) || remove_someone(&it, 1));
    room_erase(&it.room, it.people[0].identity, it.now);
    assert_true(room_end_match(&it.room, it.now, &error));
    room_free(&it.room);
}

TEST(a_host_cannot_stall_strangers_with_pauses_or_the_timer)
{
    static trial it;
    begin_match(&it, DONKEY_SEED, 3);
    assert_true(room_set_options(&it.room, (room_options){.is_listed = true}, &error));
    const int64_t deadline = table_deadline(&it.room.table, TAAS_NO_SEAT);
    pass_time(&it, 10000);
    assert_true(room_set_timer(&it.room, "60", it.now, &error));
    assert_true(table_deadline(&it.room.table, TAAS_NO_SEAT) == deadline);
    assert_true(room_pause(&it.room, member_of(&it, 0), true, it.now, &error));
    pass_time(&it, ROOM_PAUSE_MS);
    assert_false(it.room.is_paused ||
                 room_pause(&it.room, member_of(&it, 0), true, it.now, &error));
    room_free(&it.room);
}

TEST(two_members_who_are_one_player_keep_both_tallies_and_the_seat)
{
    static trial it;
    begin_trial(&it, DONKEY_SEED);
    come(&it, 4);
    member_of(&it, 4)->tally.played = 2;
    go(&it, 4, ROOM_LEFT);
    come(&it, 5);
    member_of(&it, 5)->tally.played = 1;
    assert_true(room_begin(&it.room, it.now, &error));
    go(&it, 5, ROOM_LEFT);
    room_merge(&it.room, it.people[5].identity, it.people[4].identity, it.now);
    come(&it, 4);
    settle(&it);
    assert_int_equal(member_of(&it, 4)->tally.played, 3);
    assert_true(room_is_running(&it.room));
    room_free(&it.room);
}

/* Every legal move of every seat, at each step of some deals. */
static void check_old_steps(trial *self, taas_cards *verbs_seen)
{
    room *it = &self->room;
    const int step_count = it->table.match.step_count;
    for (int seat = 0; seat < it->table.setup.players; seat++) {
        taas_view view;
        taas_move moves[TAAS_MAX_MOVES];
        match_view(&it->table.match, seat, &view);
        for (int i = taas_legal(&view, moves) - 1; i >= 0; i--) {
            const taas_verb *verb = &view.open.game->verbs[moves[i].verb];
            const int old = verb->out_of_turn ? it->table.match.deal_step : step_count - 1;
            assert_true(seat == view.open.turn || verb->out_of_turn);
            assert_false(room_move(it, room_member_at(it, seat), moves[i], old, self->now, &error));
            assert_false(room_move(it, room_member_at(it, seat), moves[i], step_count + 1,
                                   self->now, &error));
            assert_contains(error.text, "too late");
            *verbs_seen |= verb->voluntary || !moves[i].cards ? 1U << moves[i].verb : 0;
        }
    }
}

TEST(a_move_that_names_another_step_is_refused)
{
    static trial it;
    for (int seed = DONKEY_SEED; seed <= JUTPATTI_SEED; seed++) {
        taas_cards verbs_seen = 0;
        begin_match(&it, seed, 4);
        for (int i = 0; i < COMMANDS; i++) {
            settle(&it);
            check_old_steps(&it, &verbs_seen);
            play(&it, i % 4);
        }
        assert_int_not_equal(verbs_seen, 0);
        room_free(&it.room);
    }
}

TEST(a_declaration_may_cross_with_another_seats_move)
{
    static trial it;
    const taas_move declare = {.verb = TAAS_DONKEY_DECLARE};
    begin_match(&it, DONKEY_SEED, 4);
    const taas_public *open = room_public(&it.room);
    while (taas_donkey.refusal(open, 0, 0, declare) || open->turn != 0) {
        settle(&it);
        play(&it, taas_rng_below(&it.rng, 4));
    }
    assert_true(room_move(&it.room, room_member_at(&it.room, 0), declare,
                          it.room.table.match.step_count - 1, it.now, &error));
    room_free(&it.room);
}

static int sets_laid(const trial *self, int who)
{
    return room_public(&self->room)->board.kitti.laid[member_of(self, who)->seat];
}

static bool lay_set(trial *self, int who, int step)
{
    taas_view view;
    taas_move moves[TAAS_MAX_MOVES];
    match_view(&self->room.table.match, member_of(self, who)->seat, &view);
    assert_true(taas_legal(&view, moves) > 0);
    return room_move(&self->room, member_of(self, who), moves[0], step, self->now, &error);
}

TEST(a_set_may_cross_with_other_seats_sets_but_not_with_its_own_or_a_deal)
{
    static trial it;
    begin_match(&it, KITTI_SEED, 3);
    for (int who = 2; who >= 0; who--)
        assert_true(lay_set(&it, who, 1));
    assert_false(lay_set(&it, 2, 1));
    assert_contains(error.text, "too late");
    assert_false(lay_set(&it, 2, 5));
    assert_true(lay_set(&it, 2, 2));
    play_until(&it, TAAS_DEAL_OVER);
    const int last_step = it.room.table.match.step_count;
    /* The score sheet has a whole turn's time after the shows. */
    pass_time(&it, 41000);
    assert_int_equal(room_public(&it.room)->deals, 1);
    pass_time(&it, 5000);
    assert_int_equal(room_public(&it.room)->deals, 2);
    assert_false(lay_set(&it, 0, last_step));
    assert_true(lay_set(&it, 0, last_step + 1));
    room_free(&it.room);
}

TEST(an_arrangement_that_times_out_counts_once_and_only_against_the_slow)
{
    static trial it;
    begin_match(&it, KITTI_SEED, 3);
    for (int deal = 1; deal <= 2; deal++) {
        play(&it, 0);
        play(&it, 0);
        play(&it, 1);
        pass_time(&it, table_deadline(&it.room.table, TAAS_NO_SEAT) - it.now - 1);
        assert_int_equal(sets_laid(&it, 1), 1);
        assert_int_equal(sets_laid(&it, 2), 0);
        pass_time(&it, 5000);
        assert_int_not_equal(room_public(&it.room)->status, TAAS_PLAYING);
        assert_int_equal(member_of(&it, 0)->time_outs, 0);
        assert_int_equal(member_of(&it, 1)->time_outs, 1);
        assert_int_equal(member_of(&it, 2)->time_outs, deal);
        assert_int_equal(member_of(&it, 2)->is_away, deal == 2);
        pass_time(&it, 46000);
    }
    room_free(&it.room);
}

TEST(half_an_arrangement_outlasts_a_pause_and_a_restart)
{
    static trial it;
    begin_match(&it, KITTI_SEED, 2);
    assert_true(lay_set(&it, 1, 1));
    const taas_cards first = it.room.table.match.state.piles[1][0];
    assert_true(room_pause(&it.room, member_of(&it, 0), true, it.now, &error));
    pass_time(&it, DAY_MS);
    assert_true(room_pause(&it.room, member_of(&it, 0), false, it.now, &error));
    settle(&it);
    for (int seat = 0; seat < 2; seat++)
        assert_int_equal(table_deadline(&it.room.table, seat) - it.now, 30000);

    restart(&it);
    for (int who = 0; who < 2; who++) {
        come(&it, who);
        pass_time(&it, 5000);
    }
    assert_int_equal(sets_laid(&it, 0), 0);
    assert_int_equal(it.room.table.match.state.piles[1][0], first);
    assert_true(lay_set(&it, 1, 2));
    assert_int_equal(sets_laid(&it, 1), TAAS_KITTI_SETS);
    room_free(&it.room);
}

TEST(a_bot_arranges_for_whoever_drops_or_dawdles_and_for_nobody_else)
{
    static trial it;
    begin_match(&it, KITTI_SEED, 4);
    assert_true(room_set_timer(&it.room, "off", it.now, &error));
    go(&it, 3, ROOM_DROPPED);
    pass_time(&it, ROOM_DAWDLE_MS - 1);
    play(&it, 1);
    play(&it, 1);
    assert_false(room_cover(&it.room, member_of(&it, 1), 2, it.now, &error));
    assert_false(room_cover(&it.room, member_of(&it, 0), 1, it.now, &error));
    pass_time(&it, 1);
    assert_true(room_cover(&it.room, member_of(&it, 1), 2, it.now, &error));
    pass_time(&it, DAY_MS);
    assert_int_equal(sets_laid(&it, 0), 0);
    play(&it, 0);
    play(&it, 0);
    pass_time(&it, 5000);
    assert_int_not_equal(room_public(&it.room)->status, TAAS_PLAYING);
    room_free(&it.room);
}

/* Every third card, which is no bot's way. */
static table_draft draft_for(const trial *self, int who)
{
    const taas_cards hand = self->room.table.match.state.hands[member_of(self, who)->seat];
    table_draft draft = {.count = DRAFT_MOVES};
    for (int place = 0; place < TAAS_KITTI_HAND; place++)
        if (place % TAAS_KITTI_SETS < DRAFT_MOVES)
            draft.moves[place % TAAS_KITTI_SETS].cards |= taas_only(taas_nth(hand, place));
    return draft;
}

static bool send_draft(trial *self, int who, table_draft draft)
{
    return room_draft(&self->room, member_of(self, who), &draft, self->room.table.match.step_count,
                      &error);
}

static int drafted_sets_laid(const trial *self, int seat, table_draft draft)
{
    int found = 0;
    for (int pile = 0; pile < TAAS_KITTI_SETS; pile++)
        for (int i = 0; i < draft.count; i++)
            found += self->room.table.match.state.piles[seat][pile] == draft.moves[i].cards;
    return found;
}

TEST(a_draft_is_laid_when_time_runs_out_and_its_maker_is_never_away)
{
    static trial it;
    begin_match(&it, KITTI_SEED, 2);
    for (int deal = 1; deal <= 2; deal++) {
        const table_draft draft = draft_for(&it, 1);
        assert_int_equal(it.room.table.drafts[1].count, 0);
        assert_true(send_draft(&it, 1, draft));
        assert_false(it.room.changes.table || it.room.changes.details);
        play(&it, 0);
        play(&it, 0);
        pass_time(&it, 35000);
        assert_int_equal(drafted_sets_laid(&it, 1, draft), DRAFT_MOVES);
        assert_int_equal(member_of(&it, 1)->time_outs, 0);
        pass_time(&it, 46000);
    }
    room_free(&it.room);
}

TEST(a_draft_outlasts_a_drop_and_the_laying_of_its_last_set)
{
    static trial it;
    begin_match(&it, KITTI_SEED, 2);
    const table_draft draft = draft_for(&it, 1);
    const taas_move last = {.cards = it.room.table.match.state.hands[1] &
                                     ~(draft.moves[0].cards | draft.moves[1].cards)};
    assert_true(send_draft(&it, 1, draft));
    assert_true(room_move(&it.room, member_of(&it, 1), last, 1, it.now, &error));
    go(&it, 1, ROOM_DROPPED);
    pass_time(&it, 35000);
    assert_int_equal(drafted_sets_laid(&it, 1, draft), DRAFT_MOVES);
    room_free(&it.room);
}

TEST(a_bad_draft_is_refused_and_a_late_one_is_dropped)
{
    static trial it;
    begin_match(&it, KITTI_SEED, 2);
    const table_draft draft = draft_for(&it, 1);
    assert_false(send_draft(&it, 0, draft));
    assert_contains(error.text, "do not hold");
    assert_false(send_draft(&it, 1, (table_draft){{draft.moves[0], draft.moves[0]}, 2}));
    assert_true(room_move(&it.room, member_of(&it, 1), draft.moves[0], 1, it.now, &error));
    assert_true(room_draft(&it.room, member_of(&it, 1), &draft, 1, &error));
    assert_int_equal(it.room.table.drafts[0].count + it.room.table.drafts[1].count, 0);
    room_free(&it.room);

    begin_match(&it, DONKEY_SEED, 2);
    assert_false(send_draft(&it, 0, (table_draft){0}));
    assert_contains(error.text, "nothing to arrange");
    room_free(&it.room);
}

TEST(whoever_is_back_while_others_arrange_keeps_the_hand)
{
    static trial it;
    begin_match(&it, KITTI_SEED, 2);
    go(&it, 1, ROOM_DROPPED);
    play_until(&it, TAAS_DEAL_OVER);
    assert_true(room_ready(&it.room, member_of(&it, 0), &error));
    pass_time(&it, 25000);
    assert_int_equal(room_public(&it.room)->deals, 2);
    come(&it, 1);
    pass_time(&it, 10000);
    assert_int_equal(sets_laid(&it, 0), TAAS_KITTI_SETS);
    assert_int_equal(sets_laid(&it, 1), 0);
    room_free(&it.room);
}

TEST(neither_a_time_out_nor_being_away_lasts_into_the_next_match)
{
    static trial it;
    begin_match(&it, KITTI_SEED, 2);
    for (int round = 0; round < 2; round++) {
        pass_time(&it, 35000);
        assert_int_equal(member_of(&it, 1)->time_outs, 1);
        assert_false(member_of(&it, 1)->is_away);
        room_note_time_out(&it.room, member_of(&it, 1), it.now);
        assert_true(room_end_match(&it.room, it.now, &error));
        it.may_lose_match = true;
        settle(&it);
        assert_true(room_begin(&it.room, it.now, &error));
    }
    room_free(&it.room);
}

static int timer_for(trial *self, const char *game)
{
    restart(self);
    come(self, 0);
    settle(self);
    assert_true(room_set_game(&self->room, game, &error));
    settle(self);
    return self->room.table.setup.timer_seconds;
}

TEST(the_timer_follows_the_game_until_the_host_chooses_one)
{
    static trial it;
    begin_trial(&it, DONKEY_SEED);
    assert_int_equal(timer_for(&it, "kitti"), 60);
    assert_int_equal(timer_for(&it, "dhumbal"), 30);
    assert_true(room_set_timer(&it.room, "30", it.now, &error));
    assert_int_equal(timer_for(&it, "kitti"), 30);
    assert_true(room_set_timer(&it.room, "120", it.now, &error));
    assert_int_equal(timer_for(&it, "donkey"), 120);
    room_free(&it.room);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_row_of_commands_breaks_stalls_or_loses_a_match),
        cmocka_unit_test(a_wait_that_runs_out_adjourns_the_match_until_everyone_is_back),
        cmocka_unit_test(bots_do_not_play_out_a_match_that_everyone_dropped_from),
        cmocka_unit_test(two_time_outs_mark_a_player_away_and_a_bot_plays_until_they_wake),
        cmocka_unit_test(a_pause_stops_the_clock_and_the_others_can_end_a_long_one),
        cmocka_unit_test(with_the_timer_off_the_others_can_still_move_a_table_on),
        cmocka_unit_test(a_host_who_is_not_looking_does_not_hold_up_the_start),
        cmocka_unit_test(more_people_than_seats_take_turns),
        cmocka_unit_test(a_change_of_game_seats_as_many_as_the_game_can_take),
        cmocka_unit_test(a_number_of_players_that_the_host_has_set_is_kept),
        cmocka_unit_test(a_latecomer_takes_a_bots_seat_at_the_next_deal_and_no_sooner),
        cmocka_unit_test(a_name_brings_back_a_guests_tally_but_never_a_seat_or_the_room),
        cmocka_unit_test(whoever_finds_a_room_empty_cannot_spoil_it),
        cmocka_unit_test(a_host_cannot_stall_strangers_with_pauses_or_the_timer),
        cmocka_unit_test(two_members_who_are_one_player_keep_both_tallies_and_the_seat),
        cmocka_unit_test(a_move_that_names_another_step_is_refused),
        cmocka_unit_test(a_declaration_may_cross_with_another_seats_move),
        cmocka_unit_test(a_set_may_cross_with_other_seats_sets_but_not_with_its_own_or_a_deal),
        cmocka_unit_test(an_arrangement_that_times_out_counts_once_and_only_against_the_slow),
        cmocka_unit_test(half_an_arrangement_outlasts_a_pause_and_a_restart),
        cmocka_unit_test(a_bot_arranges_for_whoever_drops_or_dawdles_and_for_nobody_else),
        cmocka_unit_test(a_draft_is_laid_when_time_runs_out_and_its_maker_is_never_away),
        cmocka_unit_test(a_draft_outlasts_a_drop_and_the_laying_of_its_last_set),
        cmocka_unit_test(a_bad_draft_is_refused_and_a_late_one_is_dropped),
        cmocka_unit_test(whoever_is_back_while_others_arrange_keeps_the_hand),
        cmocka_unit_test(neither_a_time_out_nor_being_away_lasts_into_the_next_match),
        cmocka_unit_test(the_timer_follows_the_game_until_the_host_chooses_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
