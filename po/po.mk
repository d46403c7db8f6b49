# The translations. The build reads the .po files with awk, so only these targets need gettext.

CATALOGUES := $(sort $(wildcard po/*.po))
TEMPLATE := po/snake-kiosk.pot
SETTING_TABLE := include/snake/records/setting_table.def
MESSAGE_FILES = $(sort $(shell find src include -name '*.[ch]' -o -name '*.def' -o -name '*.level'))
MARKED := $(BUILD)/po/marked
XGETTEXT := xgettext --directory=$(MARKED) --language=C --from-code=UTF-8 --width=100 \
	--add-comments=Translators: --add-location=file --package-name=snake-kiosk --foreign-user \
	--flag=TR_FORMAT:2:c-format --flag=PROMPT:3:c-format --keyword
KEYWORDS := N_ tr:2 translate:2 TR_FORMAT:2 PROMPT:3 SETTING:4

.PHONY: update-po $(BUILD)/$(TEMPLATE)

update-po: $(BUILD)/$(TEMPLATE) ## bring the template and the .po files up to date with the sources
	cp $< $(TEMPLATE)
	for file in $(CATALOGUES); do \
		msgmerge --quiet --width=100 -o $$file $$file $(TEMPLATE) || exit; done

# msgcmp fails on a message that is missing, untranslated or fuzzy.
lint-po: $(BUILD)/$(TEMPLATE) ## check that the template is current and every translation complete
	@diff -u $(TEMPLATE) $< || { echo "$(TEMPLATE) is stale: run make update-po" >&2; false; }
	for file in $(CATALOGUES); do \
		msgfmt --check -o /dev/null $$file && msgcmp $$file $(TEMPLATE) || exit; done

# xgettext takes one argument of a keyword at a time, so the settings' help needs a second run.
$(BUILD)/$(TEMPLATE):
	@mkdir -p $(addprefix $(MARKED)/,$(sort $(dir $(MESSAGE_FILES))))
	@perl po/mark.pl $(MARKED) $(MESSAGE_FILES)
	@$(XGETTEXT) $(KEYWORDS:%=--keyword=%) -o $@ $(MESSAGE_FILES)
	@$(XGETTEXT) --keyword=SETTING:7 --join-existing -o $@ $(SETTING_TABLE)
	@sed -i -e '1,/^#$$/c# What snake-kiosk shows on screen. `make update-po` writes this file.' \
		-e '/^"POT-Creation-Date:/d' $@
