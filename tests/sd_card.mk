# The unit tests that run on the simulated SD card in tests/sd_card/.

$(addprefix $(BUILD)/tests/unit/,store/power_cuts session/bad_sd_card): \
	$(call objects,$(wildcard tests/sd_card/*.c))
