#pragma once

// Every kind of order, in one table. A kind in the schema that has no line here does not compile.

#include <cstdint>
#include <optional>
#include <string>

#include "vedette/v1/order.pb.h"

// A macro, so that a seat can use the checks without linking to the resolvers, which read the
// truth. The checks are in rules/seat/checks, and the resolvers in rules/umpire.
// clang-format off
#define VEDETTE_ORDER_KINDS(KIND) \
  /*   message            field                who          when      held           check                      resolve */ \
  KIND(Move,              move,                player,      unpaused, sealed,        check_move,                plan_move) \
  KIND(EndMovement,       end_movement,        player,      unpaused, sealed,        check_end_movement,        plan_end_movement) \
  KIND(DigIn,             dig_in,              player,      unpaused, sealed,        check_dig_in,              plan_dig_in) \
  KIND(Act,               act,                 player,      unpaused, sealed,        check_act,                 plan_act) \
  KIND(DeclareAttack,     declare_attack,      player,      unpaused, sealed,        check_declare_attack,      plan_declare_attack) \
  KIND(Fire,              fire,                player,      unpaused, sealed,        check_fire,                plan_fire) \
  KIND(Barrage,           barrage,             player,      unpaused, sealed,        check_barrage,             plan_barrage) \
  KIND(Assault,           assault,             player,      unpaused, never,         check_assault,             assault) \
  KIND(ChooseTop,         choose_top,          player,      unpaused, never,         check_choose_top,          choose_top) \
  KIND(Deploy,            deploy,              player,      unpaused, never,         check_deploy,              deploy) \
  KIND(SetStandingOrders, set_standing_orders, player,      unpaused, never,         check_set_standing_orders, set_standing_orders) \
  KIND(March,             march,               player,      unpaused, never,         check_march,               begin_march) \
  KIND(Wait,              wait,                player,      in_play,  never,         check_wait,                wait_for_news) \
  KIND(Letter,            letter,              anyone,      in_play,  never,         check_letter,              send_letter) \
  KIND(Concede,           concede,             player,      in_play,  never,         check_concede,             concede) \
  KIND(EndPhase,          end_phase,           anyone,      unpaused, never,         check_end_phase,           end_phase) \
  KIND(Withdraw,          withdraw,            anyone,      unpaused, never,         check_withdraw,            withdraw) \
  KIND(Chat,              chat,                anyone,      always,   never,         check_chat,                chat) \
  KIND(Roll,              roll,                anyone,      always,   never,         check_roll,                roll) \
  KIND(SetWebhook,        set_webhook,         anyone,      always,   never,         accept,                    left_to_server) \
  KIND(InviteSpectators,  invite_spectators,   anyone,      always,   never,         check_invite_spectators,   left_to_server) \
  KIND(OpenTable,         open_table,          anyone,      always,   never,         check_open_table,          open_table) \
  KIND(PointAt,           point_at,            anyone,      always,   never,         check_point_at,            point_at) \
  KIND(EndGame,           end_game,            anyone,      in_play,  never,         check_end_game,            offer_or_declare_end) \
  KIND(PlaceHazard,       place_hazard,        anyone,      unpaused, never,         check_place_hazard,        place_hazard) \
  KIND(RemoveHazard,      remove_hazard,       anyone,      unpaused, never,         check_remove_hazard,       remove_hazard) \
  KIND(Show,              show,                free_player, unpaused, never,         check_show,                show) \
  KIND(DeclareFire,       declare_fire,        free_player, unpaused, never,         check_declare_fire,        declare_fire) \
  KIND(BringOn,           bring_on,            free_player, unpaused, as_correction, check_bring_on,            bring_on) \
  KIND(Split,             split,               free_player, unpaused, as_correction, check_split,               split_unit) \
  KIND(Merge,             merge,               free_player, unpaused, as_correction, check_merge,               merge_units) \
  KIND(Undo,              undo,                free_player, unpaused, as_correction, check_undo,                undo_edit) \
  KIND(StepTurn,          step_turn,           by_hand,     unpaused, never,         check_step_turn,           step_turn) \
  KIND(Destroy,           destroy,             by_hand,     unpaused, as_correction, check_destroy,             destroy_units) \
  KIND(Remove,            remove,              by_hand,     unpaused, as_correction, check_remove,              remove_units) \
  KIND(AddUnit,           add_unit,            by_hand,     unpaused, as_correction, check_add_unit,            add_unit) \
  KIND(EditUnit,          edit_unit,           by_hand,     unpaused, as_correction, check_edit_unit,           edit_unit) \
  KIND(SetConditions,     set_conditions,      by_hand,     unpaused, as_correction, check_set_conditions,      set_conditions) \
  KIND(RuleOnSight,       rule_on_sight,       referee,     in_play,  as_correction, check_rule_on_sight,       rule_on_sight) \
  KIND(Report,            report,              referee,     in_play,  never,         check_report,              send_report) \
  KIND(HandleLetter,      handle_letter,       referee,     in_play,  never,         check_handle_letter,       handle_letter) \
  KIND(EnterDice,         enter_dice,          referee,     in_play,  never,         check_enter_dice,          enter_dice) \
  KIND(Adjudicate,        adjudicate,          referee,     in_play,  never,         check_adjudicate,          settle_combat) \
  KIND(Pause,             pause,               referee,     in_play,  never,         accept,                    pause_game) \
  KIND(Release,           release,             referee,     in_play,  never,         check_release,             release_phase) \
  KIND(Rewind,            rewind,              referee,     in_play,  never,         check_rewind,              left_to_game) \
  KIND(ReplaceLink,       replace_link,        referee,     always,   never,         check_replace_link,        withdraw_consent)
// clang-format on

namespace vedette {

/// The table's `who`, `when` and `held` columns.
struct OrderKind {
  enum class Who : std::uint8_t {
    player,
    referee,
    anyone,
    /// A player, in free play.
    free_player,
    /// The referee, and in free play a player too.
    by_hand,
  };

  /// Which phases allow the order depends on the rule set, so its check decides that.
  enum class When : std::uint8_t {
    /// Until the game ends. A player cannot give it while the game is paused.
    unpaused,
    /// Until the game ends.
    in_play,
    always,
  };

  enum class Held : std::uint8_t {
    never,
    /// Held until the phase ends, in a game that seals its orders.
    sealed,
    /// It changes the board by hand. The referee's are held while a phase waits for release.
    as_correction,
  };

  Who who;
  When when;
  Held held;
};

/// Nothing if this version does not know the order's kind.
std::optional<OrderKind> kind_of(const v1::Order& order);
/// The name of its field in Order, as in JSON. Its kind must be known.
std::string name_of_kind(const v1::Order& order);
bool is_held(const v1::Order& order, OrderKind::Held held);

/// The units that the order would commit if it were sealed.
const google::protobuf::RepeatedPtrField<std::string>& units_named_by(const v1::Order& order);
/// A mutable `units_named_by`. Null if this kind of order names no units.
google::protobuf::RepeatedPtrField<std::string>* mutable_units_named_by(v1::Order& order);

}  // namespace vedette
