# The static checks. clang-tidy leaves a stamp for each file, so a second run reads only what changed.

C_FILES := $(sort $(shell find src include tests -name '*.[ch]'))
SCRIPTS := $(sort $(shell find install.sh .ci debian image systemd tests -type f -perm -u+x))
SHELL_FILES = $(shell grep -lE '^.!/bin/(ba)?sh' $(SCRIPTS))
PYTHON_FILES = $(sort $(shell find tests -name '*.py'; grep -l '^.!.*python3' $(SCRIPTS)))
TYPED_FILES = $(foreach file,$(PYTHON_FILES),$(if $(filter test_%,$(notdir $(file))),,$(file)))
COMPILE_COMMANDS ?= compile_commands.json
# How far clang-tidy's analyzer follows each function's paths. This is its own default.
ANALYZER_NODES ?= 225000
LINTS := lint-format lint-shell lint-python lint-warnings lint-layers lint-po lint-tidy

.PHONY: lint $(LINTS) format objects compile_commands.json

lint: $(LINTS) ## check format, warnings, types and the include rules

format: ## lay out the C files
	clang-format -i $(C_FILES)

lint-format: ## check the layout of the C files
	clang-format --dry-run --Werror $(C_FILES)

lint-shell: ## run shellcheck
	shellcheck $(SHELL_FILES)
	shellcheck --shell=bash docs/manual/snake-kiosk.bash

# One file at a time, since each folder of tests is its own world of module names.
lint-python: ## run flake8 and mypy
	flake8 $(PYTHON_FILES)
	for file in $(TYPED_FILES); do \
		mypy --strict --no-error-summary --cache-dir $(BUILD)/mypy $$file || exit; done

lint-warnings: ## compile every C file with -Werror
	$(MAKE) BUILD=$(BUILD)/strict WERROR=-Werror objects

objects: $(call objects,$(filter %.c,$(C_FILES))) ## compile every C file, and link nothing

lint-layers: $(PURE_OBJECTS) ## check who includes whom, and that the pure folders are pure
	python3 -m unittest discover -q -s tests/lint
	python3 tests/lint/layers.py $^

lint-tidy: $(patsubst %.c,$(BUILD)/%.tidy,$(filter %.c,$(C_FILES))) ## run clang-tidy

# The object is rebuilt whenever a header that it reads changes, and so the stamp is too.
$(BUILD)/%.tidy: %.c $(BUILD)/%.o .clang-tidy $(wildcard tests/.clang-tidy)
	clang-tidy --quiet $< -- $(ALL_CPPFLAGS) -Itests -Isrc -std=c17 -fno-caret-diagnostics \
		-Xclang -analyzer-config -Xclang max-nodes=$(ANALYZER_NODES)
	@touch $@

# A dry run prints each file's real command, whatever flags that file alone has.
compile_commands.json: ## list each file's compiler command, for editors
	MAKEFLAGS= $(MAKE_COMMAND) -nB BUILD=$(BUILD) objects | python3 tests/tools/compile_commands.py >$(COMPILE_COMMANDS)
