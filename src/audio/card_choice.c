#include "card_choice.h"

#include <string.h>

#include "snake/base/text.h"

/* In the order that "auto" tries them. Whoever added a card means to use it, and a jack opens with
 * nothing plugged in. */
enum output_kind { OUTPUT_USB, OUTPUT_I2S, OUTPUT_HDMI, OUTPUT_JACK, OUTPUT_KINDS };

enum { LAST_RESORT = OUTPUT_KINDS };
_Static_assert(LAST_RESORT + 1 == CARD_RANKS, "a rank for each kind, and the last resort");

static const char *const KIND_NAMES[OUTPUT_KINDS + 1] = {"usb", "i2s", "hdmi", "jack"};

static enum output_kind kind_of(const struct card_facts *card)
{
    static const char *const BUILT_IN[] = {"bcm2835", "HDA", "ICH", "sof-", "Dummy", "Loopback"};
    if (strcasestr(card->driver, "usb"))
        return OUTPUT_USB;
    if (strcasestr(card->driver, "hdmi") || strcasestr(card->name, "hdmi"))
        return OUTPUT_HDMI;
    for (int i = 0; i < COUNT_OF(BUILT_IN); i++)
        if (strncmp(card->driver, BUILT_IN[i], strlen(BUILT_IN[i])) == 0)
            return OUTPUT_JACK;
    /* Each add-on board has a driver name of its own. */
    return OUTPUT_I2S;
}

/* Its card is its headphone socket and its vibration. Clones borrow Sony's ids. "Controller" alone
 * is no sign, since some USB sound chips call themselves that. */
static bool is_gamepad(const struct card_facts *card)
{
    static const char *const IDS[] = {"054c:05c4", "054c:09cc", "054c:0ba0", "054c:0ce6",
                                      "054c:0df2"};
    static const char *const WORDS[] = {"wireless controller", "dualshock", "dualsense", "gamepad",
                                        "stadia controller",   "fightstick"};
    bool found = false;
    for (int i = 0; i < COUNT_OF(IDS); i++)
        found |= strstr(card->components, IDS[i]) != NULL;
    for (int i = 0; i < COUNT_OF(WORDS); i++)
        found |= strcasestr(card->name, WORDS[i]) != NULL;
    return found;
}

/* The high half of an ELD's sixth byte counts the sound formats that the monitor takes. */
static bool lacks_speakers(const struct card_facts *card)
{
    enum { FORMAT_COUNT_BYTE = 5 };
    return card->eld &&
           (card->eld_size <= FORMAT_COUNT_BYTE || card->eld[FORMAT_COUNT_BYTE] >> 4 == 0);
}

static bool is_auto(const char *setting)
{
    return !*setting || span_is(span_of(setting), "auto");
}

int card_rank(const struct card_facts *card, const char *setting)
{
    enum output_kind kind = kind_of(card);
    if (!is_auto(setting) && span_choice(span_of(setting), KIND_NAMES) != (int)kind)
        return CARD_UNWANTED;
    if (kind == OUTPUT_USB && is_gamepad(card))
        return is_auto(setting) ? CARD_UNWANTED : LAST_RESORT;
    return kind == OUTPUT_HDMI && lacks_speakers(card) ? LAST_RESORT : (int)kind;
}

bool card_setting_is_alsa_name(const char *setting)
{
    return !is_auto(setting) && span_choice(span_of(setting), KIND_NAMES) < 0;
}
