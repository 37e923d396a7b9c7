/* A pack: a collection's title and its maps in order, as one file. */
#pragma once

#include "model/io/format.h"
#include "model/map/pattern.h"

#define RT_PACK_ENDING ".rtpack"

enum {
    RT_PACK_MAX_MAPS = 1000
};

typedef struct {
    char *title;
    RtPattern *pattern;
} RtPackedMap;

/* Every title in it passes rt_title_check(). */
typedef struct {
    char *title;  /* NULL for loose maps, which cannot be written as a pack */
    GArray *maps; /* of RtPackedMap */
} RtPack;

/* These mend the titles. */
RtPack *rt_pack_new(const char *title);
void rt_pack_add(RtPack *pack, const char *title, const RtPattern *pattern);
void rt_pack_free(RtPack *pack);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RtPack, rt_pack_free)

extern const RtFormat rt_pack_format;

/* Whether the text is meant for a pack, be that a valid one or not. */
gboolean rt_pack_is_in(const char *text);
