/* The format of records.ini. */
#pragma once

#include "model/run/records.h"

/* The values of this format are RtRecords. It reads versions 1 and 2, and writes version 2. */
extern const RtFormat rt_records_format;

/* This text marks the end of the profiles. The first screen needs nothing that comes after it. */
#define RT_RECORDS_FIRST_RECORD "\n[Record "
