# make fuzz        run each target under libFuzzer, ASan and UBSan for FUZZ_SECONDS
# make fuzz-NAME   one of them
# A target is NAME.c here, with its words in NAME.dict and its kept inputs in inputs/NAME/, which
# `make check` replays. What a run learns, and any input that fails, stays in $(BUILD)/fuzz/.

FUZZ_SECONDS ?= 600
FUZZ_CC ?= clang

FUZZ_NAMES := $(sort $(basename $(notdir $(wildcard tests/fuzz/*.dict))))
ifeq ($(ARCADE),0)
FUZZ_NAMES := $(filter-out hall,$(FUZZ_NAMES))
endif
ifeq ($(WEB),0)
FUZZ_NAMES := $(filter-out web,$(FUZZ_NAMES))
endif
FUZZ_HERE := $(BUILD)/tests/fuzz
FUZZ_REPLAYS := $(FUZZ_NAMES:%=$(FUZZ_HERE)/%)
FUZZERS := $(FUZZ_REPLAYS:=.fuzzer)
FUZZ_SHARED := $(addprefix $(FUZZ_HERE)/,fuzz.o chance.o haste.o player.o at_home.o)
FUZZ_ARCHIVES := $(BUILD)/tests/support.a $(ARCHIVES)
# The archives come again at the end, after whatever a target adds below.
FUZZ_LIBS = $(FUZZ_ARCHIVES) $(call library_libs,$(TEST_LIBRARIES)) $(LIBS)

.PHONY: fuzz $(FUZZ_NAMES:%=fuzz-%) $(FUZZ_REPLAYS:=.run)

$(FUZZ_REPLAYS): %: %.o $(FUZZ_HERE)/replay.o $(FUZZ_SHARED) $(FUZZ_ARCHIVES)
	@$(LINK) $(FUZZ_LIBS)
$(FUZZERS): %.fuzzer: %.o $(FUZZ_SHARED) $(FUZZ_ARCHIVES)
	@$(LINK) -fsanitize=fuzzer $(FUZZ_LIBS)

$(addprefix $(FUZZ_HERE)/,engine.fuzzer hall.fuzzer news.fuzzer): $(FUZZ_HERE)/mutate.o
FUZZ_HALLS := $(FUZZ_HERE)/hall $(FUZZ_HERE)/hall.fuzzer
$(FUZZ_HALLS): $(filter $(BUILD)/src/arcade/hall/%,$(SERVER_OBJECTS))
$(FUZZ_HALLS): LIBS += $(call library_libs,$(SERVER_LIBRARIES))
$(FUZZ_HERE)/web $(FUZZ_HERE)/web.fuzzer: $(PAGE_OBJECT) \
	$(call objects,src/arcade/web/request.c src/arcade/web/answer.c)

check: $(FUZZ_REPLAYS:=.run)
$(FUZZ_REPLAYS:=.run): $(FUZZ_HERE)/%.run: $(FUZZ_HERE)/%
	@$< tests/fuzz/inputs/$*/* >$<.log 2>&1; status=$$?; cat $<.log; exit $$status

# $(1): names. They run in turn, since each takes a whole core.
define fuzz
	+@$(MAKE) BUILD=$(BUILD)/fuzz CC='$(FUZZ_CC)' \
		CFLAGS='-O2 -g -fsanitize-coverage-ignorelist=tests/fuzz/unguided' \
		SANITIZE='-fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all' \
		$(1:%=$(BUILD)/fuzz/tests/fuzz/%.fuzzer)
	@for name in $(1); do tests/fuzz/run $(BUILD)/fuzz $$name $(FUZZ_SECONDS) || exit; done
endef

fuzz:
	$(call fuzz,$(FUZZ_NAMES))
$(FUZZ_NAMES:%=fuzz-%): fuzz-%:
	$(call fuzz,$*)
