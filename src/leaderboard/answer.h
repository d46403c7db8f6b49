/* What the server says to a request. Only a fixed list of paths can be read, and nothing that a
 * visitor sends is ever part of a file's name or of an answer. */
#ifndef SNAKE_LEADERBOARD_ANSWER_H
#define SNAKE_LEADERBOARD_ANSWER_H

#include <microhttpd.h>

/* An MHD_AccessHandlerCallback. `folder` points to the descriptor of the game's folder. */
enum MHD_Result answer_request(void *folder, struct MHD_Connection *connection, const char *path,
                               const char *method, const char *version, const char *upload,
                               size_t *upload_size, void **seen);

#endif
