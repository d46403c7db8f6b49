# `make help` lists the main targets. Everything that is built goes to $(BUILD).

BUILD ?= build
PKG_CONFIG ?= pkg-config
CFLAGS ?= -O2 -g

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBEXECDIR ?= $(PREFIX)/libexec
UNITDIR ?= $(PREFIX)/lib/systemd/system
SYSUSERSDIR ?= $(PREFIX)/lib/sysusers.d
MANDIR ?= $(PREFIX)/share/man
COMPLETIONDIR ?= $(PREFIX)/share/bash-completion/completions
SYSCONFDIR ?= /etc
# Debian's fonts-quicksand and fonts-nanum. A letter comes from the first that has it.
LATIN_FONT ?= /usr/share/fonts/truetype/quicksand/Quicksand-Bold.ttf
KOREAN_FONT ?= /usr/share/fonts/truetype/nanum/NanumSquareRoundB.ttf

WARNINGS := -Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion -Wformat=2 -Wundef \
	-Wno-format-truncation -Wstrict-prototypes -Wmissing-prototypes -Wvla $(WERROR)
WARNINGS += $(if $(findstring clang,$(shell $(CC) --version 2>&1)),-Wno-unknown-warning-option)
# A packager who brings flags of their own sets these two to nothing.
HARDENING ?= -fPIE -fstack-protector-strong -fstack-clash-protection -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2
LDFLAGS ?= -pie -Wl,-z,relro,-z,now,-z,noexecstack,--as-needed
LIBRARIES := libevdev libinput libudev libsystemd ncursesw libpng json-c zlib libarchive libdrm alsa \
	cairo pixman-1 freetype2 nettle libqrencode libmicrohttpd
TERMINAL_LIBRARIES := ncursesw zlib
PICTURE_LIBRARIES := libpng zlib cairo pixman-1 freetype2
WINDOW_LIBRARIES := sdl2 $(PICTURE_LIBRARIES)

# pkg-config says nothing of any library if one is missing, so it is asked only about the others.
missing = $(shell $(PKG_CONFIG) --exists $(1) 2>/dev/null || \
	for name in $(1); do $(PKG_CONFIG) --exists $$name 2>/dev/null || echo $$name; done)
MISSING := $(call missing,$(LIBRARIES))
FOUND := $(filter-out $(MISSING),$(LIBRARIES))

ALL_CPPFLAGS = -Iinclude -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 $(LIBRARY_CFLAGS) $(CPPFLAGS)
ALL_CFLAGS = -std=c17 -pthread $(WARNINGS) $(HARDENING) $(CFLAGS)
LIBRARY_CFLAGS := $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags-only-I $(FOUND) 2>/dev/null))
# src/store/backup.c loads libarchive when it is needed, and only the page's server has libmicrohttpd.
LIBRARY_LIBS := $(shell $(PKG_CONFIG) --libs $(filter-out libarchive libmicrohttpd,$(FOUND)) 2>/dev/null) -lm
SDL_CFLAGS = $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags-only-I sdl2 2>/dev/null))
WINDOW_LIBS = $(shell $(PKG_CONFIG) --libs $(WINDOW_LIBRARIES)) -lm

