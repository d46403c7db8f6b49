.PHONY: test-mutants

test-mutants: $(patsubst %.c,$(BUILD)/%,$(wildcard tests/unit/game/*.c)) ## break each branch of a step, and see a test fail; needs clang
	python3 tests/digest/mutate.py $(BUILD)
