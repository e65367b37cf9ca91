#include "soak/routes.h"

#include <signal.h>
#include <sys/socket.h>

#include "soak/monkey.h"
#include "table/json_read.h"

enum { ARGUMENTS = 1024, MOST_ROUTES = 128 };

#define LIMITS "message-rate=100000,idle-seconds=10000000,login-seconds=10000000,room-days=100000"

static caller other;
static terminal *visited;

static bool is_in_arcade(const route *way)
{
    return way->scene >= ROUTE_IN_LOBBY;
}

static bool is_wanted(const route *way)
{
    const char *only = getenv("SOAK_ONLY");
    const char *has_arcade = getenv("ARCADE");
    return (!only || strstr(way->name, only)) &&
           (!is_in_arcade(way) || !has_arcade || strcmp(has_arcade, "0") != 0);
}

/* A report ends the program, and a test may fail on that before it has looked for one. */
static int clear_up(void **fixture)
{
    (void)fixture;
    terminal *left = visited;
    visited = NULL;
    if (left) {
        monkey_assert_no_report(left->output);
        terminal_free(left);
    }
    return 0;
}

int routes_test_each(const route *routes, CMUnitTestFunction test)
{
    static route fixtures[MOST_ROUTES];
    struct CMUnitTest tests[MOST_ROUTES];
    size_t count = 0;
    for (int i = 0; routes[i].name; i++) {
        assert_true(i < MOST_ROUTES);
        fixtures[i] = routes[i];
        if (is_wanted(&routes[i]))
            tests[count++] =
                (struct CMUnitTest){routes[i].name, test, NULL, clear_up, &fixtures[i]};
    }
    return count ? _cmocka_run_group_tests("routes", tests, count, NULL, NULL) : EXIT_FAILURE;
}

bool route_wants_visit(const route *way, int visits, int inputs)
{
    return inputs < plan.size && (way->scene != ROUTE_THINKING || visits == 0);
}

taas_rng route_luck(const route *way)
{
    taas_rng rng = {.state = plan.seed};
    for (const char *letter = way->name; *letter; letter++)
        rng.state = taas_rng_next(&rng) ^ (unsigned char)*letter;
    return rng;
}

/* The screen runs as this user, whom Asha's pass makes Asha for good. */
static void restart_from_sample(void)
{
    caller own;
    arcade_stop();
    file_copy(SAMPLES "arcade-3.db", sandbox_path("arcade/taas/taas.db"));
    arcade_start(LIMITS);
    caller_connect(&own);
    caller_send(&own, "{'type':'hello','version':%d}", WIRE_VERSION);
    caller_send(&own, "{'type':'pass','pass':'YZNF-CZYM-X7JA','link':true}");
    caller_await(&own, "passed");
    caller_close(&own);
}

static void set_arcade(const route *way, char arguments[ARGUMENTS])
{
    const bool is_invited = way->scene >= ROUTE_AT_DOOR;
    arcade.public_url = TAAS_WEB ? "https://cards.example.org/" : NULL;
    arcade_start_afresh(LIMITS);
    if (way->scene == ROUTE_KNOWN)
        restart_from_sample();
    caller_greet(&other, "ravi");
    caller_send(&other, "{'type':'create','game':'%s'}", way->arguments);
    const json_t *room = json_object_get(caller_await(&other, "room"), "room");
    snprintf(arguments, ARGUMENTS, "lobby --socket %s%s%s", sandbox_path("arcade/hall.sock"),
             is_invited ? " " : "", is_invited ? json_read_text(room, "code") : "");
    if (way->scene != ROUTE_LATE)
        return;
    caller_send(&other, "{'type':'start'}");
    caller_await(&other, "sight");
}

static void set_home(const route *way, char arguments[ARGUMENTS])
{
    sandbox_enter();
    words_copy(arguments, ARGUMENTS, way->arguments);
    if (way->scene == ROUTE_WITH_HISTORY)
        file_copy(SAMPLES "database-2.db", sandbox_path("data/taas/taas.db"));
}

/* The hall would drop a player who reads nothing. */
static void skip_others_news(void)
{
    char unread[4096];
    while (recv(other.socket, unread, sizeof unread, MSG_DONTWAIT) > 0)
        continue;
}