PURE := base game bot records screen arcade
WINDOW_SOURCES := src/cli/window_main.c src/audio/speaker_sdl.c $(wildcard src/frontend/window/*.c)
SERVER_SOURCES := src/cli/leaderboard_main.c src/leaderboard/answer.c src/leaderboard/server.c
SOURCES := $(filter-out $(WINDOW_SOURCES) $(SERVER_SOURCES) %/terminal_only.c,$(sort $(shell find src -name '*.c')))
objects = $(patsubst %.c,$(BUILD)/%.o,$(1))
LEVEL_OBJECTS := $(BUILD)/levels/stages_texts.o $(BUILD)/levels/arenas_texts.o
CATALOGUE_OBJECTS := $(call objects,$(patsubst %.po,%.c,$(wildcard po/*.po)))
PURE_OBJECTS := $(call objects,$(filter $(PURE:%=src/%/%),$(SOURCES))) $(LEVEL_OBJECTS) \
	$(CATALOGUE_OBJECTS)
CLI_OBJECTS := $(call objects,$(filter src/cli/%,$(SOURCES)))
ADAPTER_OBJECTS := $(filter-out $(PURE_OBJECTS) $(CLI_OBJECTS),$(call objects,$(SOURCES)))
PROGRAM := $(BUILD)/snake-kiosk
SERVER_PROGRAM := $(BUILD)/snake-kiosk-leaderboard
TERMINAL_OBJECTS := $(call objects,src/frontend/sound.c \
	$(filter src/os/% src/store/% src/session/% src/frontend/terminal/%,$(SOURCES)) \
	$(patsubst %,src/cli/%.c,command judge main play terminal_only))
TERMINAL_OBJECTS := $(filter-out %/backup.o %/config.o %/level_folder.o,$(TERMINAL_OBJECTS))
TERMINAL_PROGRAM := $(BUILD)/snake-kiosk-terminal
# What the window takes from the cabinet's program, beside what the terminal game does.
BORROWED_OBJECTS := $(call objects,$(filter src/render/%,$(SOURCES)) \
	src/frontend/picture.c src/input/stick.c src/store/config.c src/store/level_folder.c \
	$(patsubst %,src/audio/%.c,effects notation synth tunes voice))
WINDOW_OBJECTS := $(call objects,$(WINDOW_SOURCES) src/cli/command.c) $(BORROWED_OBJECTS) \
	$(filter-out $(BUILD)/src/cli/% $(BUILD)/src/frontend/terminal/%,$(TERMINAL_OBJECTS))
WINDOW_PROGRAM := $(BUILD)/snake-kiosk-window

.PHONY: all terminal window install uninstall clean help help-all
.PHONY: libraries terminal-libraries picture-libraries window-libraries
.DELETE_ON_ERROR:
.SECONDARY:

all: $(PROGRAM) $(SERVER_PROGRAM) ## build the program

$(PROGRAM): $(CLI_OBJECTS) $(BUILD)/adapters.a $(BUILD)/pure.a | $(SERVER_PROGRAM)
	$(CC) $(ALL_CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBRARY_LIBS)

$(SERVER_PROGRAM): $(call objects,$(SERVER_SOURCES) src/cli/command.c) $(BUILD)/adapters.a $(BUILD)/pure.a
	$(CC) $(ALL_CFLAGS) $(LDFLAGS) -o $@ $^ $(shell $(PKG_CONFIG) --libs libmicrohttpd)

$(BUILD)/src/leaderboard/answer.o: $(wildcard src/leaderboard/page/*)

terminal: $(TERMINAL_PROGRAM) ## build the terminal game and the pure tests, with few libraries

$(TERMINAL_PROGRAM): $(TERMINAL_OBJECTS) $(BUILD)/pure.a
	$(CC) $(ALL_CFLAGS) $(LDFLAGS) -o $@ $^ $(shell $(PKG_CONFIG) --libs $(TERMINAL_LIBRARIES))

window: $(WINDOW_PROGRAM) ## build the game in a window, with SDL2

$(WINDOW_PROGRAM): $(WINDOW_OBJECTS) $(BUILD)/pure.a
	$(CC) $(ALL_CFLAGS) $(LDFLAGS) -o $@ $^ $(WINDOW_LIBS)

$(foreach kind,o tidy,$(WINDOW_SOURCES:%.c=$(BUILD)/%.$(kind))): ALL_CPPFLAGS += $(SDL_CFLAGS)

# A missing library is named with its package before the compiler can stumble over its header.
require = $(if $(strip $(1)),@PKG_CONFIG='$(PKG_CONFIG)' ./install.sh --explain $(1) >&2; false,@:)
$(filter-out $(TERMINAL_OBJECTS) $(BORROWED_OBJECTS),$(CLI_OBJECTS) $(ADAPTER_OBJECTS)): | libraries
$(call objects,$(SERVER_SOURCES)): | libraries
$(TERMINAL_OBJECTS): | terminal-libraries
$(BORROWED_OBJECTS): | picture-libraries
$(call objects,$(WINDOW_SOURCES)): | window-libraries
libraries:
	$(call require,$(MISSING))
terminal-libraries:
	$(call require,$(filter $(TERMINAL_LIBRARIES),$(MISSING)))
picture-libraries:
	$(call require,$(filter $(PICTURE_LIBRARIES),$(MISSING)))
window-libraries:
	$(call require,$(call missing,$(sort $(WINDOW_LIBRARIES) $(TERMINAL_LIBRARIES))))

$(BUILD)/pure.a: $(PURE_OBJECTS)
$(BUILD)/adapters.a: $(ADAPTER_OBJECTS)
$(BUILD)/%.a:
	@rm -f $@
	$(AR) rcs $@ $^

$(BUILD)/src/%.o: ALL_CPPFLAGS += -DSYSCONFDIR='"$(SYSCONFDIR)"'
# A rectangle is passed in general registers, and moving it to a vector one costs more than it saves.
$(filter-out %/copy_out.o,$(call objects,$(SOURCES))): ALL_CFLAGS += -fno-tree-slp-vectorize
$(foreach kind,o tidy,$(BUILD)/src/render/fonts.$(kind) $(BUILD)/src/leaderboard/answer.$(kind)): \
	ALL_CPPFLAGS += -DLATIN_FONT='"$(LATIN_FONT)"' -DKOREAN_FONT='"$(KOREAN_FONT)"'

$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(ALL_CPPFLAGS) $(ALL_CFLAGS) -MMD -MP -c -o $@ $<

# Each folder of level files becomes a table of strings. Its own date tells of a renamed file.
$(BUILD)/levels/%_texts.c: src/game/levels/embed.awk $(wildcard src/game/levels/*/ src/game/levels/*/*)
	@mkdir -p $(@D)
	awk -v folder=$* -f $< $(sort $(wildcard src/game/levels/$*/*.level)) >$@

