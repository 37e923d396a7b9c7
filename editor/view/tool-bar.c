/* A button and a menu item for each tool. */
#include "editor/view/tool-bar.h"

#include "editor/model/toolbox.h"
#include "input/key-names.h"
#include "shell/paint.h"
#include "shell/speech.h"

#include <glib/gi18n.h>

enum {
    ICON_SIDE = 20
};

static gboolean draw_icon(GtkWidget *area, cairo_t *cr, const RtTool *tool)
{
    rt_paint_use_foreground(cr, area, 1);
    cairo_set_line_width(cr, 1.7);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    for (char *at = (char *)tool->icon; *at;) {
        const char command = *at++;
        double numbers[3] = {0};
        for (gsize i = 0; command != ' ' && i < G_N_ELEMENTS(numbers); i++)
            numbers[i] = g_ascii_strtod(at, &at);
        if (command == 'M')
            cairo_move_to(cr, numbers[0], numbers[1]);
        else if (command == 'L')
            cairo_line_to(cr, numbers[0], numbers[1]);
        else if (command == 'O')
            rt_paint_disc(cr, numbers[0], numbers[1], numbers[2]);
        else if (command == 'F')
            cairo_fill(cr);
    }
    cairo_stroke(cr);
    return GDK_EVENT_PROPAGATE;
}

void rt_tool_bar_fill(GtkContainer *bar)
{
    for (const RtTool *const *tool = rt_tools; *tool; tool++) {
        GtkWidget *icon =
            g_object_new(GTK_TYPE_DRAWING_AREA, "width-request", ICON_SIDE, "height-request",
                         ICON_SIDE, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
        atk_object_set_role(gtk_widget_get_accessible(icon), ATK_ROLE_FILLER);
        g_signal_connect(icon, "draw", G_CALLBACK(draw_icon), (gpointer)*tool);
        g_autofree char *words = g_strdup_printf("%s ({tool::%s})\n%s", _((*tool)->title),
                                                 (*tool)->id, _((*tool)->hint));
        g_autofree char *tooltip = rt_key_names_fill(words, RT_SCOPES_DRAWING);
        GtkWidget *button = g_object_new(
            GTK_TYPE_TOGGLE_BUTTON, "child", icon, "tooltip-text", tooltip, "action-target",
            g_variant_new_string((*tool)->id), "action-name", "win.tool", NULL);
        rt_speech_name(button, _((*tool)->title));
        gtk_widget_show_all(button);
        gtk_container_add(bar, button);
    }
}

void rt_tool_menu_fill(GMenu *menu)
{
    for (const RtTool *const *tool = rt_tools; *tool; tool++) {
        g_autoptr(GMenuItem) item = g_menu_item_new(_((*tool)->title), NULL);
        g_menu_item_set_action_and_target(item, "win.tool", "s", (*tool)->id);
        g_menu_append_item(menu, item);
    }
}
