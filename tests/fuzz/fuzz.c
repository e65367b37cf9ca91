#include "fuzz/fuzz.h"

#include <sys/socket.h>
#include <utf8proc.h>

#include "arcade/wire.h"
#include "base/memory.h"

void fuzz_fail(const char *file, int line, const char *condition, const char *text)
{
    fprintf(stderr, "%s:%d: this does not hold: %s\n%s\n", file, line, condition, text);
    abort();
}

char *fuzz_string(const uint8_t *data, size_t size)
{
    return memcpy(memory_zeroed(size + 1), data, size);
}

void fuzz_sandbox(void)
{
    static bool entered;
    if (!entered)
        sandbox_enter();
    entered = true;
}

int fuzz_listen(char *path, size_t size)
{
    struct sockaddr_un address;
    taas_error error;
    words_copy(path, size, sandbox_path("hall"));
    REQUIRE_OF(error.text, wire_address(path, &address, &error));
    const int listener = socket(AF_UNIX, SOCK_STREAM, 0);
    REQUIRE(listener >= 0 && bind(listener, (struct sockaddr *)&address, sizeof address) == 0);
    REQUIRE(listen(listener, SOMAXCONN) == 0);
    return listener;
}

/* Negative for bytes that are not UTF-8. */
static int32_t next_character(const char **text)
{
    int32_t character = 0;
    const utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)*text, -1, &character);
    *text += length > 0 ? length : 1;
    return length > 0 ? character : -1;
}

bool fuzz_is_utf8(const char *text)
{
    while (*text)
        if (next_character(&text) < 0)
            return false;
    return true;
}

bool fuzz_may_be_shown(int32_t c)
{
    const bool sets_direction = (c >= 0x202a && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
    return c >= ' ' && (c < 0x7f || c >= 0xa0) && !sets_direction;
}

bool fuzz_is_harmless(const char *text)
{
    while (*text)
        if (!fuzz_may_be_shown(next_character(&text)))
            return false;
    return true;
}

void fuzz_check_refusal(const taas_error *error, const char *input)
{
    REQUIRE(*error->text);
    REQUIRE_OF(error->text, fuzz_is_utf8(error->text) || !fuzz_is_utf8(input));
}

static bool same_deal(const taas_deal *a, const taas_deal *b)
{
    return memcmp(a->hands, b->hands, sizeof a->hands) == 0 && a->floor == b->floor &&
           a->stock == b->stock && a->first == b->first && a->turn == b->turn &&
           a->swap_with == b->swap_with && a->swap_card == b->swap_card && a->turned == b->turned;
}

bool fuzz_same_steps(const match *a, const match *b)
{
    if (a->step_count != b->step_count)
        return false;
    for (int i = 0; i < a->step_count; i++) {
        const match_step *x = &a->steps[i];
        const match_step *y = &b->steps[i];
        if (x->is_deal != y->is_deal || !same_deal(&x->deal, &y->deal) || x->seat != y->seat ||
            !taas_move_equal(x->move, y->move) || x->drawn != y->drawn)
            return false;
    }
    return true;
}
