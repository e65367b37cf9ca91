/* What a browser does at the test's arcade, with no browser: HTTP, a WebSocket and the page's rows.
 */
#ifndef TESTS_SUPPORT_WEB_H
#define TESTS_SUPPORT_WEB_H

#include "base/clock.h"
#include "support/arcade.h"

#define WEB_FLAG "--web 127.0.0.1:0"
#define WEB_HOST "cards.test:8080"
#define WEB_OWN_ORIGIN "Origin: http://" WEB_HOST "\r\n"

enum { WEB_WIDTH = 80, WEB_HEIGHT = 24 };

/* A frame's first byte (RFC 6455, section 5.2). */
enum {
    WEB_CONTINUATION = 0,
    WEB_TEXT = 1,
    WEB_BINARY = 2,
    WEB_CLOSE = 8,
    WEB_PING = 9,
    WEB_PONG = 10,
    WEB_FINAL = 0x80,
};

/* From the arcade's announcement. */
int web_port(void);

/* Sends a request, and returns all that comes until the arcade closes the connection. The result is
 * valid until the next call. */
__attribute__((format(printf, 1, 2))) const wire_buffer *web_ask(const char *format, ...);

/* GET, with WEB_HOST and any more headers, each ending in CRLF. */
const char *web_get(const char *path, const char *headers);

typedef struct web_client {
    int socket;
    char answer[1024]; /* to its request; with the body, if that was refused */
    wire_buffer frames, stream;
    char rows[WEB_HEIGHT][8 * WEB_WIDTH];
    char said[8192]; /* the start of all that was not in a record */
    char room[WIRE_CODE_SIZE];
    char pass[WIRE_PASS_SIZE];
    bool has_field;
    int drawn, pings, pongs, empty_messages;
    int close_status; /* 0 until a close frame comes */
} web_client;

/* Asks for the WebSocket. False, and closed, if that is refused. */
bool web_open(web_client *self, const char *headers);

void web_hello(const web_client *self, const char *code, const char *pass);

/* Both of those, from the arcade's own origin, and waits for the lobby. */
void web_enter_lobby(web_client *self, const char *more_headers);

/* Waits to be asked for one, gives it, and waits to be in a room. */
void web_give_name(web_client *self, const char *name);

/* Comes by an invite, and does that. */
void web_enter_room(web_client *self, const char *code, const char *name);
void web_close(web_client *self);

void web_send_frame(const web_client *self, int first_byte, const char *bytes, size_t count);

/* A message for each line, all in one write. JSON has single quotes for double ones. */
__attribute__((format(printf, 2, 3))) void web_send(const web_client *self, const char *format,
                                                    ...);

/* Waits for something to come, and answers any ping. False at the end of the connection. */
bool web_read(web_client *self);

/* Reads until a condition holds. It fails the test after a minute, or at the connection's end. */
#define web_read_until(self, condition)                                                            \
    for (const int64_t since_ms_ = clock_now_ms(); !(condition);)                                  \
    web_read_more(self, since_ms_, #condition)
void web_read_more(web_client *self, int64_t since_ms, const char *awaited);

/* Then closes it. */
void web_read_to_end(web_client *self);

/* All the rows. The result is valid until the next call. */
const char *web_text(const web_client *self);
void web_wait_for(web_client *self, const char *text);

#endif
