/* Converts a challenge to and from its code, and judges a run against it. */
#include "model/run/challenge.h"

#include "model/map/code.h"
#include "model/map/title.h"
#include "model/run/scores.h"

enum {
    SPEED_BITS = 2,
    MOVE_BITS = 2,
    STOP_BITS = 13
};

void rt_challenge_free(RtChallenge *self)
{
    g_clear_pointer(&self->pattern, rt_pattern_unref);
    g_free(self->title);
    g_free(self->handle);
    rt_track_clear(&self->track);
    g_free(self);
}

/* Writes the number of moves, each straight leg as a direction and a length, then the stops. */
static void put_track(RtBits *bits, const RtTrack *track)
{
    rt_bits_put_count(bits, (guint)strlen(track->route) - 1);
    for (const char *leg = track->route; *leg;) {
        const gsize length = strspn(leg, (const char[]){*leg, '\0'});
        rt_bits_put(bits, rt_move_from_letter(*leg), MOVE_BITS);
        rt_bits_put_count(bits, (guint)length - 1);
        leg += length;
    }
    rt_bits_put_count(bits, track->stops->len);
    for (guint i = 0, last = 0; i < track->stops->len; i++) {
        const RtStop *stop = &g_array_index(track->stops, RtStop, i);
        rt_bits_put_count(bits, stop->move - last - 1);
        rt_bits_put(bits, stop->milliseconds, STOP_BITS);
        last = stop->move;
    }
}

static RtTrack take_track(RtBits *bits)
{
    const guint moves = rt_bits_take_count(bits, RT_CHALLENGE_MAX_MOVES - 1) + 1;
    const RtTrack track = {g_malloc0(moves + 1), g_array_new(FALSE, FALSE, sizeof(RtStop))};
    for (guint made = 0; made < moves && !bits->failed;) {
        const char letter = rt_move_letter((RtMove)rt_bits_take(bits, MOVE_BITS));
        const guint length = rt_bits_take_count(bits, moves - made - 1) + 1;
        memset(track.route + made, letter, length);
        made += length;
    }
    RtStop stop = {0};
    for (guint left = rt_bits_take_count(bits, moves - 1); left > 0 && !bits->failed; left--) {
        stop.move += rt_bits_take_count(bits, moves) + 1;
        stop.milliseconds = rt_bits_take(bits, STOP_BITS);
        bits->failed |= stop.move >= moves || stop.milliseconds > RT_LONGEST_STOP_MS;
        g_array_append_val(track.stops, stop);
    }
    return track;
}

static char *print(const RtChallenge *self, gboolean with_run)
{
    g_autofree char *title = self->title ? rt_title_make_valid(self->title) : NULL;
    g_auto(RtBits) bits = rt_bits_new(NULL);
    rt_code_put_pattern(&bits, self->pattern);
    rt_bits_put_text(&bits, title ? title : "");
    rt_bits_put_text(&bits, with_run ? self->handle : "");
    if (with_run) {
        rt_bits_put(&bits, self->speed, SPEED_BITS);
        put_track(&bits, &self->track);
    }
    return rt_code_encode(&bits);
}

char *rt_challenge_print(const RtChallenge *self)
{
    char *code = self->handle && strlen(self->track.route) <= RT_CHALLENGE_MAX_MOVES
                     ? print(self, TRUE)
                     : NULL;
    return code ? code : print(self, FALSE);
}

RtChallenge *rt_challenge_parse(const char *code, GError **error)
{
    g_auto(RtBits) bits = {0};
    if (!rt_code_decode(code, &bits, error))
        return NULL;
    g_autoptr(RtChallenge) self = g_new0(RtChallenge, 1);
    self->pattern = rt_code_take_pattern(&bits);
    self->title = rt_bits_take_text(&bits, RT_TITLE_MAX_BYTES);
    self->handle = rt_bits_take_text(&bits, RT_NAME_SIZE - 1);
    if (self->handle) {
        self->speed = (RtSpeed)rt_bits_take(&bits, SPEED_BITS);
        self->track = take_track(&bits);
    }
    if (!self->pattern || !rt_bits_are_done(&bits) ||
        (self->handle && !rt_handle_complete(self->handle))) {
        rt_code_refuse(error);
        return NULL;
    }
    return !self->title || rt_title_check(self->title, error) ? g_steal_pointer(&self) : NULL;
}

RtFigures rt_challenge_measure(const RtChallenge *self)
{
    return rt_track_measure(&self->track, self->pattern, self->speed);
}

RtChallengeOutcome rt_challenge_judge(const RtChallenge *self, const RtFigures *figures,
                                      RtSpeed speed)
{
    RtFigures own = *figures;
    RtFigures theirs = rt_challenge_measure(self);
    if (own.finished != theirs.finished)
        return own.finished ? RT_CHALLENGE_WON : RT_CHALLENGE_LOST;
    own.time = speed == self->speed ? rt_time_tenths(own.time) : 0;
    theirs.time = speed == self->speed ? rt_time_tenths(theirs.time) : 0;
    return (RtChallengeOutcome)rt_figures_compare(&own, &theirs);
}
