/* `make playtest`: measures the game with simulated players. docs/playtest.md has the methods. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "parts.h"
#include "snake/base/common.h"

static const struct {
    const char *name;
    void (*run)(struct figures *figures);
    bool has_figures;
} PARTS[] = {
    {"classic", measure_classic, true},   {"arcade", measure_arcade, true},
    {"kids", measure_kids, true},         {"twists", measure_twists, true},
    {"stalling", measure_stalling, true}, {"versus", measure_versus, true},
    {"seats", measure_seats, true},       {"champion", measure_champion, true},
    {"partners", measure_partners, true}, {"stages", list_stages, false},
};

static int usage(void)
{
    fputs("Usage: playtest --json FILE", stderr);
    for (int i = 0; i < COUNT_OF(PARTS); i++)
        fprintf(stderr, " | %s", PARTS[i].name);
    fputs("\n", stderr);
    return 2;
}

int main(int argc, char **argv)
{
    static struct figures figures;
    bool whole = argc == 3 && strcmp(argv[1], "--json") == 0, known = whole;
    for (int i = 0; i < COUNT_OF(PARTS); i++) {
        bool named = argc == 2 && strcmp(argv[1], PARTS[i].name) == 0;
        if (named || (whole && PARTS[i].has_figures))
            PARTS[i].run(&figures);
        known |= named;
    }
    if (!known)
        return usage();
    if (whole && !figures_write_json(&figures, argv[2])) {
        perror(argv[2]);
        return EXIT_FAILURE;
    }
    return figures.missed ? EXIT_FAILURE : EXIT_SUCCESS;
}
