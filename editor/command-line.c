/* rolltrace-editor's command line. --check and --export need no display. */
#include "editor/command-line.h"

#include "editor/application.h"
#include "editor/model/cells/join.h"
#include "editor/model/document/map-saver.h"
#include "editor/model/image/tracer.h"
#include "editor/view/files/image-export.h"
#include "model/io/error.h"
#include "model/io/file.h"
#include "model/map/map-file.h"
#include "model/map/packing.h"
#include "model/par/par.h"
#include "shell/images.h"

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

typedef struct {
    char *out;
    gboolean join;
    gboolean trace;
    int side; /* the traced map's longer side in cells; 0 for the default */
} Export;

/* With --trace, finds the image's lines. Without it, each dark pixel becomes one cell. */
static RtPattern *load_image(const char *path, const Export *export, GError **error)
{
    RtImage image = {0};
    if (export->trace ? !rt_image_file_load(path, &image, error)
                      : !(image.pixels = rt_image_file_load_exact(path, error)))
        return NULL;
    g_autoptr(RtTracer) tracer = rt_tracer_new(image);
    RtTracing tracing = {
        .mode = RT_TRACE_PIXELS,
        .side = MAX(gdk_pixbuf_get_width(image.pixels), gdk_pixbuf_get_height(image.pixels)),
        .bitmap.threshold = RT_HALF_INK};
    if (export->trace)
        tracing = rt_tracer_get_defaults(tracer, RT_TRACE_LINES);
    if (export->side)
        tracing.side = export->side;
    g_autoptr(RtTrace) trace = rt_tracer_trace(tracer, &tracing);
    if (trace->error) {
        g_propagate_error(error, g_steal_pointer(&trace->error));
        rt_error_name_file(error, path);
    }
    return g_steal_pointer(&trace->pattern);
}

static RtExit export_pack(const char *out, const char *folder)
{
    g_autoptr(GError) error = NULL;
    g_auto(RtReadReport) reading = {0};
    if (!rt_packing_export(folder, NULL, out, &reading, &error))
        return rt_cli_bad_file(error);
    if (reading.notes)
        rt_cli_print_error(reading.notes);
    return RT_EXIT_OK;
}

static RtExit export_map(const Export *export, const RtArguments *arguments)
{
    const char *out = export->out;
    const char *path = arguments->map;
    if (rt_file_has_ending(out, RT_PACK_ENDING))
        return export->join || export->trace
                   ? rt_cli_bad_usage(_("these arguments do not go together"))
                   : export_pack(out, path);
    const gboolean print = g_str_equal(out, "-");
    const gboolean image = rt_image_can_export(out);
    if (!print && !image && !rt_file_has_ending(out, ".txt"))
        return rt_cli_bad_usage(_("--export writes .txt, .png, .svg or .rtpack, or prints with -"));

    g_autoptr(GError) error = NULL;
    g_autoptr(RtPattern) read = export->trace || rt_path_is_image(path)
                                    ? load_image(path, export, &error)
                                    : rt_cli_load_map(arguments, &error);
    if (!read)
        return rt_cli_bad_file(error);
    g_autofree RtGrid *cells = rt_grid_crop(read->grid, read->grid->rect);
    if (export->join)
        rt_join_pieces(cells);
    g_autoptr(RtPattern) pattern = rt_pattern_new(cells, read->start);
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
    gboolean trace = FALSE;
    g_autofree char *out = NULL;
    g_autofree char *size = NULL;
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
        {"trace", 0, 0, G_OPTION_ARG_NONE, &trace, N_("With --export, find the lines in an image"),
         NULL},
        {"size", 0, 0, G_OPTION_ARG_STRING, &size,
         N_("With --trace, the map’s longer side in cells"), "N"},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(RtArguments) arguments = {0};
    const RtExit status = rt_cli_parse("rolltrace-editor", N_("Draw maps for Speed-Sketch."),
                                       entries, argv, &arguments);
    if (status != RT_EXIT_CONTINUE)
        return status;

    if ((checking && out) || ((join || trace) && !out) || (size && !trace) ||
        (fresh && (arguments.map || checking || out)))
        return rt_cli_bad_usage(_("these arguments do not go together"));
    if ((checking || out) && !arguments.map)
        return rt_cli_bad_usage(_("name a map"));
    guint64 side = 0;
    if (size &&
        !g_ascii_string_to_unsigned(size, 10, RT_TRACE_LEAST_SIDE, RT_MAP_SIDE, &side, NULL))
        return rt_cli_bad_usage(_("--size takes a whole number from 2 to 512"));
    if (checking)
        return check(&arguments);
    return out ? (int)export_map(&(Export){out, join, trace, (int)side}, &arguments)
               : rt_editor_application_run(&arguments, fresh, clock);
}
