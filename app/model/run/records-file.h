/* records.ini. */
#pragma once

#include "model/run/records.h"

/* Its values are RtRecords. It reads versions 1 and 2, and writes 2. */
extern const RtFormat rt_records_format;

/* Where the profiles end, which is all that the first screen needs. */
#define RT_RECORDS_BULK "\n[Record "
