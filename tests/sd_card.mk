# The unit tests that run on the simulated SD card in tests/sd_card/.

ON_AN_SD_CARD := store/power_cuts store/kept_files store/coin_cuts session/bad_sd_card
$(addprefix $(BUILD)/tests/unit/,$(ON_AN_SD_CARD)): \
	$(call objects,$(wildcard tests/sd_card/*.c))
