#include "figures.h"

#include <assert.h>
#include <stdio.h>

void figures_add(struct figures *figures, const char *key, double value, enum bound bound,
                 double low, double high)
{
    bool met[] = {[AT_LEAST] = value >= low,
                  [AT_MOST] = value <= high,
                  [UNDER] = (value < high),
                  [BETWEEN] = (value >= low && value <= high),
                  [ANY] = true};
    printf("%-34s%10.3f", key, value);
    if (bound == AT_LEAST)
        printf("  %g or more", low);
    else if (bound == BETWEEN)
        printf("  %g to %g", low, high);
    else if (bound != ANY)
        printf(bound == UNDER ? "  under %g" : "  %g or less", high);
    puts(met[bound] ? "" : "  MISSED");
    fflush(stdout);
    assert(figures->count < MOST_FIGURES);
    figures->missed += !met[bound];
    snprintf(figures->all[figures->count].key, sizeof figures->all->key, "%s", key);
    figures->all[figures->count++].value = value;
}

bool figures_write_json(const struct figures *figures, const char *path)
{
    FILE *file = fopen(path, "w");
    if (!file)
        return false;
    for (int i = 0; i < figures->count; i++)
        fprintf(file, "%s  \"%s\": %.4f", i ? ",\n" : "{\n", figures->all[i].key,
                figures->all[i].value);
    fputs("\n}\n", file);
    return fclose(file) == 0;
}
