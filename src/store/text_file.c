#include "store/text_file.h"

#include <errno.h>
#include <iconv.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cards/words.h"
#include "table/memory.h"

static bool read_bytes(const char *path, int most_mebibytes, char **bytes, size_t *size,
                       taas_error *error)
{
    const size_t limit = (size_t)most_mebibytes << 20;
    FILE *in = fopen(path, "rb");
    if (!in)
        return taas_fail(error, "It cannot be opened: %s.", strerror(errno));
    /* Pages that the file does not reach are never touched, so they cost nothing. */
    *bytes = memory_zeroed(limit + 2);
    *size = fread(*bytes, 1, limit + 1, in);
    const int cause = ferror(in) ? errno : 0;
    fclose(in);
    if (cause)
        return taas_fail(error, "It cannot be read: %s.", strerror(cause));
    return *size <= limit || taas_fail(error, "It is over the limit of %d MiB.", most_mebibytes);
}

static bool convert_utf16(char **bytes, size_t *size, taas_error *error)
{
    if (strncmp(*bytes, "\xff\xfe", 2) != 0 && strncmp(*bytes, "\xfe\xff", 2) != 0)
        return true;
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)converter == -1)
        return taas_fail(error, "It is in UTF-16, which this system cannot convert.");
    size_t room = 2 * *size;
    char *converted = memory_zeroed(room + 2);
    char *from = *bytes;
    char *to = converted;
    const bool whole = iconv(converter, &from, size, &to, &room) != (size_t)-1;
    iconv_close(converter);
    free(*bytes);
    *bytes = converted;
    *size = (size_t)(to - converted);
    return whole || taas_fail(error, "It starts as UTF-16 but is damaged or cut off.");
}

static bool normalise(text_file *file, size_t size, taas_error *error)
{
    char *to = file->text;
    int line = 1;
    file->had_bom = words_skip_bom(to) != to;
    for (const char *from = words_skip_bom(to), *end = to + size; from < end; from++) {
        char byte = *from;
        if (byte == '\0')
            return taas_fail(error, "It is not text: line %d has a NUL byte.", line);
        if (byte == '\r' && from[1] == '\n') {
            file->had_crlf = true;
            continue;
        }
        if (byte == '\r')
            byte = '\n';
        if (strncmp(from, "\u00a0", 2) == 0) {
            byte = ' ';
            from++;
        }
        line += byte == '\n';
        *to++ = byte;
    }
    if (to > file->text && to[-1] != '\n')
        *to++ = '\n';
    *to = '\0';
    return true;
}

bool text_file_read(const char *path, int most_mebibytes, text_file *file, taas_error *error)
{
    size_t size = 0;
    *file = (text_file){0};
    if (read_bytes(path, most_mebibytes, &file->text, &size, error) &&
        convert_utf16(&file->text, &size, error) && normalise(file, size, error))
        return true;
    free(file->text);
    file->text = NULL;
    return false;
}

static bool write_whole(int fd, const char *text)
{
    for (size_t left = strlen(text); left > 0;) {
        const ssize_t written = write(fd, text, left);
        if (written < 0)
            return false;
        text += written;
        left -= (size_t)written;
    }
    return fsync(fd) == 0;
}

bool text_file_replace(const char *path, const char *text, taas_error *error)
{
    char target[PATH_MAX];
    char temporary[PATH_MAX + 8];
    struct stat before;
    const bool exists = realpath(path, target) && stat(target, &before) == 0;
    if (!exists)
        words_copy(target, sizeof target, path);
    snprintf(temporary, sizeof temporary, "%s.XXXXXX", target);
    const int fd = !exists || access(target, W_OK) == 0 ? mkstemp(temporary) : -1;
    if (fd < 0)
        return taas_fail(error, "It cannot be written: %s.", strerror(errno));

    const bool done = (!exists || fchmod(fd, before.st_mode & 0777) == 0) &&
                      write_whole(fd, text) && rename(temporary, target) == 0;
    const int cause = errno;
    close(fd);
    if (!done)
        unlink(temporary);
    return done || taas_fail(error, "It cannot be written: %s.", strerror(cause));
}
