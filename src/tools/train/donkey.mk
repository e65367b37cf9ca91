# Donkey's clues are fitted to its network's play, so their program is built after that is trained.
.PHONY: train-clues train-clues-afresh
train: train-clues-afresh
train-clues-afresh: $(TRAINED:%=train-%)
	@$(MAKE) train-clues

$(TRAINING)/donkey_clues: %: %.fast.o $(ARCHIVES)
	@$(LINK) $(LIBS)
train-clues: $(TRAINING)/donkey_clues
	$< >$(BUILD)/clues.trained && mv $(BUILD)/clues.trained src/bots/donkey/clue_odds.c
