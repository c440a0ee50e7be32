#include "segue/bank/nesting.hpp"

#include <algorithm>
#include <set>
#include <string_view>

#include "segue/bank/bank_names.hpp"
#include "segue/base/limits.hpp"
#include "segue/base/text.hpp"

namespace segue {
namespace {

class NestingSearch {
 public:
  NestingSearch(const Bank& bank, const std::string& source) : bank_(bank), source_(source) {}

  /// The most playlists, one inside the other, that begin with this one. A fault is counted once, and then as 0.
  std::size_t depthOf(const std::string& name) {
    const auto playlist = bank_.playlists.find(name);
    if (playlist == bank_.playlists.end()) return 0;
    if (const auto again = std::ranges::find(path_, name); again != path_.end()) {
      std::string circle;
      for (auto each = again; each != path_.end(); ++each) circle += inQuotes(*each) + " holds ";
      report(name, "it contains itself: " + circle + inQuotes(name));
      return 0;
    }
    const auto known = depths_.find(name);
    if (path_.size() + (known != depths_.end() ? known->second : 1) > kMaxPlaylistDepth) {
      report(name, "playlists lie within each other past the limit of " + std::to_string(kMaxPlaylistDepth) + " deep");
      return depths_[name] = 0;
    }
    if (known != depths_.end()) return known->second;

    path_.push_back(name);
    std::size_t deepest = 0;
    for (const PlaylistMember& member : playlist->second.members) deepest = std::max(deepest, depthOf(member.play));
    path_.pop_back();
    return depths_[name] = deepest + 1;
  }

  std::vector<Problem> found;

 private:
  void report(const std::string& name, const std::string& cause) {
    constexpr std::size_t kMaxListed = 100;
    if (found.size() == kMaxListed) return;
    found.push_back({Severity::error, source_ + ": " + placeOfMember("playlists", name) + ": " + cause,
                     ProblemCode::badBank, name, source_});
  }

  const Bank& bank_;
  const std::string& source_;
  std::vector<std::string> path_;
  ByName<std::size_t> depths_;
};

}  // namespace

std::vector<std::string_view> namesWithin(const Bank& bank, std::string_view music) {
  std::set<std::string_view> seen{music};
  std::vector<std::string_view> names{music};
  for (std::size_t next = 0; next < names.size(); ++next) {
    const auto playlist = bank.playlists.find(names[next]);
    if (playlist == bank.playlists.end()) continue;
    for (const PlaylistMember& member : playlist->second.members) {
      if (seen.insert(member.play).second) names.emplace_back(member.play);
    }
  }
  return names;
}

std::vector<Problem> findBadNesting(const Bank& bank, const Bank& part, const std::string& source) {
  NestingSearch search(bank, source);
  for (const auto& [name, playlist] : part.playlists) search.depthOf(name);
  return std::move(search.found);
}

}  // namespace segue
