/* The top of the casino table: the current player and their money, or else the players of a match.
 */
#pragma once

#include "input/bindings.h"
#include "model/tables/casino-snapshot.h"
#include "widgets/player-combo.h"

#define RT_TYPE_CASINO_HEADER (rt_casino_header_get_type())
G_DECLARE_FINAL_TYPE(RtCasinoHeader, rt_casino_header, RT, CASINO_HEADER, GtkBox)

void rt_casino_header_show(RtCasinoHeader *header, const RtCasinoSnapshot *snapshot,
                           const RtRoster *roster, RtScope device);
RtPlayerCombo *rt_casino_header_get_player_combo(RtCasinoHeader *header);
