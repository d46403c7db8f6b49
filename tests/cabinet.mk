# Tests in the virtual cabinet; tests/cabinet/README.md says what they need.

CABINET_TESTS = $(SUITE:%=CABINET_SUITE=%) SNAKE_KIOSK=$(abspath $(PROGRAM)) tests/cabinet/run

.PHONY: test-power test-cabinet test-cabinet-all

test-cabinet: $(PROGRAM) ## boot the virtual cabinet and test it; ONLY=WORD picks tests by name
	$(CABINET_TESTS) $(ONLY)

test-cabinet-all: $(PROGRAM) ## the same, with the slow tests; SUITE=trixie picks the release
	$(CABINET_TESTS) --all

test-power: $(PROGRAM) ## cut the virtual cabinet's power 100 times, or CUTS times
	$(CABINET_TESTS) test_slow_nothing_that_was_shown_as_saved
