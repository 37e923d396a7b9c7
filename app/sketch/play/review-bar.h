/* The words of a review below the board, with the key to its two ways and a button to try again. */
#pragma once

#include "model/sketch/review.h"

#include <gtk/gtk.h>

#define RT_TYPE_REVIEW_BAR (rt_review_bar_get_type())
G_DECLARE_FINAL_TYPE(RtReviewBar, rt_review_bar, RT, REVIEW_BAR, GtkBox)

/* The bar is hidden if `review` is NULL. */
void rt_review_bar_show(RtReviewBar *bar, const RtReview *review);
const char *rt_review_bar_get_words(RtReviewBar *bar);
