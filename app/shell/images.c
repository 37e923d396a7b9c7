/* Decides whether a file is an image or a map. */
#include "shell/images.h"

#include "model/io/file.h"
#include "model/io/image-kind.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

gboolean rt_path_is_image(const char *path)
{
    if (rt_file_has_ending(path, ".txt"))
        return FALSE;
    const char *dot = strrchr(path, '.');
    g_autoptr(GSList) formats = gdk_pixbuf_get_formats();
    for (const GSList *format = formats; dot && format; format = format->next) {
        g_auto(GStrv) endings = gdk_pixbuf_format_get_extensions(format->data);
        for (char **ending = endings; *ending; ending++)
            if (g_ascii_strcasecmp(dot + 1, *ending) == 0)
                return TRUE;
    }
    g_autoptr(GBytes) contents = rt_file_read(path, NULL);
    g_autofree char *kind = contents ? rt_image_kind_of(contents) : NULL;
    return kind || (g_file_test(path, G_FILE_TEST_IS_REGULAR) &&
                    gdk_pixbuf_get_file_info(path, NULL, NULL));
}
