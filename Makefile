# make            build build/taas; installs nothing
# make setup ...  first install the packages that the other goals need and that are missing
# make ARCADE=0   leave out the arcade's server, and so libssh and libuv
# make run | arcade | test | lint | format | bench | strength | train | install | uninstall | clean

VERSION := 0.1.0

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
MANDIR ?= $(PREFIX)/share/man
BUILD ?= build
PKG_CONFIG ?= pkg-config
CFLAGS ?= -O2 -g
ARCADE ?= 1

LIBRARIES := ncursesw termkey jansson libutf8proc sqlite3 inih
SERVER_LIBRARIES := libssh libuv
TEST_LIBRARIES := cmocka vterm

ifeq ($(MAKELEVEL)$(filter -j%,$(MAKEFLAGS)),0)
MAKEFLAGS += -j$(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1)
endif
MAKEFLAGS += --no-print-directory

ifneq ($(filter setup clean,$(MAKECMDGOALS)),)

# These change what the other goals find, so those follow in a make of their own.
LATER := $(filter-out setup clean,$(MAKECMDGOALS))
.PHONY: $(MAKECMDGOALS) later
setup:
	@ARCADE=$(ARCADE) .ci/setup $(LATER)
clean:
	rm -rf $(BUILD)
$(LATER): later
	@:
later: $(filter setup clean,$(MAKECMDGOALS))
	@$(MAKE) $(LATER)

else

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wundef -Wvla \
	-Wstrict-prototypes -Wmissing-prototypes -Wcast-qual -Wwrite-strings
FEATURES := -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -D_DARWIN_C_SOURCE
library_cflags = $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags-only-I $(1) 2>/dev/null))
library_libs = $(shell $(PKG_CONFIG) --libs $(1) 2>/dev/null)
SOURCE_FLAGS := -std=c11 -ffp-contract=off $(FEATURES) -DTAAS_VERSION='"$(VERSION)"' -Iinclude -Isrc \
	$(call library_cflags,$(LIBRARIES)) $(call library_cflags,$(SERVER_LIBRARIES))
TEST_FLAGS := -Itests $(call library_cflags,$(TEST_LIBRARIES))
LINK = $(CC) $(CFLAGS) $(SANITIZE) $(LDFLAGS) -pthread -o $@ $^
LIBS := $(call library_libs,$(LIBRARIES)) -lm $(LDLIBS)

