#include "support/web.h"

#include <errno.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

#include "table/json_read.h"

#define RECORD '\036'

enum { MASKED = 0x80, TWO_BYTE_LENGTH = 126, MASK_BYTES = 4, MOST_SENT = 16 * 1024 };
enum { PATIENCE_MS = 60000 };

int web_port(void)
{
    static const char start[] = "http://127.0.0.1:";
    const char *found = strstr(arcade.announcement, start);
    assert_non_null(found);
    return found ? (int)strtol(found + strlen(start), NULL, 10) : 0;
}

/* False at the end of the connection. A minute of silence fails the test. */
static bool receive(int socket, wire_buffer *into)
{
    static char bytes[64 * 1024];
    const ssize_t count = recv(socket, bytes, sizeof bytes, 0);
    assert_true(count >= 0 || errno == ECONNRESET);
    wire_buffer_add(into, bytes, count > 0 ? (size_t)count : 0);
    into->bytes[into->length] = '\0';
    return count > 0;
}

const wire_buffer *web_ask(const char *format, ...)
{
    static wire_buffer answer;
    char request[MOST_SENT];
    va_list arguments;
    va_start(arguments, format);
    words_format(request, sizeof request, format, arguments);
    va_end(arguments);
    const int socket = arcade_dial_port(web_port());
    send(socket, request, strlen(request), MSG_NOSIGNAL);
    wire_buffer_free(&answer);
    while (receive(socket, &answer))
        continue;
    close(socket);
    return &answer;
}

const char *web_get(const char *path, const char *headers)
{
    return web_ask("GET %s HTTP/1.1\r\nHost: " WEB_HOST "\r\n%s\r\n", path, headers)->bytes;
}

