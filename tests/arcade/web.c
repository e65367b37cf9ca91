/* The door for browsers: what it serves, what it relays and what it refuses. */
#include "support/web.h"

#include <glob.h>
#include <signal.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/clock.h"
#include "support/command.h"
#include "support/party.h"
#include "support/usage.h"
#include "table/json_read.h"

#define PAGE_FOLDER "src/arcade/page"
#define BEHIND_PROXY WEB_FLAG " --trust-proxy ::1,127.0.0.1"
#define FROM(addresses) "X-Forwarded-For: " addresses "\r\n"
#define TOO_FAST "Too many keys, too fast."

enum { NORMAL_CLOSE = 1000, PROTOCOL_ERROR = 1002, IDLE_PROCESSES = 3 /* gate, log and hall */ };

static web_client page, other_page;

static void assert_status(const char *answer, const char *status)
{
    if (strncmp(answer, "HTTP/1.1 ", 9) != 0 || strncmp(answer + 9, status, strlen(status)) != 0)
        fail_msg("Instead of %s:\n%s", status, answer);
}

static void assert_refusal(const char *answer, const char *status, const char *words)
{
    assert_status(answer, status);
    assert_contains(answer, "\r\nContent-Type: text/plain; charset=utf-8\r\n");
    assert_contains(answer, words);
}

static const char *body_of(const char *answer)
{
    const char *end = strstr(answer, "\r\n\r\n");
    assert_non_null(end);
    return end ? end + 4 : "";
}

static void assert_sent_away(web_client *client, const char *words)
{
    web_read_to_end(client);
    assert_contains(client->said, words);
    assert_int_equal(client->close_status, NORMAL_CLOSE);
}

/* Without a close frame, so that a page connects again. */
static void assert_dropped(web_client *client)
{
    web_read_to_end(client);
    assert_int_equal(client->close_status, 0);
}

static void wait_for_processes(int more)
{
    wait_until(usage_of(arcade.pid).processes == IDLE_PROCESSES + more);
}

static void ping(web_client *client)
{
    const int before = client->empty_messages;
    web_send_frame(client, WEB_FINAL | WEB_TEXT, "", 0);
    web_read_until(client, client->empty_messages > before);
}

static void assert_misused(const char *flags, const char *words)
{
    const ran result = run_taas("arcade --listen 127.0.0.1:0 %s", flags);
    assert_int_equal(result.status, 2);
    assert_contains(result.err, words);
}

TEST(wrong_flags_are_explained)
{
    assert_misused("--web 127.0.0.1:99999", "--web takes ADDR:PORT");
    assert_misused("--web ''", "--web takes ADDR:PORT");
    assert_misused("--public-url https://cards.test", "--public-url needs --web");
    assert_misused("--public- https://cards.test", "--public-url needs --web");
    assert_misused("--t --pub 'a b'", "--public takes HOST"); /* as before there was a web door */
    assert_misused("--trust-proxy ::1", "--trust-proxy needs --web");
    assert_misused(WEB_FLAG " --public-url cards.test", "starts with http://");
    assert_misused(WEB_FLAG " --public-url http://asha@cards.test", "is not a host's name");
    assert_misused(WEB_FLAG " --public-url http://cards.test:0", "port is from 1");
    assert_misused(WEB_FLAG " --public-url 'http://cards.test/a?b'", "not \"?b\"");
    assert_misused(WEB_FLAG " --public-url http://cards.test/$(printf %0200d 0)", "150 bytes");
    assert_misused(WEB_FLAG " --trust-proxy ::1,proxy", "\"proxy\" is not an address");
    assert_misused(WEB_FLAG " --trust-proxy $(seq -s, -f 192.0.2.%g 17)", "16 addresses at most");
}

TEST(only_the_flag_opens_a_port_and_it_is_announced)
{
    arcade_start_afresh("");
    assert_lacks(arcade.announcement, "http");
    assert_int_equal(usage_tcp_listeners(arcade.pid), 1);

    arcade_start_afresh_with("", WEB_FLAG);
    assert_int_equal(usage_tcp_listeners(arcade.pid), 2);
    assert_contains(arcade.announcement, "in a browser:\n\n    http://127.0.0.1:");
    assert_contains(arcade.announcement, "Only this machine can reach the page.");
    const ran second = run_taas("arcade --listen 127.0.0.1:0 --web 127.0.0.1:%d", web_port());
    assert_int_equal(second.status, 1);
    assert_contains(second.err, "cannot be listened on");

    arcade_start_afresh_with("", WEB_FLAG " --public-url HTTPS://Cards.Test:443/Play//");
    assert_contains(arcade.announcement, "\n    https://cards.test/Play/\n");
}

