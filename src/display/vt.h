/* One of the kernel's virtual consoles: the modes that are changed on it, and restoring them. */
#ifndef SNAKE_DISPLAY_VT_H
#define SNAKE_DISPLAY_VT_H

#include <sys/types.h>

struct vt {
    int fd;
    int number;
    char path[24];
    int keyboard_mode; /* the one to go back to */
};

/* Takes over `fd`, and notes the modes. These return 0 or a negative errno. */
int vt_init(struct vt *vt, int fd);
/* Graphics mode, a dead keyboard, and a signal before each switch. */
int vt_take(const struct vt *vt);
int vt_restore(const struct vt *vt);

/* A process that gives the console back if ours dies without doing so. The console's modes outlive
 * whoever set them, so SIGKILL would otherwise leave a frozen picture and a dead keyboard. */

/* All zeros is no restorer. */
struct vt_restorer {
    pid_t pid;
    int parent_pipe; /* a pipe that is never written: the kernel closes it however we end */
};

/* Forks; the child takes no lock that another thread may hold. Returns 0 or a negative errno. */
int vt_restorer_start(struct vt_restorer *restorer, const struct vt *vt);
/* Ends it without touching the console. */
void vt_restorer_stop(struct vt_restorer *restorer);

#endif
