# The unit tests that run on the simulated displays and console in tests/machine/.

$(addprefix $(BUILD)/tests/unit/,display/backends display/console frontend/monitor frontend/daemon): \
	$(call objects,$(wildcard tests/machine/*.c))
