/* The figures of a run, each printed beside its target as it is added. */
#ifndef SNAKE_TESTS_PLAYTEST_FIGURES_H
#define SNAKE_TESTS_PLAYTEST_FIGURES_H

#include <stdbool.h>
#include <stdint.h>

enum { MOST_FIGURES = 64 };

/* A figure's target. The last is a figure that is only reported. */
enum bound { AT_LEAST, AT_MOST, UNDER, BETWEEN, ANY };

struct figures {
    int count, missed;
    struct {
        char key[48];
        double value;
    } all[MOST_FIGURES];
};

void figures_add(struct figures *figures, const char *key, double value, enum bound bound,
                 double low, double high);
/* False, with errno set, if it could not. */
bool figures_write_json(const struct figures *figures, const char *path);

static inline double ratio(int64_t a, int64_t b)
{
    return (double)a / (double)(b > 0 ? b : 1);
}

#endif