static bool shows_after_a_while(terminal *term, const char *text)
{
    skip_others_news();
    caller_send(&other, "{'type':'active'}");
    arcade_advance(30);
    assert_true(terminal_catch_up(term, 0));
    return terminal_shows(term, text);
}

static void scroll_to(terminal *term, const char *text)
{
    while (!terminal_shows(term, text)) {
        terminal_send(term, "\033[B");
        assert_true(terminal_next_frame(term));
    }
}

static void take_step(terminal *term, route_step step, bool is_plain)
{
    if (step.kind == ROUTE_SIT_UNTIL)
        wait_until(shows_after_a_while(term, step.text));
    else if (step.kind == ROUTE_OTHER_SENDS)
        caller_send(&other, "%s", step.text);
    else if (step.kind == ROUTE_SCROLL_TO)
        scroll_to(term, step.text);
    else if (step.kind == ROUTE_TYPE)
        terminal_send(term, step.text);
    else if (step.kind == ROUTE_PLAY_UNTIL)
        terminal_play_until(term, step.text);
    else if (is_plain)
        terminal_wait_for_bytes(term, step.text);
    else
        terminal_wait_for(term, step.text);
    if (step.kind == ROUTE_CLICK)
        terminal_click_on(term, step.text);
}

terminal *route_follow(const route *way, const char *options)
{
    char arguments[ARGUMENTS];
    (is_in_arcade(way) ? set_arcade : set_home)(way, arguments);
    words_append(arguments, sizeof arguments, " %s", options);
    const bool is_plain = strstr(options, "--plain") != NULL;
    terminal *term = visited = terminal_start((terminal_options){0}, words_trim(arguments));
    if (way->scene == ROUTE_INVITED || way->scene == ROUTE_DEALT_IN)
        arcade_keep_name(term);
    if (way->scene == ROUTE_DEALT_IN) {
        caller_await(&other, "room");
        caller_send(&other, "{'type':'set','what':'help','value':true}\n{'type':'start'}");
    }
    for (int i = 0; i < COUNT_OF(way->steps) && way->steps[i].kind != ROUTE_END; i++)
        take_step(term, way->steps[i], is_plain);
    take_step(term, (route_step){ROUTE_SEE, way->landmark}, is_plain);
    term->options.patience_minutes = 5; /* a key may start a whole review */
    return term;
}

void route_stir(const route *way, taas_rng *rng)
{
    const int roll = taas_rng_below(rng, 1000);
    if (!is_in_arcade(way))
        return;
    skip_others_news();
    if (roll < 300)
        arcade_advance(roll < 150 ? 3 : 30);
    else if (roll < 350)
        caller_send(&other, "{'type':'chat','text':'%s'}", monkey_text(rng));
    else if (roll < 380)
        caller_send(&other, "{'type':'react','seat':1,'reaction':%d}", roll % WIRE_REACTIONS);
    else if (roll < 400)
        caller_send(&other, "{'type':'set','what':'players','value':%d}", 2 + roll % 7);
    else if (roll < 410)
        caller_send(&other, "{'type':'leave'}");
    else if (roll < 413)
        caller_send(&other, "{'type':'remove','seat':1}");
    else if (roll < 416)
        arcade_kill_hall();
    else if (roll < 430)
        caller_send(&other, "{'type':'pause','value':%s}", roll % 2 ? "true" : "false");
    else if (roll < 434)
        caller_send(&other, "{'type':'end'}");
    else if (roll < 444)
        caller_send(&other, "{'type':'set','what':'game','value':'%s'}",
                    ANY_OF(rng, taas_games)->name);
    else if (roll < 450)
        caller_send(&other, "{'type':'start'}");
}

void route_finish(const route *way, terminal *term)
{
    const int status = terminal_wait_for_exit(term);
    if (status != 0 && status != 128 + SIGTERM)
        fail_msg("It ended with %d:\n%s", status, term->text);
    clear_up(NULL);
    if (!is_in_arcade(way))
        return;
    caller_close(&other);
    arcade_stop();
}
