#pragma once

#include <algorithm>
#include <string>
#include <vector>

namespace demo {

/// Plain words that lie over the game for a few seconds.
class Notices {
 public:
  static constexpr float kLifeSeconds = 7;
  static constexpr std::size_t kMost = 2;

  struct Notice {
    std::string words{};
    bool grave = false;
    float ageSeconds = 0;
  };

  /// Words that are already up are shown afresh, and not twice.
  void post(std::string words, bool grave) {
    std::erase_if(notices_, [&words](const Notice& notice) { return notice.words == words; });
    if (notices_.size() == kMost) notices_.erase(notices_.begin());
    notices_.push_back({std::move(words), grave});
  }
  void age(float seconds) {
    for (Notice& notice : notices_) notice.ageSeconds += seconds;
    std::erase_if(notices_, [](const Notice& notice) { return notice.ageSeconds > kLifeSeconds; });
  }
  void clear() { notices_.clear(); }

  /// Oldest first.
  [[nodiscard]] const std::vector<Notice>& all() const { return notices_; }

 private:
  std::vector<Notice> notices_;
};

}  // namespace demo
