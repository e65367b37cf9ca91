/* A record's file: any bytes, through text_file_read and record_parse. */
#include "store/record.h"

#include "fuzz/fuzz.h"
#include "store/text_file.h"
#include "support/playing.h"

static void check_round_trip(const table *seated)
{
    table again;
    taas_error error;
    char *text = playing_record(seated);
    char *scratch = strdup(text);
    REQUIRE_OF(error.text, record_parse(scratch, &again, &error));
    REQUIRE_OF(text, fuzz_same_steps(&seated->match, &again.match));
    char *text_again = playing_record(&again);
    REQUIRE_OF(text, strcmp(text, text_again) == 0);
    free(text_again);
    free(scratch);
    free(text);
    table_close(&again);
}

static void check_record(const char *text)
{
    table seated;
    taas_error error;
    char *scratch = strdup(text);
    if (record_parse(scratch, &seated, &error)) {
        for (int seat = 0; seat < seated.setup.players; seat++)
            REQUIRE(fuzz_is_harmless(seated.setup.seats[seat].name));
        check_round_trip(&seated);
        table_close(&seated);
    } else {
        REQUIRE_OF(error.text, words_after(error.text, "line"));
        fuzz_check_refusal(&error, text);
    }
    free(scratch);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    text_file file;
    taas_error error;
    fuzz_sandbox();
    file_write(sandbox_path("record"), (const char *)data, size);
    /* Not record_read, whose 16 MiB would take the sanitizer longer than the parsing does. */
    if (!text_file_read(sandbox_path("record"), 1, &file, &error)) {
        fuzz_check_refusal(&error, "");
        return 0;
    }
    REQUIRE(!strchr(file.text, '\r'));
    REQUIRE(!*file.text || file.text[strlen(file.text) - 1] == '\n');
    check_record(file.text);
    free(file.text);
    return 0;
}
