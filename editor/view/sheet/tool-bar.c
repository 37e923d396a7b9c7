/* Creates a button and a menu item for each tool, and the two mirror buttons. */
#include "editor/view/sheet/tool-bar.h"

#include "editor/model/tools/toolbox.h"
#include "input/key-names.h"
#include "look/paint.h"
#include "look/zoom.h"
#include "sound/speech.h"

#include <glib/gi18n.h>

enum {
    ICON_SIDE = 20
};

static gboolean draw_icon(GtkWidget *area, cairo_t *cr, const char *icon)
{
    rt_paint_use_foreground(cr, area, 1);
    cairo_scale(cr, rt_zoom_of(area), rt_zoom_of(area));
    cairo_set_line_width(cr, 1.7);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    for (char *at = (char *)icon; *at;) {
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

/* `icon` has the format of RtTool.icon. In `tip`, an action's name in braces becomes its key. */
static void add_button(GtkContainer *bar, const char *action, const char *icon, const char *name,
                       const char *tip)
{
    GtkWidget *area =
        g_object_new(GTK_TYPE_DRAWING_AREA, "width-request", ICON_SIDE, "height-request", ICON_SIDE,
                     "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
    atk_object_set_role(gtk_widget_get_accessible(area), ATK_ROLE_FILLER);
    g_signal_connect(area, "draw", G_CALLBACK(draw_icon), (gpointer)icon);
    g_autofree char *words = g_strdup_printf("%s ({%s})\n%s", name, action, tip);
    g_autofree char *tooltip = rt_key_names_fill(words, RT_SCOPES_DRAWING);
    g_autofree char *detailed = g_strconcat("win.", action, NULL);
    GtkWidget *button =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", area, "tooltip-text", tooltip, NULL);
    gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), detailed);
    rt_speech_name(button, name);
    gtk_widget_show_all(button);
    gtk_container_add(bar, button);
}

void rt_tool_bar_fill(GtkContainer *tools, GtkContainer *mirrors)
{
    for (const RtTool *const *tool = rt_tools; *tool; tool++) {
        g_autofree char *action = g_strconcat("tool::", (*tool)->id, NULL);
        add_button(tools, action, (*tool)->icon, _((*tool)->title), _((*tool)->hint));
    }
    const char *tip = _("What you draw or erase appears on the other side too.");
    add_button(mirrors, "mirror-across",
               "M7 5 L7 15 L1 15 F M10 2 L10 18 M13.5 7 L13.5 14.5 L18 14.5 L13.5 7",
               _("Mirror Left to Right"), tip);
    add_button(mirrors, "mirror-down",
               "M5 7 L15 7 L15 1 F M2 10 L18 10 M7 13.5 L14.5 13.5 L14.5 18 L7 13.5",
               _("Mirror Top to Bottom"), tip);
}

void rt_tool_menu_fill(GMenu *menu)
{
    for (const RtTool *const *tool = rt_tools; *tool; tool++) {
        g_autoptr(GMenuItem) item = g_menu_item_new(_((*tool)->title), NULL);
        g_menu_item_set_action_and_target(item, "win.tool", "s", (*tool)->id);
        g_menu_append_item(menu, item);
    }
}
