# The tests on ARM, where char is unsigned and long may have 32 bits, and with another compiler.

ARM_TESTS := test-unit-arm64 test-unit-armhf
EMULATOR_arm64 := qemu-aarch64 -cpu cortex-a53
# The code is for ARMv6, as the 32-bit Raspberry Pi OS builds it. Debian's libraries need ARMv7.
EMULATOR_armhf := qemu-arm -cpu cortex-a7
PROCESSOR_armhf := -marm -march=armv6+fp
# Under emulation these take twice as long as all the others together.
LEFT_OUT := render/flashes render/scenes render/text render/repaint bot/perfect bot/rival \
	store/power_cuts store/score_csv

.PHONY: test-arm test-arm-all $(ARM_TESTS) test-emulated test-replays compile-clang test-arm64

test-arm: $(ARM_TESTS) compile-clang ## run the next three, all with -Werror

test-unit-arm64: ## cross-build for arm64; run the unit tests and the replays under qemu-user
test-unit-armhf: ## the same for armhf, compiled for ARMv6
$(ARM_TESTS): test-unit-%:
	$(MAKE) ARCH=$* test-emulated

compile-clang: ## build the program with clang
	$(MAKE) BUILD=$(BUILD)/clang CC=clang WERROR=-Werror HARDENING=-fPIE CFLAGS= all

test-arm-all: ## test-arm, with the longest unit tests too
	$(MAKE) LEFT_OUT= test-arm

EMULATED = $(BUILD)/emulated/$(ARCH)
# The sysroots have no SDL.
EMULATED_TESTS = $(filter-out $(LEFT_OUT:%=tests/unit/%.c) tests/unit/frontend/window.c,$(UNIT_SOURCES))

test-emulated: sysroot ## what test-unit-arm64 and test-unit-armhf run, given ARCH
	$(MAKE) BUILD=$(EMULATED) $(CROSS) WERROR=-Werror CFLAGS='-O2 $(PROCESSOR_$(ARCH))' \
		RUN_WITH='$(EMULATOR_$(ARCH)) -L $(SYSROOT)' $(EMULATED_TESTS:%.c=$(EMULATED)/%.run) test-replays

test-replays: $(PROGRAM) ## have the program itself verify the committed replays
	for replay in tests/replays/*.replay; do $(RUN_WITH) $< replay --verify $$replay || exit; done

test-arm64: ## boot an arm64 Debian, install the package and play; as root, takes minutes
	CABINET_ARCH=arm64 tests/cabinet/cabinet build --if-stale
	CABINET_ARCH=arm64 $(CABINET_TESTS) SlowPackageOnAnyProcessor
