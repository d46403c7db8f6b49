/* The languages of the screen. Each but English has a catalogue in po/. */
#ifndef SNAKE_BASE_LANGUAGE_H
#define SNAKE_BASE_LANGUAGE_H

/* In the order of the setting's words. */
enum language {
    LANGUAGE_ENGLISH,
    LANGUAGE_KOREAN,
    LANGUAGE_SPANISH,
    LANGUAGE_GERMAN,
    LANGUAGE_FRENCH,
    LANGUAGE_PORTUGUESE,
    LANGUAGE_COUNT,
};

/* Marks a string for xgettext, where it is translated later. */
#define N_(text) text

#endif
