/* The heading of a gallery section. Its buttons are for the mouse; a map's menu repeats them.
 *
 * Signals: "export", and "menu" (GtkWidget *anchor). */
#pragma once

#include "model/catalogue/catalogue.h"
#include "model/players/star-table.h"

#include <gtk/gtk.h>

#define RT_TYPE_SECTION_HEADING (rt_section_heading_get_type())
G_DECLARE_FINAL_TYPE(RtSectionHeading, rt_section_heading, RT, SECTION_HEADING, GtkBox)

RtSectionHeading *rt_section_heading_new(const RtSection *section);
void rt_section_heading_show_stars(RtSectionHeading *heading, const char *words);

/* Returns text such as "4 of 30 stars" for a player. The caller frees it. */
char *rt_section_star_words(const RtSection *section, RtStarTable *stars, const char *player);
