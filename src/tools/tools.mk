# Tools that write files of the project. They are no part of taas, and are never installed.

PICTURE := $(BUILD)/src/tools/picture

.PHONY: picture train

# The picture maker plays the real program on the tests' emulated terminal.
PICTURE_OBJECTS := $(call objects,$(wildcard src/tools/picture*.c))
$(PICTURE_OBJECTS): SOURCE_FLAGS += $(TEST_FLAGS)
$(PICTURE_OBJECTS): | test-libraries
$(PICTURE): $(PICTURE_OBJECTS) $(BUILD)/tests/support.a $(ARCHIVES)
	@$(LINK) $(call library_libs,$(TEST_LIBRARIES)) $(LIBS)

picture: $(PICTURE) $(PROGRAMS)
	TAAS=$(BUILD)/taas $(PICTURE) >$(BUILD)/table.svg && mv $(BUILD)/table.svg man/table.svg

# A game whose bots have a network has a course, src/tools/train/GAME.c, and so a trainer. That is
# a hot loop from end to end, and needs a processor with the fast instructions.
TRAINED := $(patsubst src/bots/%/weights.c,%,$(wildcard src/bots/*/weights.c))
TRAINING := $(BUILD)/src/tools/train
$(TRAINED:%=$(TRAINING)/%): %: %.fast.o $(TRAINING)/main.fast.o $(TRAINING)/learner.fast.o $(ARCHIVES)
	@$(LINK) $(LIBS)
-include $(wildcard $(TRAINING)/*.fast.d)

.PHONY: $(TRAINED:%=train-%)
train: $(TRAINED:%=train-%)
$(TRAINED:%=train-%): train-%: $(TRAINING)/%
	$< >$(BUILD)/$*.trained && mv $(BUILD)/$*.trained src/bots/$*/weights.c

include $(wildcard src/tools/train/*.mk)
