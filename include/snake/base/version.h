/* The release number. The tarball and the package take theirs from here. */
#ifndef SNAKE_BASE_VERSION_H
#define SNAKE_BASE_VERSION_H

#define SNAKE_VERSION "2.0.0"

#endif
