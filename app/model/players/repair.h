/* Earlier releases saved a roll or a rename in several steps, and left a note until the last. */
#pragma once

#include "model/store/store.h"

/* Finishes each noted roll or rename that reached the roster, and forgets the others. */
void rt_repair_store(RtStore *store);
