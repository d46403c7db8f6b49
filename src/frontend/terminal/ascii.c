#include "ascii.h"

#include "snake/base/text.h"

enum { FIRST_LATIN = 0xc0 };

char ascii_of(const char *character)
{
    /* U+00C0 to U+017F. */
    static const char LATIN[] = "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYTsaaaaaaaceeeeiiiidnooooo/ouuuuyty"
                                "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIiIiJjKkkLlLlLlL"
                                "lLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs";
    static const struct {
        int code;
        char sign;
    } SIGNS[] = {{0xa0, ' '},   {0xa1, '!'},   {0xab, '"'},    {0xbb, '"'},
                 {0x2013, '-'}, {0x2014, '-'}, {0x2018, '\''}, {0x2019, '\''},
                 {0x201c, '"'}, {0x201d, '"'}, {0x201e, '"'},  {0x2026, '.'}};
    struct span text = span_of(character);
    int code = text.length > 0 ? utf8_next(&text) : '?';
    if (code >= ' ' && code < 0x7f)
        return (char)code;
    if (code >= FIRST_LATIN && code - FIRST_LATIN < (int)sizeof LATIN - 1)
        return LATIN[code - FIRST_LATIN];
    for (int i = 0; i < COUNT_OF(SIGNS); i++)
        if (SIGNS[i].code == code)
            return SIGNS[i].sign;
    return '?';
}