bool web_open(web_client *self, const char *headers)
{
    const int yes = 1;
    char request[1024] = "";
    *self = (web_client){.socket = arcade_dial_port(web_port())};
    setsockopt(self->socket, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
    words_append(request, sizeof request,
                 "GET /socket HTTP/1.1\r\nHost: " WEB_HOST "\r\nUpgrade: websocket\r\n"
                 "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                 "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n%s\r\n",
                 headers);
    send(self->socket, request, strlen(request), MSG_NOSIGNAL);
    wire_buffer *in = &self->frames;
    const char *end = NULL;
    while (!end && receive(self->socket, in))
        end = strstr(in->bytes, "HTTP/1.1 101 ") ? strstr(in->bytes, "\r\n\r\n") : NULL;
    words_copy(self->answer, sizeof self->answer, in->bytes);
    if (end)
        wire_buffer_drop(in, (int)(end + strlen("\r\n\r\n") - in->bytes));
    else
        web_close(self);
    return end != NULL;
}

void web_close(web_client *self)
{
    close(self->socket);
    wire_buffer_free(&self->frames);
    wire_buffer_free(&self->stream);
}

static void add_frame(wire_buffer *out, int first_byte, const char *bytes, size_t count)
{
    static const char mask[MASK_BYTES] = {0x11, 0x22, 0x44, 0x77};
    const bool is_short = count < TWO_BYTE_LENGTH;
    const uint8_t head[] = {(uint8_t)first_byte,
                            (uint8_t)(MASKED | (is_short ? count : TWO_BYTE_LENGTH)),
                            (uint8_t)(count >> 8), (uint8_t)count};
    assert_true(count <= UINT16_MAX);
    wire_buffer_add(out, (const char *)head, is_short ? 2 : sizeof head);
    wire_buffer_add(out, mask, sizeof mask);
    for (size_t i = 0; i < count; i++)
        wire_buffer_add(out, &(char){(char)(bytes[i] ^ mask[i % MASK_BYTES])}, 1);
}

static void send_and_free(const web_client *self, wire_buffer *out)
{
    send(self->socket, out->bytes, (size_t)out->length, MSG_NOSIGNAL);
    wire_buffer_free(out);
}

void web_send_frame(const web_client *self, int first_byte, const char *bytes, size_t count)
{
    wire_buffer out = {0};
    add_frame(&out, first_byte, bytes, count);
    send_and_free(self, &out);
}

void web_send(const web_client *self, const char *format, ...)
{
    char lines[MOST_SENT];
    va_list arguments;
    va_start(arguments, format);
    words_format(lines, sizeof lines, format, arguments);
    va_end(arguments);
    for (char *quote = lines; (quote = strchr(quote, '\''));)
        *quote = '"';
    wire_buffer out = {0};
    for (char *rest = lines; rest;) {
        const char *line = words_split(&rest, "\n");
        add_frame(&out, WEB_FINAL | WEB_TEXT, line, strlen(line));
    }
    send_and_free(self, &out);
}

void web_hello(const web_client *self, const char *code, const char *pass)
{
    web_send(self, "{'width':%d,'height':%d,'code':'%s','pass':'%s','link':'http://" WEB_HOST "/'}",
             WEB_WIDTH, WEB_HEIGHT, code, pass);
}

/* A run leaves out the blanks at its end. */
static void take_row(web_client *self, const json_t *runs)
{
    const json_int_t y = json_integer_value(json_array_get(runs, 0));
    if (y >= WEB_HEIGHT)
        return;
    char *row = self->rows[y];
    size_t length = 0;
    for (size_t i = 1; i < json_array_size(runs); i++) {
        const json_t *run = json_array_get(runs, i);
        json_int_t cells = json_integer_value(json_array_get(run, 1));
        const char *text = json_string_value(json_array_get(run, 0));
        for (; *text && length < sizeof self->rows[y] - 1; text++) {
            cells -= (*text & 0xC0) != 0x80;
            row[length++] = *text;
        }
        for (; cells > 0 && length < sizeof self->rows[y] - 1; cells--)
            row[length++] = ' ';
    }
    row[length] = '\0';
}

static void take_record(web_client *self, const char *text, size_t length)
{
    json_t *record = json_loadb(text, length, 0, NULL);
    assert_non_null(record);
    const json_t *rows = json_object_get(record, "rows");
    for (size_t i = 0; i < json_array_size(rows); i++)
        take_row(self, json_array_get(rows, i));
    self->drawn += rows != NULL;
    if (rows)
        self->has_field = json_object_get(record, "field");
    if (json_object_get(record, "room")) {
        words_copy(self->room, sizeof self->room, json_read_text(record, "room"));
        words_copy(self->pass, sizeof self->pass, json_read_text(record, "pass"));
    }
    json_decref(record);
}

static void take_stream(web_client *self)
{
    for (wire_buffer *in = &self->stream; in->length > 0;) {
        const bool is_record = in->bytes[0] == RECORD;
        const char *end = memchr(in->bytes, is_record ? '\n' : RECORD, (size_t)in->length);
        const int length = end ? (int)(end - in->bytes) : in->length;
        if (is_record && !end)
            return;
        if (is_record)
            take_record(self, in->bytes + 1, (size_t)length - 1);
        else
            words_append(self->said, sizeof self->said, "%.*s", length, in->bytes);
        wire_buffer_drop(in, length + is_record);
    }
}

static void take_frame(web_client *self, int first_byte, const char *bytes, size_t count)
{
    switch (first_byte ^ WEB_FINAL) {
    case WEB_BINARY:
        self->empty_messages += count == 0;
        wire_buffer_add(&self->stream, bytes, count);
        take_stream(self);
        break;
    case WEB_PING:
        self->pings++;
        web_send_frame(self, WEB_FINAL | WEB_PONG, bytes, count);
        break;
    case WEB_PONG:
        self->pongs++;
        break;
    case WEB_CLOSE:
        assert_true(count >= 2);
        self->close_status = (uint8_t)bytes[0] << 8 | (uint8_t)bytes[1];
        web_send_frame(self, WEB_FINAL | WEB_CLOSE, bytes, 2);
        break;
    default:
        fail_msg("A frame starts with %#x.", (unsigned)first_byte);
    }
}

bool web_read(web_client *self)
{
    wire_buffer *in = &self->frames;
    const bool is_open = receive(self->socket, in);
    while (in->length >= 2) {
        const uint8_t *head = (const uint8_t *)in->bytes;
        assert_true(head[1] <= TWO_BYTE_LENGTH);
        const int start = head[1] == TWO_BYTE_LENGTH ? 4 : 2;
        if (in->length < start)
            break;
        const int count = start == 2 ? head[1] : head[2] << 8 | head[3];
        if (in->length < start + count)
            break;
        take_frame(self, head[0], in->bytes + start, (size_t)count);
        wire_buffer_drop(in, start + count);
    }
    return is_open;
}

void web_read_more(web_client *self, int64_t since_ms, const char *awaited)
{
    if (clock_now_ms() - since_ms > PATIENCE_MS || !web_read(self))
        fail_msg("This did not come: %s\n%s%s", awaited, web_text(self), self->said);
}

void web_read_to_end(web_client *self)
{
    for (const int64_t since_ms = clock_now_ms(); web_read(self);)
        assert_true(clock_now_ms() - since_ms < PATIENCE_MS);
    web_close(self);
}

const char *web_text(const web_client *self)
{
    static char text[sizeof self->rows + 1];
    char *end = text;
    for (int y = 0; y < WEB_HEIGHT; y++)
        end = stpcpy(stpcpy(end, self->rows[y]), "\n");
    return text;
}

void web_wait_for(web_client *self, const char *text)
{
    for (const int64_t since_ms = clock_now_ms(); !strstr(web_text(self), text);)
        web_read_more(self, since_ms, text);
}

void web_enter_lobby(web_client *self, const char *more_headers)
{
    char headers[512] = "";
    words_append(headers, sizeof headers, WEB_OWN_ORIGIN "%s", more_headers);
    if (!web_open(self, headers))
        fail_msg("%s", self->answer);
    web_hello(self, "", "");
    web_wait_for(self, "Leaderboard");
}

void web_give_name(web_client *self, const char *name)
{
    web_wait_for(self, "What is your name?");
    web_send(self, "{'text':'%s','enter':true}", name);
    web_read_until(self, *self->room);
}

void web_enter_room(web_client *self, const char *code, const char *name)
{
    assert_true(web_open(self, WEB_OWN_ORIGIN));
    web_hello(self, code, "");
    web_give_name(self, name);
}
