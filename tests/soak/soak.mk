# Long runs. `make soak` does the four parts in turn; these variables set their sizes.

SOAK_DEALS ?= 1000000
SOAK_INPUTS ?= 500
SOAK_SECONDS ?= 600
SOAK_SEED ?= 1

SOAK_PARTS := soak-deals soak-screens $(if $(filter 0,$(ARCADE)),,soak-arcade) soak-threads
SOAK := $(BUILD)/tests/soak
SOAK_PROGRAMS := $(addprefix $(SOAK)/,deals screens lines churn search)
soak_objects = $(patsubst %,$(SOAK)/%.o,$(1))

UNDER_TSAN = BUILD=$(BUILD)/threads CFLAGS='-O1 -g' SANITIZE=-fsanitize=thread
THREADED_TESTS := soak/search screens/puzzles unit/arena_exec screens/play \
	$(if $(filter 0,$(ARCADE)),,arcade/ssh)
THREADED_ARENA := $(BUILD)/threads/taas arena --seats hard,medium,easy,random --playouts 32 \
	--jobs 6 --matches 12 --seed $(SOAK_SEED)
SOAK_TENTH := $$(($(SOAK_SECONDS) / 10 + 1))

.PHONY: soak soak-deals soak-screens soak-arcade soak-threads

# One at a time, since each would disturb the next one's clocks.
soak:
	@for part in $(SOAK_PARTS); do $(MAKE) $$part || exit; done

soak-deals: $(SOAK)/deals
	$(SOAK)/deals $(SOAK_DEALS) $(SOAK_SEED)

# Only the programs under test are sanitized: what drives them stays quick.
soak-screens: $(SOAK)/screens $(SOAK)/lines
	@$(MAKE) all $(UNDER_ASAN)
	TAAS=$(BUILD)/sanitized/taas ARCADE=$(ARCADE) $(SOAK)/screens $(SOAK_INPUTS) $(SOAK_SEED)
	TAAS=$(BUILD)/sanitized/taas ARCADE=$(ARCADE) $(SOAK)/lines $(SOAK_INPUTS) $(SOAK_SEED)

# A sanitizer spoils the measure of memory, but finds the leaks that are too small to measure.
soak-arcade: $(SOAK)/churn $(PROGRAMS)
	@$(MAKE) all $(UNDER_ASAN)
	TAAS=$(BUILD)/taas $(SOAK)/churn $(SOAK_SECONDS) $(SOAK_SEED)
	TAAS=$(BUILD)/sanitized/taas SANITIZED=1 $(SOAK)/churn $(SOAK_TENTH) $(SOAK_SEED)

soak-threads: $(if $(filter 0,$(ARCADE)),,$(SOAK)/churn)
	@$(MAKE) all $(addprefix $(BUILD)/threads/tests/,soak/race $(THREADED_TESTS)) $(UNDER_TSAN)
	@TAAS=$(BUILD)/threads/taas SANITIZED=1 tests/soak/threads $(BUILD)/threads \
		$(THREADED_TESTS:%=$(BUILD)/threads/tests/%) \
		"$(BUILD)/threads/taas review --playouts 2000 tests/soak/mistakes.record" \
		"$(THREADED_ARENA) donkey" "$(THREADED_ARENA) dhumbal" \
		"$(THREADED_ARENA) jutpatti" "$(THREADED_ARENA) kitti" \
		$(if $^,"$^ $(SOAK_TENTH) $(SOAK_SEED)")

$(SOAK)/screens $(SOAK)/lines: $(call soak_objects,monkey routes atlas)
$(SOAK)/churn: $(call soak_objects,monkey crowd visitor stranger)
$(SOAK_PROGRAMS): %: %.o $(SOAK)/plan.o $(BUILD)/tests/support.a $(ARCHIVES)
	@$(LINK) $(filter %.a,$^) $(call library_libs,$(TEST_LIBRARIES)) $(LIBS)
$(SOAK)/race: %: %.o
	@$(LINK)
