#include "support/testing.h"

#include <ftw.h>
#include <poll.h>
#include <sys/stat.h>

enum { PATH_SIZE = 512 };

static char sandbox[PATH_SIZE / 2];

void pause_between_looks(int looks, const char *condition)
{
    enum { PAUSE_MS = 10, MOST_LOOKS = 6000 };
    if (looks == MOST_LOOKS)
        fail_msg("This never came true: %s", condition);
    poll(NULL, 0, PAUSE_MS);
}

taas_cards cards_of(const char *text)
{
    taas_cards cards = 0;
    taas_error error;
    assert_true(taas_cards_parse(text, &cards, &error));
    return cards;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

static void remove_sandbox(void)
{
    nftw(sandbox, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

const char *sandbox_enter(void)
{
    if (*sandbox)
        remove_sandbox();
    else
        atexit(remove_sandbox);
    const char *parent = getenv("TMPDIR");
    snprintf(sandbox, sizeof sandbox, "%s/taas-test-XXXXXX", parent ? parent : "/tmp");
    assert_non_null(mkdtemp(sandbox));
    setenv("HOME", sandbox, 1);
    setenv("XDG_DATA_HOME", sandbox_path("data"), 1);
    setenv("XDG_CONFIG_HOME", sandbox_path("config"), 1);
    unsetenv("NO_COLOR");
    return sandbox;
}

const char *sandbox_path(const char *name)
{
    static char paths[8][PATH_SIZE];
    static int next;
    char *path = paths[next++ % COUNT_OF(paths)];
    snprintf(path, PATH_SIZE, "%s/%s", sandbox, name);
    return path;
}

char *file_read(const char *path, size_t *size)
{
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    FILE *file = fopen(path, "rb");
    char *bytes = calloc((size_t)status.st_size + 1, 1);
    assert_int_equal(fread(bytes, 1, (size_t)status.st_size, file), status.st_size);
    fclose(file);
    if (size)
        *size = (size_t)status.st_size;
    return bytes;
}

void file_write(const char *path, const char *bytes, size_t size)
{
    char folder[PATH_SIZE];
    for (const char *slash = path; (slash = strchr(slash + 1, '/'));) {
        snprintf(folder, sizeof folder, "%.*s", (int)(slash - path), path);
        mkdir(folder, 0700);
    }
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

void file_copy(const char *from, const char *to)
{
    size_t size = 0;
    char *bytes = file_read(from, &size);
    file_write(to, bytes, size);
    free(bytes);
}
