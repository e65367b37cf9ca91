#include "support/command.h"

#include <sys/wait.h>

ran run_taas(const char *arguments, ...)
{
    static char *out;
    static char *err;
    char filled[1024];
    va_list values;
    va_start(values, arguments);
    vsnprintf(filled, sizeof filled, arguments, values);
    va_end(values);
    char line[2048];
    snprintf(line, sizeof line, "\"$TAAS\" </dev/null >'%s' 2>'%s' %s", sandbox_path("out"),
             sandbox_path("err"), filled);
    /* NOLINTNEXTLINE(cert-env33-c): the tests write the whole line */
    const int status = system(line);
    free(out);
    free(err);
    out = file_read(sandbox_path("out"), NULL);
    err = file_read(sandbox_path("err"), NULL);
    return (ran){WEXITSTATUS(status), out, err};
}

json_t *json_from(ran result)
{
    assert_string_equal(result.err, "");
    assert_int_equal(result.status, 0);
    json_t *value = json_loads(result.out, 0, NULL);
    assert_non_null(value);
    return value;
}
