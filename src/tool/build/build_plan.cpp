#include "tool/build/build_plan.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "segue/bank/bank_names.hpp"
#include "segue/bank/nesting.hpp"
#include "tool/check/music_use.hpp"
#include "tool/encode/encoder.hpp"

namespace segue::tool {
namespace {

/// A higher rate costs bytes and time to decode, for nothing that a lossy file keeps.
constexpr int kHighestSampleRate = 48000;
/// A shorter loop would change its pitch if its length were rounded to another rate.
constexpr Frames kShortestConvertedLoopFrames = 4096;

int rateOf(const Master& master) { return master.info.format.sampleRate; }
Frames framesOf(const Master& master) { return master.info.format.frames; }

bool isCopied(const Master& master, bool hasSeams) {
  return !master.isLossless || (hasSeams && framesOf(master) < kFewestFramesWithSurroundings);
}

void addSeam(Product* product, Frames frame) {
  if (product == nullptr || frame < 0 || frame > framesOf(*product->master)) return;
  if (std::ranges::count(product->seams, frame) == 0) product->seams.push_back(frame);
}

/// Notes where a stem's or a sound's files meet each other and themselves. The loop counts through the intro.
void noteSeams(Product* intro, Frames introFrames, Product* file, std::optional<FrameRange> loop) {
  const auto link = [](Product* from, Frames end, Product* to, Frames start) {
    addSeam(from, end);
    addSeam(to, start);
    if (from == nullptr || to == nullptr) return;
    if (end == framesOf(*from->master)) from->after.push_back({to->master, start});
    if (start == 0) to->before.push_back({from->master, end});
  };
  if (loop) {
    const bool endsInIntro = loop->end <= introFrames;
    const bool startsInIntro = loop->start < introFrames;
    link(endsInIntro ? intro : file, loop->end - (endsInIntro ? 0 : introFrames), startsInIntro ? intro : file,
         loop->start - (startsInIntro ? 0 : introFrames));
  }
  if (intro != nullptr) link(intro, introFrames, file, 0);
  for (Product* product : {intro, file}) {
    addSeam(product, 0);
    if (product != nullptr) addSeam(product, framesOf(*product->master));
  }
}

class Planner {
 public:
  Planner(const Bank& bank, const Masters& masters, OutputCodec codec, Console& console)
      : bank_(bank), masters_(masters), codec_(codec), console_(console) {}

  BuildPlan run() && {
    findTracksWithAmbiguousEnter();
    for (const auto& [name, track] : bank_.tracks) planTrack(name, track);
    for (const auto& [name, sound] : bank_.sounds) planSound(name, sound);
    return std::move(plan_);
  }

 private:
  [[nodiscard]] const Master* masterAt(const std::string& path) const {
    const auto found = masters_.find(path);
    return found != masters_.end() ? found->second.get() : nullptr;
  }

  // A number of frames can be rewritten as a time only if it is the same time in every track.
  void findTracksWithAmbiguousEnter() {
    for (const auto& [channelName, channel] : bank_.channels) {
      for (const TransitionRule& rule : channel.transitions) {
        const std::vector<std::string> names = tracksEnteredByFrame(bank_, rule);
        std::set<int> rates;
        for (const std::string& name : names) {
          const Master* first = masterAt(bank_.tracks.find(name)->second.stems.front().file);
          rates.insert(first != nullptr ? rateOf(*first) : 0);
        }
        if (rates.size() > 1) withAmbiguousEnter_.insert(names.begin(), names.end());
      }
    }
  }

  [[nodiscard]] std::optional<TrackLayout> layOut(const TrackDefinition& track) const {
    const auto leading = std::ranges::find_if(track.stems, [](const auto& stem) { return !stem.intro.empty(); });
    const Master* intro = leading != track.stems.end() ? masterAt(leading->intro) : nullptr;
    const Master* first = masterAt(track.stems.front().file);
    if (first == nullptr || (leading != track.stems.end() && intro == nullptr)) return std::nullopt;
    std::vector<std::string> leftToCheck;
    return layOutTrack(track, first->info, leftToCheck, FileFrames(intro != nullptr ? framesOf(*intro) : 0));
  }

  /// Why the track's files cannot change their rate, which they can only do together. Empty if they can.
  std::string whyKeepsRate(const std::string& name, const TrackDefinition& track) {
    std::string why;
    const Master* first = nullptr;
    for (const StemDefinition& stem : track.stems) {
      for (const std::string& path : {stem.file, stem.intro}) {
        const Master* master = masterAt(path);
        if (!path.empty() && (master == nullptr || isCopied(*master, true))) why = path + " is not encoded";
        if (first == nullptr) first = master;
        if (master == nullptr || rateOf(*master) == rateOf(*first)) continue;
        console_.error(placeOfMember("tracks", name) + ": files of different rates: " + path + " is " +
                       std::to_string(rateOf(*master)) + " Hz, and " + first->path + " is " +
                       std::to_string(rateOf(*first)));
      }
    }
    if (withAmbiguousEnter_.contains(name)) why = R"(a transition's "enter" counts frames in tracks of several rates)";
    return why;
  }

