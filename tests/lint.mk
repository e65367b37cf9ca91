# Formatting and static checks.

.PHONY: lint format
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
		--include=.ci/cppcheck.h -DCPPCHECK -DTAAS_WEB=1 -Iinclude -Isrc src
$(TIDY_RUNS): tidy/%: | libraries test-libraries
	@output=$$(clang-tidy --quiet $* -- $(SOURCE_FLAGS) $(TEST_FLAGS) $(WARNINGS) 2>&1) || \
		{ echo "$$output"; exit 1; }

format:
	@clang-format -i $(SOURCES) $(TEST_SOURCES) $(HEADERS)
