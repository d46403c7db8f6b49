#include <stdio.h>
#include <stdlib.h>

#include "command.h"
#include "snake/game/judge.h"
#include "snake/os/file.h"
#include "snake/os/log.h"

static int run(const struct arguments *arguments)
{
    (void)arguments;
    static char memory[JUDGE_MAX_BYTES + 1];
    static struct game game;
    struct buffer input = BUFFER_OF(memory);
    struct report report = {0};
    if (file_read_named("-", "a case", &input) < 0)
        return EXIT_FAILURE;
    int second = judge_solve(&game, buffer_span(&input), &report);
    log_report("input", &report);
    if (second < 0)
        return EXIT_FAILURE;
    printf("%d\n", second);
    return EXIT_SUCCESS;
}

const struct command COMMAND_JUDGE = {
    .name = "judge",
    .is_tool = true,
    .summary = "Solve Baekjoon problem 3190 with the game's core",
    .details = "Reads one case on stdin, and prints the second in which the snake dies.",
    .run = run,
};