$(LEVEL_OBJECTS): %.o: %.c src/game/levels/texts.h
	$(CC) $(ALL_CPPFLAGS) -Isrc $(ALL_CFLAGS) -c -o $@ $<

$(BUILD)/po/%.c: po/compile.awk po/%.po
	@mkdir -p $(@D)
	LC_ALL=C awk -v language=$* -f $^ >$@

$(CATALOGUE_OBJECTS): %.o: %.c include/snake/screen/translate.h
	$(CC) $(ALL_CPPFLAGS) $(ALL_CFLAGS) -c -o $@ $<

UNITS := $(filter %.service %.path,$(notdir $(wildcard systemd/*)))
CONFIG_FOLDER = $(DESTDIR)$(SYSCONFDIR)/snake-kiosk
SERVER_FOLDER = $(DESTDIR)$(LIBEXECDIR)/snake-kiosk

install: all ## copy the program, its units and its manual under DESTDIR and PREFIX
	install -D -m 755 $(PROGRAM) "$(DESTDIR)$(BINDIR)/snake-kiosk"
	install -D -m 755 -t "$(SERVER_FOLDER)" $(SERVER_PROGRAM)
	install -D -m 644 systemd/snake-kiosk.sysusers "$(DESTDIR)$(SYSUSERSDIR)/snake-kiosk.conf"
	install -D -m 644 -t "$(DESTDIR)$(UNITDIR)" $(UNITS:%=systemd/%)
	sed -i -e 's|/usr/local/bin/|$(BINDIR)/|; s|/usr/local/libexec/|$(LIBEXECDIR)/|' \
		-e 's|/etc/snake-kiosk|$(SYSCONFDIR)/snake-kiosk|' \
		$(UNITS:%="$(DESTDIR)$(UNITDIR)/%")
	install -D -m 644 -t "$(DESTDIR)$(MANDIR)/man1" docs/manual/snake-kiosk.1
	install -D -m 644 -t "$(DESTDIR)$(MANDIR)/man5" docs/manual/snake-kiosk.conf.5
	install -D -m 644 docs/manual/snake-kiosk.bash "$(DESTDIR)$(COMPLETIONDIR)/snake-kiosk"
	install -d "$(CONFIG_FOLDER)/levels"
	test -e "$(CONFIG_FOLDER)/snake-kiosk.conf" || \
		install -m 644 systemd/snake-kiosk.conf "$(CONFIG_FOLDER)"

uninstall: ## remove what install copied, except a config file that was changed
	! cmp -s systemd/snake-kiosk.conf "$(CONFIG_FOLDER)/snake-kiosk.conf" || \
		rm "$(CONFIG_FOLDER)/snake-kiosk.conf"
	rm -f "$(SERVER_FOLDER)/$(notdir $(SERVER_PROGRAM))"
	rmdir "$(SERVER_FOLDER)" "$(CONFIG_FOLDER)/levels" "$(CONFIG_FOLDER)" 2>/dev/null || true
	rm -f "$(DESTDIR)$(BINDIR)/snake-kiosk" "$(DESTDIR)$(SYSUSERSDIR)/snake-kiosk.conf" \
		"$(DESTDIR)$(MANDIR)/man1/snake-kiosk.1" "$(DESTDIR)$(MANDIR)/man5/snake-kiosk.conf.5" \
		"$(DESTDIR)$(COMPLETIONDIR)/snake-kiosk" $(UNITS:%="$(DESTDIR)$(UNITDIR)/%")

clean: ## remove what was built
	rm -rf $(BUILD)

FIRST_TARGETS := all test test-unit format lint gallery test-cabinet bench clean help-all
describe = sed -n 's/^\($(1)\):.*\#\# /\1|/p' $(filter-out %.d,$(MAKEFILE_LIST)) | \
	awk -F '|' '{ printf "%-24s%s\n", $$1, $$2 }'

help: ## list the ten targets that a contributor needs first
	@$(foreach target,$(FIRST_TARGETS),$(call describe,$(target));)

help-all: ## list every target
	@$(call describe,[a-z0-9_.-]*)

include $(wildcard debian/*.mk image/*.mk po/*.mk) $(sort $(wildcard tests/*.mk))
-include $(shell find $(BUILD)/src $(BUILD)/tests -name '*.d' 2>/dev/null)
