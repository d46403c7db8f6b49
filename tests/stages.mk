.PHONY: rank-stages

rank-stages: $(BUILD)/tests/tools/rank ## measure how often each world is won, and check their order
	$<

$(BUILD)/tests/tools/rank: $(BUILD)/tests/tools/rank.o $(PLAYER_OBJECTS) $(BUILD)/pure_support.a $(BUILD)/pure.a
	$(CC) $(ALL_CFLAGS) $(LDFLAGS) -o $@ $^
