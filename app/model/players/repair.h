/* Finishes, at start-up, any rename or roll that was saved in only some of its files. */
#pragma once

#include "model/store/store.h"

void rt_repair_store(RtStore *store);
