#pragma once

#include <array>
#include <atomic>

namespace segue {

/// Passes the latest value from one thread to another, with neither ever waiting: a triple buffer.
template <typename Value>
class Latest {
 public:
  /// Writer. Holds some earlier value, to be overwritten.
  Value& draft() { return slots_[writing_]; }
  void publish() { writing_ = between_.exchange(writing_ | kFresh, std::memory_order_acq_rel) & ~kFresh; }
  void publish(const Value& value) {
    draft() = value;
    publish();
  }

  /// Reader. Moves on to the latest value, and tells whether there was a new one.
  bool refresh() {
    if ((between_.load(std::memory_order_acquire) & kFresh) == 0) return false;
    reading_ = between_.exchange(reading_, std::memory_order_acq_rel) & ~kFresh;
    return true;
  }
  [[nodiscard]] const Value& value() const { return slots_[reading_]; }

 private:
  static constexpr unsigned kFresh = 4;

  std::array<Value, 3> slots_{};
  unsigned writing_ = 0;
  std::atomic<unsigned> between_ = 1;
  unsigned reading_ = 2;
};

}  // namespace segue