  void planTrack(const std::string& name, const TrackDefinition& track) {
    PlannedTrack& planned = plan_.tracks[name];
    const std::optional<TrackLayout>& layout = planned.layout = layOut(track);
    std::optional<FrameRange> loop;
    if (layout && !layout->passesOverlap) loop = {layout->loop.start.count(), layout->loop.end.count()};
    std::string why = whyKeepsRate(name, track);
    if (loop && loop->length() < kShortestConvertedLoopFrames) why = "its loop is too short to convert";

    const auto add = [&](const std::string& path) { return addProduct(path, true, !why.empty(), planned.products); };
    for (const StemDefinition& stem : track.stems) {
      Product* intro = add(stem.intro);
      noteSeams(intro, layout ? layout->introLength.count() : 0, add(stem.file), loop);
    }
    explainCodec(placeOfMember("tracks", name), planned.products, why);
  }

  void planSound(const std::string& name, const SoundDefinition& sound) {
    std::string why;
    std::set<int> rates;
    for (const std::string& path : sound.files) {
      const Master* master = masterAt(path);
      rates.insert(master != nullptr ? rateOf(*master) : 0);
      if (master != nullptr && sound.loop && master->info.loop.length() < kShortestConvertedLoopFrames) {
        why = "its loop is too short to convert";
      }
    }
    if (sound.entry.unit == FilePoint::Unit::frames && sound.entry.value > 0 && rates.size() > 1) {
      why = R"(its "entry" counts frames in files of several rates)";
    }
    ProductsByPath& products = plan_.sounds[name];
    for (const std::string& path : sound.files) {
      Product* product = addProduct(path, sound.loop, !why.empty(), products);
      if (product != nullptr && sound.loop) noteSeams(nullptr, 0, product, product->master->info.loop);
    }
    explainCodec(placeOfMember("sounds", name), products, why);
  }

  /// Null for a URL, or for no path.
  Product* addProduct(const std::string& path, bool hasSeams, bool keepsRate, ProductsByPath& products) {
    const Master* master = masterAt(path);
    if (master == nullptr) return nullptr;
    Product wanted{.master = master, .sampleRate = rateOf(*master)};
    if (!isCopied(*master, hasSeams)) {
      const bool isOpus = codec_ == OutputCodec::opus && (!keepsRate || wanted.sampleRate == kOpusSampleRate);
      wanted.codec = isOpus ? OutputCodec::opus : OutputCodec::vorbis;
      if (!keepsRate) wanted.sampleRate = isOpus ? kOpusSampleRate : std::min(wanted.sampleRate, kHighestSampleRate);
    }
    Product*& product = known_[{master, wanted.codec, wanted.sampleRate}];
    if (product == nullptr) product = &plan_.products.emplace_back(wanted);
    products[path] = product;
    return product;
  }

  void explainCodec(const std::string& place, const ProductsByPath& products, const std::string& why) {
    for (const auto& [path, product] : products) {
      if (product->codec.value_or(codec_) == codec_) continue;
      return console_.warn((place + ": it is Vorbis, not Opus, to keep its rate of " +
                            std::to_string(product->sampleRate) + " Hz, since ")
                               .append(why));
    }
  }

  const Bank& bank_;
  const Masters& masters_;
  OutputCodec codec_;
  Console& console_;
  Names withAmbiguousEnter_;
  std::map<std::tuple<const Master*, std::optional<OutputCodec>, int>, Product*> known_;
  BuildPlan plan_;
};

}  // namespace

BuildPlan planBuild(const Bank& bank, const Masters& masters, OutputCodec codec, Console& console) {
  return Planner(bank, masters, codec, console).run();
}

std::vector<std::string> tracksEnteredByFrame(const Bank& bank, const TransitionRule& rule) {
  const std::string enter = rule.transition.enter.value_or("");
  const std::optional<FilePoint> point = parseFilePoint(enter);
  if (!point || point->unit != FilePoint::Unit::frames || point->value == 0) return {};
  Names entered;
  for (const std::string& music : rule.to.value_or(std::vector<std::string>())) {
    for (const std::string_view name : namesWithin(bank, music)) entered.emplace(name);
  }
  std::vector<std::string> names;
  for (const auto& [name, track] : bank.tracks) {
    // A marker may have a number for its name, and is then what is meant.
    if ((!rule.to || entered.contains(name)) && !track.markers.contains(enter)) names.push_back(name);
  }
  return names;
}

}  // namespace segue::tool
