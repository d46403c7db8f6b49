/* What `snake-kiosk doctor` has found, for the service menu's health check. It is in English. */
#ifndef SNAKE_BASE_HEALTH_H
#define SNAKE_BASE_HEALTH_H

#include "snake/base/common.h"

enum { FINDINGS_KEPT = 16, FINDING_SIZE = 240 };

struct finding {
    bool fault; /* else a note */
    char text[FINDING_SIZE], cure[FINDING_SIZE];
};

struct health {
    int faults; /* all that were found */
    int count;  /* of the findings, which have the faults first */
    struct finding findings[FINDINGS_KEPT];
};

#endif
