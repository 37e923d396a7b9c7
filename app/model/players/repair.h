/* Finishes, when the game starts, what an earlier start left half done. */
#pragma once

#include "model/store/store.h"

/* Finishes any rename or roll that was saved in only some of its files. */
void rt_repair_store(RtStore *store);
