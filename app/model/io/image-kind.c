/* Recognises an image by its first bytes. */
#include "model/io/image-kind.h"

#include <gio/gio.h>

char *rt_image_kind_of(GBytes *contents)
{
    gsize size = 0;
    const guchar *bytes = g_bytes_get_data(contents, &size);
    if (size == 0 || !memchr(bytes, '\0', size))
        return NULL;
    g_autofree char *type = g_content_type_guess(NULL, bytes, size, NULL);
    return g_str_has_prefix(type, "image/") ? g_content_type_get_description(type) : NULL;
}
