# Unit tests. Each tests/unit/FOLDER/NAME.c is one cmocka program, run from the top folder.
# Those of the pure folders link with cmocka alone.

UNIT_SOURCES := $(sort $(wildcard tests/unit/*/*.c))
UNIT_TESTS := $(UNIT_SOURCES:%.c=$(BUILD)/%)
PURE_TESTS := $(filter $(PURE:%=$(BUILD)/tests/unit/%/%),$(UNIT_TESTS))
WINDOW_TEST := $(BUILD)/tests/unit/frontend/window
CMOCKA_LIBS = $(shell $(PKG_CONFIG) --libs cmocka)
SANITIZE := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all

.PHONY: test cmocka test-pure test-unit test-commands test-sanitized

test: test-unit test-commands test-manual test-builds test-sanitized ## run every test that needs no root or device

test-unit: $(UNIT_TESTS:=.run) ## run the unit tests

test-pure: $(PURE_TESTS:=.run) ## run those of the pure folders, which need only cmocka

test-commands: $(PROGRAM) ## run the program's commands as a user would
	SNAKE_KIOSK=$(abspath $(PROGRAM)) python3 -m unittest discover -s tests/commands

test-sanitized: ## run both again under ASan and UBSan
	$(MAKE) BUILD=$(BUILD)/sanitized CFLAGS='$(SANITIZE)' HARDENING= test-unit test-commands

$(BUILD)/tests/%.o: ALL_CPPFLAGS += -Itests -Isrc
$(BUILD)/support.a: $(call objects,$(wildcard tests/support/*.c))
$(BUILD)/pure_support.a: $(call objects,$(patsubst %,tests/support/%.c,bot_game rig seeded_player soak state tour) \
	$(filter-out %/text_tour.c %/touch_tour.c,$(wildcard tests/support/*_tour.c)))

terminal: $(if $(call missing,cmocka),,$(PURE_TESTS))
$(UNIT_TESTS:=.o): | cmocka
cmocka:
	$(call require,$(call missing,cmocka))

$(PURE_TESTS): %: %.o $(BUILD)/pure_support.a $(BUILD)/pure.a
	$(CC) $(ALL_CFLAGS) $(LDFLAGS) -o $@ $^ $(CMOCKA_LIBS)

$(filter-out $(PURE_TESTS) $(WINDOW_TEST),$(UNIT_TESTS)): %: %.o $(BUILD)/support.a $(BUILD)/adapters.a $(BUILD)/pure.a
	$(CC) $(ALL_CFLAGS) $(LDFLAGS) $(WRAPPED:%=-Wl,--wrap=%) -o $@ $^ $(CMOCKA_LIBS) $(LIBRARY_LIBS)

$(WINDOW_TEST).o $(WINDOW_TEST).tidy: ALL_CPPFLAGS += $(SDL_CFLAGS)
$(WINDOW_TEST).o: | window-libraries
$(WINDOW_TEST): %: %.o $(filter-out $(BUILD)/src/cli/%,$(WINDOW_OBJECTS)) $(BUILD)/pure.a
	$(CC) $(ALL_CFLAGS) $(LDFLAGS) $(WRAPPED:%=-Wl,--wrap=%) -o $@ $^ $(CMOCKA_LIBS) $(WINDOW_LIBS)

$(WINDOW_TEST): WRAPPED := SDL_UpdateTexture SDL_OpenAudioDevice
$(BUILD)/tests/unit/store/out_of_memory: WRAPPED := malloc
$(BUILD)/tests/unit/store/restore: WRAPPED := fsync renameat unlinkat remove

# No such file is ever made, so the test runs every time. RUN_WITH names an emulator.
$(BUILD)/%.run: $(BUILD)/%
	$(RUN_WITH) $<