static void assert_serves(const char *path, const char *file)
{
    size_t size = 0;
    char length[64];
    char *bytes = file_read(file, &size);
    const wire_buffer *answer = web_ask("GET %s HTTP/1.1\r\nHost: " WEB_HOST "\r\n\r\n", path);
    const char *body = body_of(answer->bytes);
    assert_status(answer->bytes, "200");
    assert_int_equal(answer->bytes + answer->length - body, size);
    assert_memory_equal(body, bytes, size);
    snprintf(length, sizeof length, "\r\nContent-Length: %zu\r\n", size);
    assert_contains(answer->bytes, length);
    assert_lacks(answer->bytes, "octet-stream");
    free(bytes);
}

TEST(the_page_is_served_whole_and_with_its_guards)
{
    glob_t files;
    arcade_start_afresh_with("", WEB_FLAG);
    assert_int_equal(glob(PAGE_FOLDER "/*", 0, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++)
        assert_serves(files.gl_pathv[i] + strlen(PAGE_FOLDER), files.gl_pathv[i]);
    globfree(&files);
    static const char *const invites[] = {"/", "/BCDFG", "/bcdfg", "/BCDFG?from=chat"};
    for (int i = 0; i < COUNT_OF(invites); i++)
        assert_serves(invites[i], PAGE_FOLDER "/index.html");
    assert_contains(web_get("/main.js", ""), "Content-Type: text/javascript");
    assert_contains(web_get("/page.css", ""), "Content-Type: text/css");
    assert_contains(web_get("/icon.svg", ""), "Content-Type: image/svg+xml");

    const char *head = web_ask("HEAD / HTTP/1.1\r\nHost: " WEB_HOST "\r\n\r\n")->bytes;
    assert_status(head, "200");
    assert_string_equal(body_of(head), "");
    assert_contains(head, "\r\nContent-Type: text/html; charset=utf-8\r\n");
    assert_contains(head, "\r\nCache-Control: no-cache\r\n");
    assert_contains(head, "\r\nX-Content-Type-Options: nosniff\r\n");
    assert_contains(head, "\r\nReferrer-Policy: no-referrer\r\n");
    assert_contains(head, "\r\nContent-Security-Policy: default-src 'none'; script-src 'self'; "
                          "style-src 'self'; img-src 'self'; connect-src 'self' ws://" WEB_HOST
                          " wss://" WEB_HOST "; base-uri 'none'; form-action 'none'; "
                          "frame-ancestors 'none'\r\n");

    static const char *const odd_hosts[] = {"a; script-src *", "a b", "*", "a/b",
                                            "a\r\nHost: b",    ""};
    for (int i = 0; i < COUNT_OF(odd_hosts); i++)
        assert_contains(web_ask("HEAD / HTTP/1.1\r\nHost: %s\r\n\r\n", odd_hosts[i])->bytes,
                        "connect-src 'self'; base-uri");
}

TEST(other_requests_are_told_why_not)
{
    arcade_start_afresh_with("", WEB_FLAG);
    static const char *const unknown[] = {"/BCDF", "/BCDF1", "/BCDFG/", "/x/main.js",
                                          "/../Makefile"};
    for (int i = 0; i < COUNT_OF(unknown); i++)
        assert_refusal(web_get(unknown[i], ""), "404", "five letters");
    assert_refusal(web_get("/socket", WEB_OWN_ORIGIN), "400", "only a WebSocket");
    static const char *const methods[] = {"POST", "PUT", "DELETE", "OPTIONS", "CONNECT"};
    for (int i = 0; i < COUNT_OF(methods); i++)
        assert_refusal(web_ask("%s / HTTP/1.1\r\nHost: " WEB_HOST "\r\n\r\n", methods[i])->bytes,
                       "405", "only GET and HEAD");
    assert_status(web_get("/", "Connection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\n"
                               "HTTP2-Settings: AAMAAABkAAQCAAAAAAIAAAAA\r\n"),
                  "200");
    assert_string_equal(web_ask("GET / HTTP/1.1\r\nCookie: %09000d\r\n\r\n", 0)->bytes, "");

    const char *twice = web_ask("HEAD / HTTP/1.1\r\n\r\nHEAD / HTTP/1.1\r\n\r\n")->bytes;
    assert_string_equal(body_of(twice), "");
    wait_for_processes(0);
}

TEST(only_the_arcades_own_page_may_connect)
{
    static const char *const strangers[] = {
        "",
        "Origin: null\r\n",
        "Origin: http://cards.test\r\n",
        "Origin: http://cards.test:8080.other.test\r\n",
        "Origin: http://cards.test:8080/path\r\n",
        "Origin: http://family.test\r\n",
        "Origin: https://family.tes\r\n",
        "Origin: https://family.test.other.test\r\n",
        ("Origin: http://other.test\r\n" WEB_OWN_ORIGIN),
    };
    static const char *const own[] = {WEB_OWN_ORIGIN, "Origin: HTTPS://Cards.Test:8080\r\n",
                                      "Origin: https://family.test\r\n"};
    arcade_start_afresh_with("", WEB_FLAG " --public-url https://family.test/cards");
    for (int i = 0; i < COUNT_OF(strangers); i++) {
        assert_false(web_open(&page, strangers[i]));
        assert_refusal(page.answer, "403", "own page");
    }
    for (int i = 0; i < COUNT_OF(own); i++) {
        assert_true(web_open(&page, own[i]));
        assert_contains(page.answer, "s3pPLMBiTxaQ9kYGzzhZRbK+xOo=");
        web_close(&page);
    }
    assert_contains(web_get("/", ""), " wss://family.test; ");
}

TEST(a_page_sits_with_ssh_and_comes_back_by_a_pass_that_is_never_logged)
{
    caller host;
    char code[WIRE_CODE_SIZE];
    arcade_start_afresh_with("", WEB_FLAG);
    caller_greet(&host, "host");
    party_create(&host, "donkey", "", code);
    terminal *term = arcade_keep_name(arcade_ssh("asha", NULL, code));
    web_enter_room(&page, code, "Meera");
    web_wait_for(&page, "Chat log");
    web_wait_for(&page, "asha");
    assert_false(page.has_field);
    web_send(&page, "{'key':'/'}");
    web_read_until(&page, page.has_field);
    web_send(&page, "{'text':'from a phone','enter':true}");
    terminal_wait_for(term, "from a phone");
    terminal_send(term, "/from a terminal\r");
    web_wait_for(&page, "from a terminal");

    web_close(&page);
    assert_int_equal(strlen(page.pass), WIRE_PASS_SIZE - 1);
    assert_true(web_open(&other_page, WEB_OWN_ORIGIN));
    web_hello(&other_page, code, page.pass);
    web_wait_for(&other_page, "from a terminal");
    assert_string_equal(other_page.room, code);

    web_ask("GET /secret?secret HTTP/1.1\r\nHost: secret\r\nUpgrade: secret\r\n\r\n");
    web_ask("secret\r\n\r\n");
    web_get("/secret", "User-Agent: secret\r\n");
    assert_false(web_open(&(web_client){0}, WEB_OWN_ORIGIN "Sec-WebSocket-Protocol: secret\r\n"));
    web_close(&other_page);
    terminal_free(term);
    caller_close(&host);
    arcade_stop();
    char *log = file_read(sandbox_path("log"), NULL);
    assert_contains(log, "came from 127.0.0.1");
    assert_lacks(log, page.pass);
    assert_lacks(log, code);
    assert_lacks(log, "secret");
    free(log);
}

TEST(pings_are_answered_and_either_end_can_close)
{
    arcade_start_afresh_with("", WEB_FLAG);
    assert_true(web_open(&page, WEB_OWN_ORIGIN));
    ping(&page); /* as a line, it would be taken for the hello */
    web_hello(&page, "", "");
    web_wait_for(&page, "Leaderboard");
    web_send_frame(&page, WEB_FINAL | WEB_PING, "there?", 6);
    web_read_until(&page, page.pongs > 0);
    web_send_frame(&page, WEB_FINAL | WEB_CLOSE, "\x03\xe9", 2);
    web_read_to_end(&page);
    assert_int_equal(page.close_status, 1001);

    web_enter_lobby(&page, "");
    web_send_frame(&page, WEB_FINAL | WEB_CONTINUATION, "of nothing", 10);
    web_read_to_end(&page);
    assert_int_equal(page.close_status, PROTOCOL_ERROR);

    assert_true(web_open(&page, WEB_OWN_ORIGIN));
    web_send(&page, "no hello");
    assert_sent_away(&page, "did not say hello");

    web_enter_lobby(&page, "");
    web_close(&page);
    wait_for_processes(0);
}

TEST(a_message_is_bounded_however_it_is_cut)
{
    enum { MOST = 3000 };
    static const char start[] = "{\"width\":80,";
    static const char end[] = "\"height\":24}";
    char spaces[MOST + 1];
    memset(spaces, ' ', sizeof spaces);
    arcade_start_afresh_with("message-bytes=3000", WEB_FLAG);
    assert_true(web_open(&page, WEB_OWN_ORIGIN));
    web_send_frame(&page, WEB_TEXT, start, strlen(start));
    web_send_frame(&page, WEB_FINAL | WEB_PING, "", 0);
    web_send_frame(&page, WEB_CONTINUATION, end, strlen(end));
    web_send_frame(&page, WEB_FINAL | WEB_CONTINUATION, "", 0);
    web_wait_for(&page, "Leaderboard");
    assert_int_equal(page.empty_messages, 0);
    web_send_frame(&page, WEB_FINAL | WEB_TEXT, spaces, MOST);
    ping(&page);
    web_send_frame(&page, WEB_FINAL | WEB_TEXT, spaces, MOST + 1);
    assert_sent_away(&page, "A message was too long.");

    web_enter_lobby(&page, "");
    web_send_frame(&page, WEB_TEXT, spaces, MOST / 2);
    web_send_frame(&page, WEB_CONTINUATION, spaces, MOST / 2);
    web_send_frame(&page, WEB_CONTINUATION, spaces, 1);
    assert_sent_away(&page, "A message was too long.");
}

TEST(a_flood_of_any_kind_of_frame_ends_a_connection)
{
    static const struct {
        int kind;
        const char *text;
    } floods[] = {{WEB_TEXT, "{\"key\":\"Home\"}"}, {WEB_TEXT, ""}, {WEB_PING, ""}, {WEB_PONG, ""}};
    arcade_start_afresh_with("key-rate=5", WEB_FLAG);
    for (int i = 0; i < COUNT_OF(floods); i++) {
        web_enter_lobby(&page, "");
        for (int sent = 0; sent < 500; sent++)
            web_send_frame(&page, WEB_FINAL | floods[i].kind, floods[i].text,
                           strlen(floods[i].text));
        assert_sent_away(&page, TOO_FAST);
    }
    static const char lines[] = "\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n";
    web_enter_lobby(&page, "");
    web_send_frame(&page, WEB_FINAL | WEB_TEXT, lines, strlen(lines));
    assert_sent_away(&page, TOO_FAST);
}

TEST(a_long_line_of_chat_can_be_typed_though_each_key_sends_all_of_it)
{
    enum { KEYS_AT_ONCE = 100 };
    char text[WIRE_CHAT_SIZE] = "";
    for (int i = 0; i < WIRE_CHAT_CHARACTERS; i++)
        words_append(text, sizeof text, "ക");
    arcade_start_afresh_with("", WEB_FLAG);
    web_enter_lobby(&page, "");
    for (int i = 0; i < KEYS_AT_ONCE; i++)
        web_send(&page, "{'text':'%s'}", text);
    ping(&page);
    web_close(&page);
}

TEST(a_request_or_a_hello_that_stalls_is_dropped)
{
    char byte = 0;
    arcade_start_afresh_with("login-seconds=2", WEB_FLAG);
    web_enter_lobby(&other_page, "");
    const int64_t start_ms = clock_now_ms();
    const int slow = arcade_dial_port(web_port());
    assert_int_equal(send(slow, "GET / HT", 8, 0), 8);
    assert_true(web_open(&page, WEB_OWN_ORIGIN));
    ping(&page);
    assert_dropped(&page);
    assert_int_equal(recv(slow, &byte, 1, 0), 0);
    assert_true(clock_now_ms() - start_ms >= 1900);
    close(slow);
    ping(&other_page);
    wait_for_processes(2);
    web_close(&other_page);
}

TEST(a_player_who_sits_still_stays_and_a_dead_link_is_dropped)
{
    enum { PINGS_IN_TWO_OUTAGES = 9 };
    arcade_start_afresh_with("outage-seconds=2", WEB_FLAG);
    web_enter_lobby(&other_page, "");
    web_enter_lobby(&page, "");
    web_read_until(&page, page.pings >= PINGS_IN_TWO_OUTAGES &&
                              usage_of(arcade.pid).processes == IDLE_PROCESSES + 2);
    assert_dropped(&other_page);
    ping(&page);
    web_close(&page);
}

TEST(both_doors_share_the_limits_on_connections)
{
    static const char *const cases[][2] = {{"connections=1", "The arcade is full."},
                                           {"per-address=1", "from your address"},
                                           {"before-login=1", "are logging in"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char greeting = 0;
        arcade_start_afresh_with(cases[i][0], WEB_FLAG);
        const int ssh = arcade_dial();
        assert_int_equal(recv(ssh, &greeting, 1, 0), 1);
        assert_refusal(web_get("/", FROM("192.0.2.1")), "503", cases[i][1]);
        close(ssh);
        wait_until(web_open(&page, WEB_OWN_ORIGIN));
        terminal *term = arcade_ssh("asha", NULL, "");
        assert_int_not_equal(terminal_wait_for_exit(term), 0);
        assert_contains(term->output, cases[i][1]);
        terminal_free(term);
        web_close(&page);
    }
    wait_for_processes(0);
    web_enter_lobby(&page, "");
    assert_status(web_get("/", ""), "200"); /* it has a screen, so is no longer logging in */
    web_close(&page);
}

static void assert_seen_as(const char *headers, const char *address)
{
    web_enter_lobby(&page, headers);
    json_t *status = arcade_status();
    const json_t *players = json_object_get(status, "players");
    assert_int_equal(json_array_size(players), 1);
    assert_string_equal(json_read_text(json_array_get(players, 0), "address"), address);
    json_decref(status);
    web_close(&page);
    wait_for_processes(0);
}

TEST(a_forwarded_address_is_believed_only_from_a_trusted_proxy)
{
    arcade_start_afresh_with("", WEB_FLAG);
    assert_seen_as(FROM("192.0.2.1"), "127.0.0.1");
    arcade_start_afresh_with("", WEB_FLAG " --trust-proxy 127.0.0.2");
    assert_seen_as(FROM("192.0.2.1"), "127.0.0.1");
    arcade_start_afresh_with("", BEHIND_PROXY);
    assert_seen_as("", "127.0.0.1");
    assert_seen_as(FROM("198.51.100.1, 192.0.2.1"), "192.0.2.1");
    assert_seen_as(FROM("198.51.100.1") FROM("192.0.2.2:5000"), "192.0.2.2");
    assert_seen_as(FROM("::ffff:192.0.2.3"), "192.0.2.3");
    assert_seen_as(FROM("[2001:DB8:0:1:2:3:4:5]:443"), "2001:db8:0:1::");
    assert_refusal(web_get("/", FROM("192.0.2.1, unknown")), "400", "does not end in an address");
}

TEST(behind_a_proxy_limits_and_bans_go_by_the_real_address)
{
    arcade_start_afresh_with("per-address=1", BEHIND_PROXY);
    web_enter_lobby(&page, FROM("192.0.2.1"));
    web_enter_lobby(&other_page, FROM("2001:db8::1"));
    assert_refusal(web_get("/", FROM("192.0.2.1")), "503", "from your address");
    assert_refusal(web_get("/", FROM("2001:db8::2")), "503", "from your address");
    assert_status(web_get("/", FROM("192.0.2.2")), "200");

    party_operate("ban 192.0.2.1 --reason noise");
    assert_sent_away(&page, "banned");
    wait_until(web_open(&page, WEB_OWN_ORIGIN FROM("192.0.2.1")));
    web_hello(&page, "", "");
    assert_sent_away(&page, "noise");
    ping(&other_page);
    web_close(&other_page);
}

/* Until the arcade uses next to no processor time between two looks. */
static void wait_for_rest(void)
{
    enum { CALM_LOOKS = 20 };
    double before = 0;
    for (int looks = 0, calm = 0; calm < CALM_LOOKS; looks++) {
        pause_between_looks(looks, "the arcade is at rest");
        const double now = usage_of(arcade.pid).seconds;
        calm = now - before < 1e-4 ? calm + 1 : 0;
        before = now;
    }
}

TEST(a_frozen_tab_holds_up_nobody_and_piles_up_nothing)
{
    enum { REDRAWS = 4000, MOST_GROWTH_KB = 1024 };
    caller host;
    char code[WIRE_CODE_SIZE];
    arcade_start_afresh_with(PARTY_LIMITS ",key-rate=1000000,outage-seconds=600", WEB_FLAG);
    caller_greet(&host, "host");
    party_create(&host, "dhumbal", "", code);
    caller_send(&host, "{'type':'start'}");
    party_await_room(&host, "started", true);
    web_enter_room(&page, code, "watcher");

    /* Their frames come to many times what the sockets between can hold. */
    const double before_kb = usage_of(arcade.pid).anonymous_kilobytes;
    for (int i = 0; i < REDRAWS; i++)
        web_send(&page, "{'size':[%d,%d]}", WEB_WIDTH + i % 2, 200);
    web_send(&page, "{'size':[%d,%d]}", WEB_WIDTH, WEB_HEIGHT);
    wait_for_rest();
    const double growth_kb = usage_of(arcade.pid).anonymous_kilobytes - before_kb;
    assert_true(!usage_has_usual_malloc() || growth_kb < MOST_GROWTH_KB);

    assert_int_equal(party_play_on(&host, 1)->status, TAAS_MATCH_OVER);
    web_enter_lobby(&other_page, "");
    web_close(&other_page);
    /* It thaws, and every frame is whole. All of them can take a busy machine minutes. */
    for (int frames = 1; frames <= REDRAWS; frames++)
        web_read_until(&page, page.drawn >= frames);
    web_close(&page);
    caller_close(&host);
    wait_for_processes(0);
}

TEST(the_port_and_its_players_outlast_a_restart_and_are_told_of_a_stop)
{
    caller host;
    char code[WIRE_CODE_SIZE];
    arcade_start_afresh_with("", WEB_FLAG);
    caller_greet(&host, "host");
    party_create(&host, "donkey", "", code);
    web_enter_room(&page, code, "Meera");
    assert_contains(party_operate("restart"), "Restarted");
    caller_close(&host);
    assert_int_equal(usage_tcp_listeners(arcade.pid), 2);
    web_enter_room(&other_page, code, "Kavya");
    web_wait_for(&page, "Kavya");

    kill(arcade.pid, SIGTERM);
    assert_sent_away(&page, "The arcade is closing.");
    assert_sent_away(&other_page, "The arcade is closing.");
    arcade_stop();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wrong_flags_are_explained),
        cmocka_unit_test(only_the_flag_opens_a_port_and_it_is_announced),
        cmocka_unit_test(the_page_is_served_whole_and_with_its_guards),
        cmocka_unit_test(other_requests_are_told_why_not),
        cmocka_unit_test(only_the_arcades_own_page_may_connect),
        cmocka_unit_test(a_page_sits_with_ssh_and_comes_back_by_a_pass_that_is_never_logged),
        cmocka_unit_test(pings_are_answered_and_either_end_can_close),
        cmocka_unit_test(a_message_is_bounded_however_it_is_cut),
        cmocka_unit_test(a_flood_of_any_kind_of_frame_ends_a_connection),
        cmocka_unit_test(a_long_line_of_chat_can_be_typed_though_each_key_sends_all_of_it),
        cmocka_unit_test(a_request_or_a_hello_that_stalls_is_dropped),
        cmocka_unit_test(a_player_who_sits_still_stays_and_a_dead_link_is_dropped),
        cmocka_unit_test(both_doors_share_the_limits_on_connections),
        cmocka_unit_test(a_forwarded_address_is_believed_only_from_a_trusted_proxy),
        cmocka_unit_test(behind_a_proxy_limits_and_bans_go_by_the_real_address),
        cmocka_unit_test(a_frozen_tab_holds_up_nobody_and_piles_up_nothing),
        cmocka_unit_test(the_port_and_its_players_outlast_a_restart_and_are_told_of_a_stop),
    };
    sandbox_enter();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