SOURCES := $(sort $(wildcard src/*/*.c src/*/*/*.c))
TEST_SOURCES := $(sort $(wildcard tests/*/*.c))
HEADERS := $(sort $(wildcard include/taas/*.h src/*/*.h src/*/*/*.h tests/*/*.h))
PAGES := $(sort $(wildcard man/*.[1-8]))
objects = $(patsubst %.c,$(BUILD)/%.o,$(1))
# These are compiled a second time, for processors with POPCNT, BMI2 and AVX2: see src/bots/hot.h.
HOT_SOURCES := $(shell grep -l 'void HOT.[a-z]' src/bots/*/*.c)
FAST_OBJECTS := $(patsubst %.c,$(BUILD)/%.fast.o,$(HOT_SOURCES))
IS_X86_64 := $(filter x86_64% amd64%,$(shell $(CC) -dumpmachine 2>/dev/null))
FAST_FLAGS := -DHOT_FAST_COPY $(if $(IS_X86_64),-mpopcnt -mbmi -mbmi2 -mavx2)
LIBRARY_OBJECTS := $(call objects,$(filter src/cards/% src/rules/% src/bots/%,$(SOURCES))) \
	$(FAST_OBJECTS)
MAIN_OBJECT := $(BUILD)/src/cli/main.o
SERVER_OBJECTS := $(call objects,$(wildcard src/arcade/*/*.c src/cli/server/*.c))
PROGRAM_OBJECTS := $(filter-out $(LIBRARY_OBJECTS) $(MAIN_OBJECT) $(SERVER_OBJECTS), \
	$(call objects,$(SOURCES)))
ARCHIVES := $(BUILD)/program.a $(BUILD)/libtaas.a
SUPPORT_OBJECTS := $(call objects,$(wildcard tests/support/*.c))
PROGRAMS := $(BUILD)/taas
TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/screens/*.c tests/unit/*.c))
BENCHMARKS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/bench/*.c))
RIVAL := $(BUILD)/tests/rivals/rival
TRAINER := $(BUILD)/tests/train/train
ifeq ($(ARCADE),0)
BENCHMARKS := $(filter-out %/arcade %/hall,$(BENCHMARKS))
else
PROGRAMS += $(BUILD)/taas-arcade
TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/arcade/*.c)) $(TESTS)
endif

.PHONY: all run arcade test check bench lint format install uninstall
.PHONY: strength train train-donkey train-dhumbal train-clues
.PHONY: libraries server-libraries test-libraries
.DELETE_ON_ERROR:

all: $(PROGRAMS)

run: all
	@$(BUILD)/taas

arcade: all
	@exec $(BUILD)/taas arcade $(ARGS)

# $(1): pkg-config names; $(2): the command that installs them.
define require
	@missing=; for name in $(1); do \
		$(PKG_CONFIG) --exists $$name 2>/dev/null || missing="$$missing $$name"; done; \
	command -v $(PKG_CONFIG) >/dev/null || missing=" pkg-config"; \
	[ -z "$$missing" ] || { echo "Missing:$$missing. '$(2)' installs it." >&2; exit 1; }
endef

libraries:
	$(call require,$(LIBRARIES),make setup)
server-libraries:
	$(call require,$(SERVER_LIBRARIES),make setup)
test-libraries:
	$(call require,$(TEST_LIBRARIES),make setup test)

define compile
	@mkdir -p $(@D)
	@echo "CC $(patsubst $(BUILD)/%,%,$@)"
	@$(CC) $(SOURCE_FLAGS) $(CPPFLAGS) $(WARNINGS) $(CFLAGS) $(SANITIZE) $(1) -pthread -MMD -MP \
		-c -o $@ $<
endef

$(BUILD)/%.o: %.c Makefile | libraries
	$(call compile)
$(BUILD)/%.fast.o: %.c Makefile | libraries
	$(call compile,$(FAST_FLAGS))

$(BUILD)/libtaas.a: $(LIBRARY_OBJECTS)
$(BUILD)/program.a: $(PROGRAM_OBJECTS)
$(BUILD)/tests/support.a: $(SUPPORT_OBJECTS)
$(BUILD)/%.a:
	@rm -f $@
	@$(AR) rcs $@ $^

$(BUILD)/taas: $(MAIN_OBJECT) $(ARCHIVES)
	@echo "LD $@"
	@$(LINK) $(LIBS)

$(SERVER_OBJECTS): | server-libraries
$(BUILD)/taas-arcade: $(SERVER_OBJECTS) $(ARCHIVES)
	@echo "LD $@"
	@$(LINK) $(call library_libs,$(SERVER_LIBRARIES) jansson libutf8proc sqlite3) -lm $(LDLIBS)

# --- Tests and benchmarks ---

$(call objects,$(TEST_SOURCES)): SOURCE_FLAGS += $(TEST_FLAGS)
$(call objects,$(TEST_SOURCES)): | test-libraries

BARE_CURSES := $(BUILD)/tests/bench/bare_curses
$(BUILD)/tests/bench/arcade: LIBS += $(call library_libs,libssh)
$(BARE_CURSES): %: %.o
	@$(LINK) $(call library_libs,ncursesw)
$(RIVAL): $(call objects,$(wildcard tests/rivals/*.c)) $(ARCHIVES)
	@$(LINK) $(LIBS)
$(TESTS) $(filter-out $(BARE_CURSES),$(BENCHMARKS)): %: %.o $(BUILD)/tests/support.a $(ARCHIVES)
	@$(LINK) $(call library_libs,$(TEST_LIBRARIES)) $(LIBS)

# Each test's output is held back until it ends, so that parallel runs do not mix.
TEST_RUNS := $(TESTS:=.run)
.PHONY: $(TEST_RUNS)
$(TEST_RUNS): %.run: % $(PROGRAMS)
	@TAAS=$(BUILD)/taas RIVAL=$(RIVAL) $* >$*.log 2>&1; status=$$?; cat $*.log; exit $$status

$(BUILD)/tests/unit/search.run: $(RIVAL)

check: $(TEST_RUNS)

test: check
	@$(MAKE) check BUILD=$(BUILD)/sanitized CFLAGS='-O1 -g' \
		SANITIZE='-fsanitize=address,undefined -fno-sanitize-recover=all'

bench: $(PROGRAMS) $(BENCHMARKS)
	@for benchmark in $(filter-out $(BARE_CURSES),$(BENCHMARKS)); do \
		TAAS=$(BUILD)/taas BARE_CURSES=$(BARE_CURSES) $$benchmark || exit; done

strength: $(PROGRAMS) $(RIVAL)
	@TAAS=$(BUILD)/taas RIVAL=$(RIVAL) tests/bench/strength

# The trainer is a hot loop from end to end. It needs a processor with the fast instructions.
$(TRAINER): $(patsubst %.c,$(BUILD)/%.fast.o,$(wildcard tests/train/*.c)) \
		$(BUILD)/tests/support.a $(ARCHIVES)
	@$(LINK) $(LIBS)
$(BUILD)/tests/train/%.o: SOURCE_FLAGS += $(TEST_FLAGS)

# The clues are fitted to the new network's play, so the trainer is built again in between.
train: train-donkey train-dhumbal
	@$(MAKE) train-clues
train-donkey train-dhumbal: train-%: $(TRAINER)
	$(TRAINER) $* >$(BUILD)/$*.trained && mv $(BUILD)/$*.trained src/bots/$*/weights.c
train-clues: $(TRAINER)
	$(TRAINER) clues >$(BUILD)/clues.trained && mv $(BUILD)/clues.trained src/bots/donkey/clue_odds.c

# --- Lint ---

TIDY_RUNS := $(addprefix tidy/,$(SOURCES) $(TEST_SOURCES))
.PHONY: $(TIDY_RUNS) lint-format lint-warnings lint-cppcheck lint-layers lint-manual
lint: lint-format lint-layers lint-manual lint-warnings lint-cppcheck $(TIDY_RUNS)

lint-format:
	@clang-format --dry-run --Werror $(SOURCES) $(TEST_SOURCES) $(HEADERS)
lint-layers:
	@.ci/check-layers
lint-manual:
	@mandoc -T lint -W warning $(PAGES)
lint-warnings:
	@$(MAKE) -s BUILD=$(BUILD)/strict CFLAGS='-O2 -Werror' \
		$(patsubst %.c,$(BUILD)/strict/%.o,$(SOURCES) $(TEST_SOURCES)) \
		$(patsubst %.c,$(BUILD)/strict/%.fast.o,$(HOT_SOURCES)) >/dev/null
	@! nm -u $(LIBRARY_OBJECTS:$(BUILD)/%=$(BUILD)/strict/%) | grep -E 'alloc|qsort|strdup' || \
		{ echo "libtaas must not allocate." >&2; exit 1; }
# Any -D keeps cppcheck to one configuration. A buffer is declared where its function begins,
# and an empty loop says `continue`.
lint-cppcheck:
	@cppcheck --quiet --std=c11 --error-exitcode=1 --inline-suppr \
		--suppress=variableScope --suppress=redundantContinue \
		--enable=warning,style,performance,portability \
		--include=.ci/cppcheck.h -DCPPCHECK -Iinclude -Isrc src
$(TIDY_RUNS): tidy/%: | libraries test-libraries
	@output=$$(clang-tidy --quiet $* -- $(SOURCE_FLAGS) $(TEST_FLAGS) $(WARNINGS) 2>&1) || \
		{ echo "$$output"; exit 1; }

format:
	@clang-format -i $(SOURCES) $(TEST_SOURCES) $(HEADERS)

# --- Installing ---

installed_page = "$(DESTDIR)$(MANDIR)/man$(subst .,,$(suffix $(1)))/$(notdir $(1))"

install: all
	install -d "$(DESTDIR)$(BINDIR)"
	install -m 755 $(PROGRAMS) "$(DESTDIR)$(BINDIR)"
	@set -e; $(foreach page,$(PAGES),install -d "$$(dirname $(call installed_page,$(page)))"; \
		install -m 644 $(page) $(call installed_page,$(page));)

uninstall:
	rm -f "$(DESTDIR)$(BINDIR)/taas" "$(DESTDIR)$(BINDIR)/taas-arcade"
	rm -f $(foreach page,$(PAGES),$(call installed_page,$(page)))

-include $(patsubst %.c,$(BUILD)/%.d,$(SOURCES) $(TEST_SOURCES)) $(FAST_OBJECTS:.o=.d)

endif
