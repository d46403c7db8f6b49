#include "price.h"

#include "../coins.h"

static const struct {
    char mark;
    bool currency_follows;
} CUSTOMS[LANGUAGE_COUNT] = {
    [LANGUAGE_ENGLISH] = {'.', false}, [LANGUAGE_KOREAN] = {'.', false},
    [LANGUAGE_SPANISH] = {',', true},  [LANGUAGE_GERMAN] = {',', true},
    [LANGUAGE_FRENCH] = {',', true},   [LANGUAGE_PORTUGUESE] = {',', false},
};

struct phrase sum_in_words(enum language language, const struct sum *sum)
{
    struct phrase phrase = {0};
    struct buffer out = BUFFER_OF(phrase.text);
    if (!sum->currency[0])
        return sum->coins == 1 ? phrase_of("%s", translate(language, "1 coin"))
                               : phrase_of(translate(language, "%d coins"), sum->coins);
    if (!span_is(span_of(sum->currency), CURRENCY_TOKENS)) {
        money_write_with(sum->hundredths, CUSTOMS[language].mark, sum->currency,
                         CUSTOMS[language].currency_follows, &out);
        return phrase;
    }
    money_write(sum->hundredths, CUSTOMS[language].mark, &out);
    /* Translators: the metal discs that a bar sells for its machines. %s is a number. */
    return sum->hundredths == 100 ? phrase_of("%s", translate(language, "1 token"))
                                  : phrase_of(translate(language, "%s tokens"), out.at);
}

struct phrase cash_in_words(enum language language, const struct cash *cash)
{
    struct phrase phrase = {0};
    struct buffer out = BUFFER_OF(phrase.text);
    struct sum parts[MAX_CURRENCIES + 1];
    int count = cash_parts(cash, parts);
    for (int i = 0; i < count; i++)
        buffer_print(&out, "%s%s", i ? " + " : "", sum_in_words(language, &parts[i]).text);
    return phrase;
}

struct phrase price_in_words(const struct arcade *arcade)
{
    const char *own = settings_text(&arcade->records.settings, SETTING_PRICE_TEXT);
    enum language language = arcade_language(arcade);
    if (!coins_are_needed(arcade))
        return phrase_of("%s", "");
    if (*own)
        return phrase_of("%s", own);
    struct sum price = records_value_of(&arcade->records, arcade_setting(arcade, SETTING_COINS));
    /* Translators: %s is the price, such as "€1" or "2 coins". */
    return phrase_of(translate(language, "1 game: %s"), sum_in_words(language, &price).text);
}
