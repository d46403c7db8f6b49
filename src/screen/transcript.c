#include "snake/screen/transcript.h"

#include <string.h>

static bool is_text(struct cell cell)
{
    return cell.tile >= TILE_LETTER && cell.tile < TILE_BODY;
}

/* A big letter is spoken for by its first quarter; the others give 0. */
static char letter_of(struct cell cell)
{
    if (cell.tile < TILE_BIG_LETTER)
        return (char)(FONT_FIRST + cell.tile - TILE_LETTER);
    int index = cell.tile - TILE_BIG_LETTER;
    return (char)(index % 4 == 0 ? FONT_FIRST + index / 4 : 0);
}

static void write_tile(struct cell cell, bool unicode, struct character out[2])
{
    struct span text = span_of(tile_text(cell, unicode));
    for (int i = 0; i < 2; i++) {
        struct span character = span_character(&text);
        out[i] = (struct character){.ink = COLOUR(cell.ink, SHADE_MID), .paper = cell.paper};
        memcpy(out[i].text, character.at, character.length);
    }
}

/* Writes the run of text that starts at `cells`, and returns its length in cells. */
static int write_run(const struct cell *cells, int available, struct character *out)
{
    int length = 0, letters = 0;
    do
        letters += letter_of(cells[length++]) != 0;
    while (length < available && is_text(cells[length]) && cells[length].align == ALIGN_NONE);
    int spare = 2 * length - letters;
    out += cells[0].align == ALIGN_RIGHT    ? spare
           : cells[0].align == ALIGN_CENTRE ? (spare + 1) / 2
                                            : 0;
    for (int i = 0; i < length; i++) {
        if (letter_of(cells[i])) {
            out->text[0] = letter_of(cells[i]);
            out++->ink = COLOUR(cells[i].ink, SHADE_LIGHT);
        }
    }
    return length;
}

void transcript_row(const struct screen *screen, int row, bool unicode, struct character *out)
{
    const struct cell *cells = &screen->cells[row * screen->columns];
    for (int x = 0; x < screen->columns; x++)
        write_tile(cells[x], unicode, &out[2 * x]);
    for (int x = 0; x < screen->columns;)
        x += is_text(cells[x]) ? write_run(&cells[x], screen->columns - x, &out[2 * x]) : 1;
}

void transcript_write(const struct screen *screen, struct buffer *out)
{
    for (int row = 0; row < screen->rows; row++) {
        struct character characters[2 * SCREEN_MAX] = {0};
        transcript_row(screen, row, false, characters);
        int length = 2 * screen->columns;
        while (length > 0 && characters[length - 1].text[0] == ' ')
            length--;
        for (int i = 0; i < length; i++)
            buffer_add(out, span_of(characters[i].text));
        buffer_add(out, span_of("\n"));
    }
}
