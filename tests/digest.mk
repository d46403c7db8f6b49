.PHONY: test-mutants

test-mutants: $(BUILD)/pure.a ## break each branch of the rules, and see the digest fail; needs clang
	python3 tests/digest/mutate.py $(BUILD)
