/* What the targets share. Each defines the entry point below, which libFuzzer or replay.c calls. */
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include "support/testing.h"
#include "table/match.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Aborts, which is what makes libFuzzer keep the input. */
#define REQUIRE(condition) ((condition) ? (void)0 : fuzz_fail(__FILE__, __LINE__, #condition, ""))
/* The same, showing a text that explains it. */
#define REQUIRE_OF(text, condition)                                                                \
    ((condition) ? (void)0 : fuzz_fail(__FILE__, __LINE__, #condition, text))
_Noreturn void fuzz_fail(const char *file, int line, const char *condition, const char *text);

/* The input as a string, with no room to spare. The caller frees it. */
char *fuzz_string(const uint8_t *data, size_t size);

/* Enters a sandbox the first time. */
void fuzz_sandbox(void);

/* A socket that listens in the sandbox, and its path. */
int fuzz_listen(char *path, size_t size);

bool fuzz_is_utf8(const char *text);

/* Not a character that a terminal would act on; and UTF-8 that has none. */
bool fuzz_may_be_shown(int32_t c);
bool fuzz_is_harmless(const char *text);

/* A refusal says something, and breaks no character of the input that it quotes. */
void fuzz_check_refusal(const taas_error *error, const char *input);

bool fuzz_same_steps(const match *a, const match *b);

#endif
