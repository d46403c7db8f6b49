# Pictures of the game, drawn by its own painter.

GALLERY_SIZES ?= 1920x1080 640x480 320x240 1080x1920

.PHONY: gallery screenshots page-art pin-screens

$(BUILD)/tests/tools/%: $(BUILD)/tests/tools/%.o $(BUILD)/support.a $(BUILD)/adapters.a $(BUILD)/pure.a
	$(CC) $(ALL_CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBRARY_LIBS)

gallery: $(BUILD)/tests/tools/gallery ## draw every scene at several sizes, into build/gallery
	for size in $(GALLERY_SIZES); do \
		rm -rf $(BUILD)/gallery/$$size && mkdir -p $(BUILD)/gallery/$$size && \
		$< $(BUILD)/gallery/$$size $${size%x*} $${size#*x} || exit; \
	done

shots = $(patsubst %,$(BUILD)/gallery/$(1)/%.png,$(2))
MONTAGE := montage -strip -background black -depth 8 -define png:exclude-chunks=date,time

screenshots: GALLERY_SIZES = 854x480 480x848
screenshots: $(BUILD)/tests/tools/film gallery ## redraw the pictures in docs/images; needs imagemagick and gifsicle
	rm -rf $(BUILD)/film && mkdir $(BUILD)/film && $< $(BUILD)/film
	convert $(BUILD)/film/*[048]0.png -append +dither -colors 255 -unique-colors $(BUILD)/film/palette.ppm
	mogrify -limit thread 1 +dither -remap $(BUILD)/film/palette.ppm -format gif $(BUILD)/film/*.png
	gifsicle --no-warnings --delay 5 --loop -O3 -o docs/images/playing.gif $(BUILD)/film/*.gif
	$(MONTAGE) -tile 2x -geometry +4+4 $(call shots,854x480,*-arcade-late *[0-9]-boss stage-21 stage-37 *-worlds *-versus) \
		png24:docs/images/scenes.png
	$(MONTAGE) -tile 3x -geometry +4+4 $(call shots,480x848,*[0-9]-arcade *[0-9]-boss *[0-9]-scores) \
		png24:docs/images/upright.png

page-art: $(BUILD)/tests/tools/page_art ## redraw the leaderboard page's pictures
	$< src/leaderboard/page

pin-screens: $(BUILD)/tests/unit/arcade/screens ## accept the scenes' looks as they are now
	PIN_SCREENS=1 $<
