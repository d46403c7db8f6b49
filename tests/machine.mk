# The unit tests that run on the simulated displays and console in tests/machine/.

ON_A_MACHINE := display/backends display/console frontend/monitor frontend/daemon frontend/frames

$(addprefix $(BUILD)/tests/unit/,$(ON_A_MACHINE)): $(call objects,$(wildcard tests/machine/*.c))

$(BUILD)/tests/unit/frontend/frames: WRAPPED := frame_timer_open
