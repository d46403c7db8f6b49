# The long runs. docs/reliability.md says what each shows.

DAYS ?= 7
SEED ?= 1
FUZZ_SECONDS ?= 180
PARSERS ?= $(notdir $(wildcard tests/fuzz/inputs/*))
PURE_FILTER := 'src/(base|game|bot|records|screen|arcade)/'

.PHONY: soak fuzz coverage

soak: $(BUILD)/tests/tools/soak ## have a random crowd play for DAYS of ticks
	$< $(DAYS) $(SEED)

fuzz: ## fuzz each of PARSERS for FUZZ_SECONDS; needs clang and libclang-rt-dev
	$(MAKE) BUILD=$(BUILD)/fuzz CC=clang HARDENING= WERROR=-w CFLAGS='$(SANITIZE) -fsanitize=fuzzer-no-link' \
		$(PARSERS:%=$(BUILD)/fuzz/%.fuzzed)

$(BUILD)/fuzzer: $(BUILD)/tests/fuzz/fuzzer.o $(BUILD)/support.a $(BUILD)/adapters.a $(BUILD)/pure.a
	$(CC) $(ALL_CFLAGS) -fsanitize=fuzzer $(LDFLAGS) -o $@ $^ $(LIBRARY_LIBS)

# A finding lands among the inputs, where the unit tests run it from then on.
$(BUILD)/%.fuzzed: $(BUILD)/fuzzer
	mkdir -p $(BUILD)/corpus/$*
	FUZZ_PARSER=$* $< -max_total_time=$(FUZZ_SECONDS) -timeout=20 -max_len=8192 \
		-artifact_prefix=tests/fuzz/inputs/$*/ $(BUILD)/corpus/$* tests/fuzz/inputs/$* \
		>$(BUILD)/$*.log 2>&1 || { tail -n 40 $(BUILD)/$*.log; false; }
	@echo "$*: $$(tail -n 1 $(BUILD)/$*.log)"

coverage: ## count the lines that the host's tests run; needs gcovr
	mkdir -p $(BUILD)/coverage && find $(BUILD)/coverage -name '*.gcda' -delete
	$(MAKE) BUILD=$(BUILD)/coverage HARDENING= CFLAGS='-O1 -g -fno-inline --coverage' test-unit test-commands
	gcovr --filter src/ --gcov-ignore-parse-errors --json $(BUILD)/coverage/lines.json $(BUILD)/coverage/src
	@echo 'The pure folders:'
	@gcovr -a $(BUILD)/coverage/lines.json --filter $(PURE_FILTER) -s --txt $(BUILD)/coverage/pure.txt --fail-under-line 95
	@echo 'Everything:'
	@gcovr -a $(BUILD)/coverage/lines.json -s --txt $(BUILD)/coverage/lines.txt --fail-under-line 85
