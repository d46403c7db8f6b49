# The SD card's image, and its test. image/README.md describes both.

IMAGE_WORK = $(BUILD)/image
IMAGE = $(BUILD)/$(RELEASE)-pi.img
IMAGE_DEB = $(BUILD)/snake-kiosk_$(VERSION)_arm64.deb
IMAGE_LIMIT := 400000000
IMAGE_TOOLS := mmdebstrap arch-test sfdisk mformat mke2fs depmod cpio xz
# With their folders, whose dates tell of a file that was removed.
files_in = $(shell find $(1) ! -type l ! -name '*.md')

.PHONY: image image-tools test-image

image: $(IMAGE).xz ## as root: build the SD card's image, build/snake-kiosk-VERSION-pi.img.xz

image-tools:
	@test "$$(id -u)" = 0 || { echo 'The image has files of many owners: run this as root.' >&2; false; }
	@for tool in $(IMAGE_TOOLS); do command -v $$tool >/dev/null || \
		{ echo "This needs $$tool: ./install.sh --tools image" >&2; exit 1; }; done
	@# Under sudo the folder still belongs to the user, who could otherwise never build here again.
	@test -d $(BUILD) || install -d -o "$${SUDO_UID:-0}" $(BUILD)

$(IMAGE_DEB): Makefile $(call files_in,debian include po src systemd) | image-tools
	$(MAKE) deb ARCH=arm64

$(IMAGE): $(IMAGE_DEB) $(call files_in,image/) | image-tools
	image/bootstrap $(IMAGE_WORK)/base "$$(dpkg-deb --field $< Depends)"
	image/make-root $(IMAGE_WORK)/base/root $< $(IMAGE_WORK)/root
	image/make-boot $(IMAGE_WORK)/root $(IMAGE_WORK)/boot
	image/make-disk $(IMAGE_WORK)/boot $(IMAGE_WORK)/root $@

$(IMAGE).xz: $(IMAGE)
	xz --threads=0 --stdout $< >$@
	@test $$(stat -c %s $@) -lt $(IMAGE_LIMIT) || { echo '$@ has grown past 400 MB.' >&2; false; }

test-image: $(IMAGE) ## as root: boot that image on an emulated Pi 3; ONLY=WORD picks tests by name
	SNAKE_IMAGE=$(abspath $<) python3 -B -m unittest discover -v -s tests/image $(ONLY:%=-k %)
