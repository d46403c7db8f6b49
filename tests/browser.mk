# The leaderboard page in Chromium. `./install.sh --tools browser` installs what that needs.

# Debian's own, which has its python3-selenium.
BROWSER_PYTHON ?= /usr/bin/python3

.PHONY: test-browser page-screenshot

test-browser: $(SERVER_PROGRAM) $(BUILD)/tests/tools/publisher ## test the leaderboard page in Chromium, with pictures in build/browser
	SNAKE_KIOSK=$(abspath $(PROGRAM)) PYTHONPATH=tests/commands \
		$(BROWSER_PYTHON) -m unittest discover -s tests/browser $(ONLY:%=-k %)

page-screenshot: test-browser ## redraw docs/images/leaderboard.png; needs imagemagick
	convert -strip $(BUILD)/browser/television.png $(BUILD)/browser/phone.png -resize x600 \
		-bordercolor black -border 4 +append -define png:exclude-chunks=date,time \
		png24:docs/images/leaderboard.png
