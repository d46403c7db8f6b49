#include "snake/screen/translate.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* po/compile.awk writes these. */
extern const struct catalogue CATALOGUE_KO, CATALOGUE_ES, CATALOGUE_DE, CATALOGUE_FR, CATALOGUE_PT;

const struct catalogue *catalogue_of(enum language language)
{
    static const struct catalogue NONE;
    static const struct catalogue *const CATALOGUES[LANGUAGE_COUNT] = {
        [LANGUAGE_ENGLISH] = &NONE,         [LANGUAGE_KOREAN] = &CATALOGUE_KO,
        [LANGUAGE_SPANISH] = &CATALOGUE_ES, [LANGUAGE_GERMAN] = &CATALOGUE_DE,
        [LANGUAGE_FRENCH] = &CATALOGUE_FR,  [LANGUAGE_PORTUGUESE] = &CATALOGUE_PT,
    };
    return CATALOGUES[language];
}

const char *translate(enum language language, const char *english)
{
    const struct catalogue *catalogue = catalogue_of(language);
    for (int low = 0, high = catalogue->count; low < high;) {
        int middle = (low + high) / 2, order = strcmp(english, catalogue->messages[middle].english);
        if (order == 0)
            return catalogue->messages[middle].translated;
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return english;
}

struct phrase phrase_of(const char *format, ...)
{
    struct phrase phrase;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    return phrase;
}
