#pragma once

#include <cstddef>
#include <deque>
#include <unordered_set>
#include <vector>

#include "segue/bank/bank.hpp"
#include "segue/events.hpp"

namespace segue {

/// A bank that fragments are added to. Adding what is new costs in step with the fragment, however large the bank is.
class MergedBank {
 public:
  explicit MergedBank(Bank bank = {});

  /// The fragment's names replace the bank's, across tracks and playlists. In each channel, its rules and transitions
  /// go in front, and replace those with the same `when`, or the same `from` and `to`. So do its mixes, for those with
  /// the same `when`, bus and keys. Its buses and channels are added as far as they fit; the problems name the rest.
  /// Its sounds take the bank's defaults, under its own.
  std::vector<Problem> merge(const Bank& fragment);

  [[nodiscard]] const Bank& bank() const { return bank_; }

 private:
  template <typename Item>
  void putInFront(const std::deque<Item>& added, std::deque<Item>& items);

  Bank bank_;
  /// Of every `when`, and every `from` and `to`. One that is not here replaces nothing, which saves a search.
  std::unordered_set<std::size_t> hashes_;
};

}  // namespace segue
