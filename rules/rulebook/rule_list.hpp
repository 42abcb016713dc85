#pragma once

#include <array>
#include <span>
#include <vector>

#include "rules/rulebook/rule.hpp"

namespace vedette {

/// Positions in a list of rules, by the kind of their effect.
class EffectIndex {
 public:
  EffectIndex() = default;
  /// With `conditions`, only the rules that are in force under them.
  explicit EffectIndex(std::span<const Rule> rules, const Conditions* conditions = nullptr);

  /// In ascending order.
  template <class Kind>
  std::span<const std::uint32_t> of() const {
    constexpr std::size_t kind = number_of<Kind>(static_cast<effect::Any*>(nullptr));
    return std::span(positions_).subspan(starts_[kind], starts_[kind + 1] - starts_[kind]);
  }

 private:
  template <class Kind, class... Kinds>
  static constexpr std::size_t number_of(std::variant<Kinds...>* /*any*/) {
    constexpr std::array matches{std::is_same_v<Kind, Kinds>...};
    return static_cast<std::size_t>(std::ranges::find(matches, true) - matches.begin());
  }

  std::vector<std::uint32_t> positions_;
  std::array<std::uint32_t, std::variant_size_v<effect::Any> + 1> starts_{};
};

/// A rule set's rules, in their order, and indexed by effect.
class RuleList {
 public:
  RuleList() = default;
  explicit RuleList(std::vector<Rule> rules) : rules_(std::move(rules)), index_(rules_) {}

  auto begin() const { return rules_.begin(); }
  auto end() const { return rules_.end(); }
  std::size_t size() const { return rules_.size(); }
  bool empty() const { return rules_.empty(); }
  const Rule& operator[](std::size_t position) const { return rules_[position]; }

  const EffectIndex& by_effect() const { return index_; }
  EffectIndex in_force_under(const Conditions& conditions) const {
    return EffectIndex(rules_, &conditions);
  }

 private:
  std::vector<Rule> rules_;
  EffectIndex index_;
};

}  // namespace vedette
