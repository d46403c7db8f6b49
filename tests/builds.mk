# Tests of the ways to build, in tests/builds.

BUILD_TESTS = PYTHONPATH=$(abspath tests/builds):$(abspath tests/commands) BUILD=$(abspath $(BUILD)) \
	SNAKE_KIOSK=$(abspath $(PROGRAM)) python3 -m unittest

.PHONY: test-builds test-dist test-lintian

test-builds: $(PROGRAM) $(TERMINAL_PROGRAM) $(WINDOW_PROGRAM) ## test the terminal and window builds, the completion and make's messages
	$(BUILD_TESTS) test_terminal test_window test_manual test_make

test-dist: ## build and play from a clone, the tarball and the package; takes minutes
	$(BUILD_TESTS) -v test_dist

test-lintian: dist ## build the package on the Debian release SUITE, and run its lintian; needs root
	rm -rf $(BUILD)/lintian && mkdir $(BUILD)/lintian
	tar -x -f $(BUILD)/$(RELEASE).tar.gz -C $(BUILD)/lintian --strip-components=1
	tests/cabinet/in-release $(or $(SUITE),$(error Name a release: SUITE=trixie)) \
		"build-essential debhelper lintian $$(./install.sh --packages | xargs)" $(BUILD)/lintian \
		'MAKEFLAGS= make -s deb BUILD=build; lintian --allow-root --pedantic --display-info \
			--fail-on=error,warning,info,pedantic build/*.deb'
