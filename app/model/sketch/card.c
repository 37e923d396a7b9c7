/* The result card's model: asks for a first handle, and credits a run to another player. */
#include "model/sketch/card.h"

#include "model/players/profiles.h"

struct RtCard {
    RtStore *store;
    RtResult *result;
    gboolean asking;
    char typed[RT_NAME_SIZE];
};

gboolean rt_card_suggests_handle(const RtCard *self)
{
    return !rt_profiles_get(self->store, self->result->record->player)->handle;
}

void rt_card_ask(RtCard *self)
{
    self->asking = TRUE;
    rt_card_type(self, self->result->record->handle);
    rt_result_set_handle(self->result, self->store, self->typed);
}

static void ask_for_handle_if_needed(RtCard *self)
{
    self->asking = FALSE;
    if (self->result->score_rank && rt_card_suggests_handle(self))
        rt_card_ask(self);
}

RtCard *rt_card_new(RtStore *store, RtResult *result)
{
    RtCard *self = g_new(RtCard, 1);
    *self = (RtCard){.store = store, .result = result};
    ask_for_handle_if_needed(self);
    return self;
}

void rt_card_free(RtCard *self)
{
    rt_card_accept_handle(self);
    rt_result_free(self->result);
    g_free(self);
}

RtResult *rt_card_get_result(const RtCard *self)
{
    return self->result;
}

gboolean rt_card_is_asking(const RtCard *self)
{
    return self->asking;
}

void rt_card_type(RtCard *self, const char *typed)
{
    g_utf8_strncpy(self->typed, typed, RT_NAME_MAX_CHARACTERS);
}

gboolean rt_card_accept(RtCard *self, GError **error)
{
    if (!rt_profiles_check_handle(self->store, self->result->record->player, self->typed, error))
        return FALSE;
    self->asking = FALSE;
    if (!g_str_equal(self->typed, self->result->record->handle))
        rt_result_set_handle(self->result, self->store, self->typed);
    return TRUE;
}

void rt_card_accept_handle(RtCard *self)
{
    if (self->asking && !rt_card_accept(self, NULL))
        rt_card_keep(self);
}

void rt_card_keep(RtCard *self)
{
    self->asking = FALSE;
}

void rt_card_credit(RtCard *self, const char *player)
{
    /* The wrong player was asked, so the handle that they were given is removed again. */
    if (self->asking)
        rt_profiles_try_handle(self->store, self->result->record->player, NULL);
    rt_result_credit(self->result, self->store, player);
    ask_for_handle_if_needed(self);
}
