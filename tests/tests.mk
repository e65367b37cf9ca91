# Tests and benchmarks.

SUPPORT_OBJECTS := $(call objects,$(filter tests/support/%,$(TEST_SOURCES)))
TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/screens/*.c tests/unit/*.c))
BENCHMARKS := $(patsubst %.c,$(BUILD)/%,$(filter tests/bench/%,$(TEST_SOURCES)))
BENCHMARKS := $(filter-out %/players,$(BENCHMARKS))
RIVAL := $(BUILD)/tests/rivals/rival
ifeq ($(ARCADE),0)
BENCHMARKS := $(filter-out %/arcade %/hall %/stored_rooms,$(BENCHMARKS))
else
TESTS := $(patsubst %.c,$(BUILD)/%,$(filter tests/arcade/%,$(TEST_SOURCES))) $(TESTS)
endif

.PHONY: test check check-install check-newest coverage bench strength

$(call objects,$(TEST_SOURCES)): SOURCE_FLAGS += $(TEST_FLAGS)
$(call objects,$(TEST_SOURCES)): | test-libraries

$(BUILD)/tests/support.a: $(SUPPORT_OBJECTS)

BARE_CURSES := $(BUILD)/tests/bench/bare_curses
$(BUILD)/tests/bench/arcade: LIBS += $(call library_libs,libssh)
$(BUILD)/tests/arcade/invite: LIBS += $(call library_libs,$(filter libqrencode,$(SERVER_LIBRARIES)))
$(BUILD)/tests/bench/arcade $(BUILD)/tests/bench/web: $(BUILD)/tests/bench/players.o
$(BARE_CURSES): %: %.o
	@$(LINK) $(call library_libs,ncursesw)
$(RIVAL): $(call objects,$(wildcard tests/rivals/*.c)) $(ARCHIVES)
	@$(LINK) $(LIBS)
$(TESTS) $(filter-out $(BARE_CURSES),$(BENCHMARKS)): %: %.o \
		$(BUILD)/tests/support.a $(ARCHIVES)
	@$(LINK) $(filter %.a,$^) $(call library_libs,$(TEST_LIBRARIES)) $(LIBS)

# Each test's output is held back until it ends, so that parallel runs do not mix.
TEST_RUNS := $(TESTS:=.run)
.PHONY: $(TEST_RUNS)
$(TEST_RUNS): %.run: % $(PROGRAMS)
	@TAAS=$(BUILD)/taas RIVAL=$(RIVAL) $* >$*.log 2>&1; status=$$?; cat $*.log; exit $$status

$(BUILD)/tests/unit/search.run: $(RIVAL)

check: $(TEST_RUNS)

check-install: all
	@MAKE="$(MAKE)" CC="$(CC)" CXX="$(CXX)" CFLAGS="$(CFLAGS)" LDFLAGS="$(LDFLAGS)" \
		PKG_CONFIG="$(PKG_CONFIG)" ARCADE=$(ARCADE) tests/install/install

UNDER_ASAN = BUILD=$(BUILD)/sanitized CFLAGS='-O1 -g' \
	SANITIZE='-fsanitize=address,undefined -fno-sanitize-recover=all'
test: check check-install
	@$(MAKE) check $(UNDER_ASAN)

# The README's test command, on the newest Debian with nothing installed but make. It needs root.
NEWEST_COMMAND ?= make setup test
check-newest: dist
	@.ci/newest $(BUILD)/$(DIST).tar.gz '$(subst ','\'',$(NEWEST_COMMAND))'

# The totals are for src/ and include/; the report for each line is in $(BUILD)/coverage/.
GCOVR = gcovr --root . --object-directory $(BUILD)/coverage $(BUILD)/coverage/src \
	--gcov-ignore-parse-errors
coverage:
	@find $(BUILD)/coverage -name '*.gcda' -delete 2>/dev/null || true
	@GCOV_ERROR_FILE=/dev/null $(MAKE) check BUILD=$(BUILD)/coverage CFLAGS='-O1 -g' \
		SANITIZE=--coverage
	@$(GCOVR) --filter src/rules/ --fail-under-line 100
	@$(GCOVR) --filter src/ --filter include/ --fail-under-line 85 --print-summary \
		--html-details $(BUILD)/coverage/index.html

bench: $(PROGRAMS) $(BENCHMARKS)
	@for benchmark in $(filter-out $(BARE_CURSES) %/mistakes,$(BENCHMARKS)); do \
		TAAS=$(BUILD)/taas BARE_CURSES=$(BARE_CURSES) $$benchmark || exit; done

strength: $(PROGRAMS) $(RIVAL)
	@TAAS=$(BUILD)/taas RIVAL=$(RIVAL) tests/bench/strength
