/* A pack is one file that holds a collection's title and its maps, in order. */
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

/* A pack owns its titles and references its patterns. Every title passes rt_title_check(). */
typedef struct {
    char *title;  /* NULL for loose maps, which cannot be written as a pack */
    GArray *maps; /* of RtPackedMap */
} RtPack;

/* These copy `title` and make it valid with rt_title_make_valid(). */
RtPack *rt_pack_new(const char *title);
void rt_pack_add(RtPack *pack, const char *title, const RtPattern *pattern);
void rt_pack_free(RtPack *pack);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RtPack, rt_pack_free)

extern const RtFormat rt_pack_format;

/* Returns whether the text looks like a pack, even an invalid one. */
gboolean rt_text_is_pack(const char *text);

/* Sets the error for a pack that has other text around it. Always returns FALSE. */
gboolean rt_pack_refuse_in_text(GError **error);
