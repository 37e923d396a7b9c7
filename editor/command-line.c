/* rolltrace-editor's command line. --check and --export need no display. */
#include "editor/command-line.h"

#include "editor/application.h"
#include "editor/model/bitmap.h"
#include "editor/model/join.h"
#include "editor/model/map-saver.h"
#include "editor/view/image.h"
#include "model/io/error.h"
#include "model/io/file.h"
#include "model/map/map-file.h"
#include "model/map/packing.h"
#include "model/par/par.h"

#include <glib/gi18n.h>

static RtExit check(const RtArguments *arguments)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(RtPattern) pattern = rt_cli_load_map(arguments, &error);
    if (!pattern)
        return rt_cli_bad_file(error);
    g_autoptr(RtPar) par = rt_par_solve(pattern, NULL);
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "cells: %u\npieces: %u\n", pattern->count, par->pieces);
    if (par->route)
        g_string_append_printf(text, "par: %" G_GSIZE_FORMAT "\nproven: %s\nroute: %s\n",
                               strlen(par->route), par->proven ? "yes" : "no", par->route);
    return rt_cli_print(text->str);
}

/* An image's dark pixels, one to one. */
static RtPattern *load_image(const char *path, GError **error)
{
    g_autoptr(GdkPixbuf) image = rt_image_load(path, RT_MAP_SIDE, FALSE, error);
    if (!image)
        return NULL;
    g_autofree RtGrid *ink =
        rt_image_ink(image, MAX(gdk_pixbuf_get_width(image), gdk_pixbuf_get_height(image)), FALSE);
    g_autofree RtGrid *cells = rt_bitmap_trace(ink, (RtTracing){.threshold = RT_HALF_INK});
    RtPattern *pattern = rt_pattern_new_from_top(cells);
    if (!pattern) {
        rt_refuse(error, _("the image has no dark pixels"));
        rt_blame_file(error, path);
    }
    return pattern;
}

static RtPattern *joined(const RtPattern *pattern)
{
    g_autofree RtGrid *cells = rt_grid_crop(pattern->grid, pattern->grid->rect);
    rt_join_pieces(cells);
    return rt_pattern_new(cells, pattern->start);
}

static RtExit export_pack(const char *out, const char *folder)
{
    g_autoptr(GError) error = NULL;
    g_auto(RtReading) reading = {0};
    if (!rt_packing_export(folder, NULL, out, &reading, &error))
        return rt_cli_bad_file(error);
    if (reading.notes)
        rt_cli_complain(reading.notes);
    return RT_EXIT_OK;
}

static RtExit export_map(const char *out, const RtArguments *arguments, gboolean join)
{
    const char *path = arguments->map;
    if (rt_file_has_ending(out, RT_PACK_ENDING))
        return join ? rt_cli_bad_usage(_("these arguments do not go together"))
                    : export_pack(out, path);
    const gboolean print = g_str_equal(out, "-");
    const gboolean image = rt_image_can_export(out);
    if (!print && !image && !rt_file_has_ending(out, ".txt"))
        return rt_cli_bad_usage(_("--export writes .txt, .png, .svg or .rtpack, or prints with -"));

    g_autoptr(GError) error = NULL;
    g_autoptr(RtPattern) read =
        rt_image_is_meant(path) ? load_image(path, &error) : rt_cli_load_map(arguments, &error);
    if (!read)
        return rt_cli_bad_file(error);
    g_autoptr(RtPattern) pattern = join ? joined(read) : rt_pattern_ref(read);
    if (print) {
        g_autofree char *text = rt_map_format.print(pattern);
        return rt_cli_print(text);
    }
    g_autoptr(GBytes) written = image ? NULL : rt_map_save(out, pattern, NULL, NULL, &error);
    return written || (image && rt_image_export(pattern, out, &error)) ? RT_EXIT_OK
                                                                       : rt_cli_bad_file(error);
}

int rt_editor_main(char **argv, RtClock clock)
{
    gboolean fresh = FALSE;
    gboolean checking = FALSE;
    gboolean join = FALSE;
    g_autofree char *out = NULL;
    const GOptionEntry entries[] = {
        {"new", 0, 0, G_OPTION_ARG_NONE, &fresh, N_("Open an empty sheet that saves to trace.txt"),
         NULL},
        {"check", 0, 0, G_OPTION_ARG_NONE, &checking,
         N_("Print the map’s cells, pieces, par and route"), NULL},
        {"export", 0, 0, G_OPTION_ARG_FILENAME, &out,
         N_("Write a map or an image as .txt, .png or .svg, or a folder as .rtpack; - prints a "
            "map"),
         N_("OUT")},
        {"join", 0, 0, G_OPTION_ARG_NONE, &join, N_("With --export, join the pieces first"), NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(RtArguments) arguments = {0};
    const RtExit status = rt_cli_parse("rolltrace-editor", N_("Draw maps for Speed-Sketch."),
                                       entries, argv, &arguments);
    if (status != RT_EXIT_NOT_YET)
        return status;

    if ((checking && out) || (join && !out) || (fresh && (arguments.map || checking || out)))
        return rt_cli_bad_usage(_("these arguments do not go together"));
    if ((checking || out) && !arguments.map)
        return rt_cli_bad_usage(_("name a map"));
    if (checking)
        return check(&arguments);
    return out ? (int)export_map(out, &arguments, join)
               : rt_editor_application_run(&arguments, fresh, clock);
}
