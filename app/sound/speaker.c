/* Plays sounds through GSound. Its calls block on the sound server, so they run on a thread. */
#define _GNU_SOURCE /* NOLINT: the C library's own switch, for memfd_create() */
#include "sound/speaker.h"

#if RT_HAS_SOUND

#include <gsound.h>
#include <sys/mman.h>
#include <unistd.h>

/* The pause after a failure, so that a machine without sound does not retry at every step. */
#define PAUSE (5 * G_TIME_SPAN_SECOND)

enum {
    MAX_QUEUED = 8
};

typedef struct {
    RtSound sound;
    gint64 asked_at;
} Request;

struct RtSpeaker {
    GAsyncQueue *requests;

    /* Only the thread uses these. */
    GSoundContext *context;
    char *paths[RT_N_SOUNDS];
};

/* GSound plays only files, so this makes one in memory. Returns its path, or NULL on failure. */
static char *make_file(RtSound sound)
{
    g_autoptr(GBytes) wav = rt_synth_render(sound);
    const int fd = memfd_create("rolltrace-sound", MFD_CLOEXEC);
    if (fd < 0)
        return NULL;
    const gsize size = g_bytes_get_size(wav);
    if (write(fd, g_bytes_get_data(wav, NULL), size) == (gssize)size)
        return g_strdup_printf("/proc/self/fd/%d", fd);
    close(fd);
    return NULL;
}

static gboolean play(RtSpeaker *self, RtSound sound)
{
    if (!self->context)
        self->context = gsound_context_new(NULL, NULL);
    if (!self->paths[sound])
        self->paths[sound] = make_file(sound);
    return self->context && self->paths[sound] &&
           gsound_context_play_simple(self->context, NULL, NULL, GSOUND_ATTR_MEDIA_FILENAME,
                                      self->paths[sound], GSOUND_ATTR_MEDIA_ROLE, "game", NULL);
}

/* The player times keys by the step sounds, so a late one is worse than none. */
static gboolean is_late(const Request *request, gint64 now)
{
    const gboolean of_step = request->sound == RT_SOUND_STEP ||
                             request->sound == RT_SOUND_STEP_AGAIN ||
                             request->sound == RT_SOUND_MISS;
    return now - request->asked_at > (of_step ? G_TIME_SPAN_SECOND / 10 : G_TIME_SPAN_SECOND);
}

static gpointer run_thread(gpointer data)
{
    RtSpeaker *self = data;
    gint64 resume_at = 0;
    for (gboolean first = TRUE;; first = FALSE) {
        const g_autofree Request *request = g_async_queue_pop(self->requests);
        const gint64 now = g_get_monotonic_time();
        if (now < resume_at || (!first && is_late(request, now)))
            continue;
        if (!play(self, request->sound)) {
            g_clear_object(&self->context);
            resume_at = g_get_monotonic_time() + PAUSE;
        }
    }
    return NULL;
}

RtSpeaker *rt_speaker_new(void)
{
    RtSpeaker *self = g_new0(RtSpeaker, 1);
    self->requests = g_async_queue_new();
    g_thread_unref(g_thread_new("sound", run_thread, self));
    return self;
}

void rt_speaker_play(RtSpeaker *self, RtSound sound)
{
    const Request request = {sound, g_get_monotonic_time()};
    if (g_async_queue_length(self->requests) < MAX_QUEUED)
        g_async_queue_push(self->requests, g_memdup2(&request, sizeof request));
}

#else

RtSpeaker *rt_speaker_new(void)
{
    return NULL;
}

void rt_speaker_play(G_GNUC_UNUSED RtSpeaker *self, G_GNUC_UNUSED RtSound sound)
{
}

#endif
