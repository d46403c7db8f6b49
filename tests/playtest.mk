# Simulated players, who measure how the game plays. See docs/playtest.md.

PLAYTEST := $(BUILD)/tests/playtest/playtest
PLAYER_OBJECTS := $(call objects,$(filter-out %/main.c,$(wildcard tests/playtest/*.c)))

.PHONY: playtest playtest-stages

playtest: $(PLAYTEST) ## measure the game with simulated players, and check the targets
	$< --json $(BUILD)/playtest.json

playtest-stages: $(PLAYTEST) ## list how often and how quickly they win each stage
	$< stages

$(PLAYTEST): $(BUILD)/tests/playtest/main.o $(PLAYER_OBJECTS) $(BUILD)/pure_support.a $(BUILD)/pure.a
	$(CC) $(ALL_CFLAGS) $(LDFLAGS) -o $@ $^
