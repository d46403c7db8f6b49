/* The lines that `inputs` prints, whether it reads the devices itself or follows the daemon. */
#ifndef SNAKE_FRONTEND_INPUT_LINES_H
#define SNAKE_FRONTEND_INPUT_LINES_H

#include "snake/base/text.h"
#include "snake/input/manager.h"
#include "snake/os/json.h"
#include "snake/records/records.h"

enum { INPUT_LINE_SIZE = 240 };

/* A line for each device: its route, seat and mapping, or why it is ignored. */
void input_lines_of_devices(const struct input_manager *input_manager,
                            const struct records *records, struct buffer *out);
/* The same as a JSON array, which the caller owns. */
json_object *input_json_of_devices(const struct input_manager *input_manager,
                                   const struct records *records);
/* For a controller that has just come or gone. */
void input_line_of_plug(const struct records *records, int id, struct buffer *out);
/* "p1 up pressed DEVICE", or nothing for a control without a meaning. */
void input_line_of_press(const struct seats *seats, const struct input *input, struct buffer *out);

#endif
