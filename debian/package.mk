# The tarball, the Debian package, and builds for another processor. docs/installing.md has more.

VERSION := $(shell sed -n 's/.*define SNAKE_VERSION "\(.*\)"/\1/p' include/snake/base/version.h)
RELEASE := snake-kiosk-$(VERSION)
DISTRIBUTED := $(wildcard .ci .clang-* .flake8 .gitignore *.md) LICENSE Makefile install.sh \
	debian docs image include po src systemd tests
# Every file in the tarball has this date, so the same source always gives the same bytes.
SOURCE_DATE_EPOCH ?= $(shell test -e .git && git log -1 --format=%ct || stat -c %Y Makefile)

# Debian's name for the processor. Only the command line sets it: many shells export an ARCH.
ARCH = $(NATIVE_ARCH)
NATIVE_ARCH = $(shell dpkg --print-architecture)
TRIPLET = $(shell dpkg-architecture -f -a $(ARCH) -q DEB_HOST_GNU_TYPE 2>/dev/null)
SYSROOT = $(abspath $(BUILD)/sysroots/$(ARCH))
CROSS = CC=$(SYSROOT)/cc AR=$(TRIPLET)-ar PKG_CONFIG=$(SYSROOT)/pkg-config
IS_CROSS = $(filter-out $(NATIVE_ARCH),$(ARCH))
DEB = $(BUILD)/snake-kiosk_$(VERSION)_$(ARCH).deb

.PHONY: dist deb sysroot cross

dist: ## pack the source, into build/snake-kiosk-VERSION.tar.gz
	rm -rf $(BUILD)/dist && mkdir -p $(BUILD)/dist/$(RELEASE)
	tar -c --exclude=__pycache__ --exclude=.mypy_cache $(DISTRIBUTED) | tar -x -C $(BUILD)/dist/$(RELEASE)
	sed -e 's/@VERSION@/$(VERSION)/' -e "s/@DATE@/$$(date -Ru -d @$(SOURCE_DATE_EPOCH))/" \
		debian/changelog.in >$(BUILD)/dist/$(RELEASE)/debian/changelog
	tar -c -I 'gzip -n' -f $(BUILD)/$(RELEASE).tar.gz -C $(BUILD)/dist --sort=name --mode=go=u,go-w \
		--owner=0 --group=0 --numeric-owner --mtime=@$(SOURCE_DATE_EPOCH) $(RELEASE)
	rm -r $(BUILD)/dist

# From the tarball, since debhelper writes into the tree and into the folder above it.
deb: dist ## build the Debian package, into build/; ARCH=arm64 or armhf cross-builds it
	@command -v dh >/dev/null || { echo 'This needs debhelper: ./install.sh --tools deb' >&2; false; }
	$(if $(IS_CROSS),$(MAKE) sysroot,$(call require,$(MISSING)))
	rm -rf $(BUILD)/deb/$(ARCH) && mkdir -p $(BUILD)/deb/$(ARCH)
	tar -x -f $(BUILD)/$(RELEASE).tar.gz -C $(BUILD)/deb/$(ARCH)
	cd $(BUILD)/deb/$(ARCH)/$(RELEASE) && env -u BUILD MAKEFLAGS= $(if $(IS_CROSS),SYSROOT=$(SYSROOT)) \
		dpkg-buildpackage -b --no-sign -a $(ARCH) $(if $(IS_CROSS),--no-check-builddeps)
	cp $(BUILD)/deb/$(ARCH)/$(notdir $(DEB)) $(DEB)

sysroot: ## download and unpack the libraries of ARCH, into build/sysroots
	@command -v $(TRIPLET)-gcc >/dev/null || { echo "There is no compiler for ARCH=$(ARCH)." \
		"'./install.sh --tools arm' installs those for arm64 and armhf." >&2; false; }
	debian/make-sysroot $(ARCH) $(SYSROOT) $$(./install.sh --packages | grep -e '-dev$$') libcmocka-dev

cross: sysroot ## build the program for ARCH, into build/ARCH
	$(MAKE) BUILD=$(BUILD)/$(ARCH) $(CROSS) all
