#include "tool/build/built_bank.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "segue/bank/bank_names.hpp"
#include "segue/bank/bank_paths.hpp"
#include "segue/base/text.hpp"
#include "segue/decode/upsampler.hpp"
#include "tool/io/json_tree.hpp"

namespace segue::tool {
namespace {

/// The items or members of an object's member. None if it has no such member.
std::span<Json> itemsOf(Json& object, std::string_view key) {
  Json* member = findMember(object, key);
  return member != nullptr ? std::span(member->items) : std::span<Json>();
}

void removeMember(Json& object, std::string_view key) {
  std::erase_if(object.items, [&](const Json& member) { return member.key == key; });
}

/// Sets a key of a track or a sound, which may be in its short form.
void setKey(Json& entry, const std::string& key, Json value) {
  if (entry.type == JsonType::text) {
    Json longForm = jsonObject();
    longForm.key = entry.key;
    setMember(longForm, "file", entry);
    entry = std::move(longForm);
  }
  setMember(entry, key, std::move(value));
}

int masterRateOf(const Product& product) { return product.master->info.format.sampleRate; }
bool changesRate(const Product& product) { return product.sampleRate != masterRateOf(product); }

Json timeOf(double frames, const Product& product) { return jsonText(textOfSeconds(frames / masterRateOf(product))); }

/// Turns the frames of a track's masters into those of its products. The intro and the file are rounded apart.
struct FrameConverter {
  const TrackLayout& layout;
  int newRate;

  Json operator()(FileFrames frame) const {
    const FileFrames inIntro = std::min(frame, layout.introLength);
    return jsonNumber(static_cast<double>(framesAtRate(inIntro.count(), layout.sampleRate, newRate) +
                                          framesAtRate((frame - inIntro).count(), layout.sampleRate, newRate)));
  }
};

// Times and bars become frames too: rounded afresh, they could miss a seam, or each other, by a frame.
void convertPoints(Json& json, const TrackDefinition& track, const FrameConverter& convert) {
  const TrackLayout& layout = convert.layout;
  if (track.loop) {
    Json loop = jsonObject();
    setMember(loop, "start", convert(layout.loop.start));
    setMember(loop, "end", convert(layout.loop.end));
    setKey(json, "loop", loop);
  }
  if (track.entry != FilePoint()) setKey(json, "entry", convert(layout.entry));
  layout.hasExit() ? setKey(json, "exit", convert(layout.exit)) : removeMember(json, "exit");
  if (track.firstBeat && track.firstBeat->unit == FilePoint::Unit::frames) {
    setKey(json, "firstBeat", convert(FileFrames(std::llround(track.firstBeat->value))));
  }
}

class BankRewriter {
 public:
  BankRewriter(const std::string& sourcePath, const Bank& bank, const BuildPlan& plan, Console& console)
      : sourcePath_(sourcePath), bank_(bank), plan_(plan), console_(console) {}

  void rewrite(Json& root) {
    removeMember(root, "$schema");
    for (Json& track : itemsOf(root, "tracks")) rewriteTrack(track);
    for (Json& sound : itemsOf(root, "sounds")) rewriteSound(sound);
    rewriteTransitions(root, bank_.gameMusic());
    for (Json& channel : itemsOf(root, "channels")) rewriteTransitions(channel, bank_.channels.at(channel.key));
  }

 private:
  /// For a track, a layer or a sound, or any path of theirs.
  void rewritePaths(Json& json, const ProductsByPath& products) {
    if (json.type == JsonType::text) {
      const auto product = products.find(joinPath(folderOf(sourcePath_), json.text));
      if (product != products.end()) json.text = product->second->name;
    }
    for (Json& item : json.items) {
      const bool holdsPaths = item.key == "file" || item.key == "intro" || item.key == "files" || item.key == "layers";
      if (holdsPaths || json.type == JsonType::list) rewritePaths(item, products);
    }
  }

  /// Null if it is a URL.
  [[nodiscard]] const Product* firstStemOf(const std::string& name) const {
    const ProductsByPath& products = plan_.tracks.at(name).products;
    const auto first = products.find(bank_.tracks.at(name).stems.front().file);
    return first != products.end() ? first->second : nullptr;
  }

  void rewriteTrack(Json& json) {
    const std::string name = json.key;
    const TrackDefinition& track = bank_.tracks.at(name);
    const PlannedTrack& planned = plan_.tracks.at(name);
    rewritePaths(json, planned.products);
    const Product* first = firstStemOf(name);
    if (first == nullptr || !first->codec) return;
    const AudioFileInfo& info = first->master->info;
    if (track.bpm <= 0 && info.bpm > 0) setKey(json, "bpm", jsonNumber(info.bpm));
    const bool hasCuePoints = track.markers.empty() && !info.markers.empty();
    if (!planned.layout) {
      if (hasCuePoints) warn(name, "its cue points are lost, since they count from an intro that is a URL");
      return;
    }
    const FrameConverter convert{*planned.layout, first->sampleRate};
    if (changesRate(*first)) convertPoints(json, track, convert);
    if (hasCuePoints || (changesRate(*first) && !track.markers.empty())) {
      setKey(json, "markers", describeMarkers(name, markersOf(track, info, *planned.layout), convert));
    }
  }

  Json describeMarkers(const std::string& track, const std::vector<Marker>& markers, const FrameConverter& convert) {
    Json json = jsonObject();
    for (const Marker& marker : markers) {
      const std::string text = jsonText(marker.name).text;
      std::string name = text;
      const auto isTaken = [&] {
        const bool isAnothers = name != text && std::ranges::count(markers, name, &Marker::name) > 0;
        return isAnothers || name == kSamePosition || json.find(name) != nullptr;
      };
      for (int number = 2; isTaken(); ++number) name = text + ' ' + std::to_string(number);
      if (name != marker.name) {
        warn(track, "its cue point " + inQuotes(marker.name) + " becomes the marker " + inQuotes(name) +
                        ", since each of a bank's markers needs a name of its own, in UTF-8");
      }
      setMember(json, name, convert(marker.frame));
    }
    return json;
  }

  void rewriteSound(Json& json) {
    const FilePoint& entry = bank_.sounds.at(json.key).entry;
    const ProductsByPath& products = plan_.sounds.at(json.key);
    rewritePaths(json, products);
    if (entry.unit != FilePoint::Unit::frames || entry.value == 0) return;
    for (const auto& [path, product] : products) {
      if (changesRate(*product)) setKey(json, "entry", timeOf(entry.value, *product));
    }
  }

  void rewriteTransitions(Json& json, const ChannelDefinition& channel) {
    const std::span<Json> transitions = itemsOf(json, "transitions");
    for (std::size_t index = 0; index < transitions.size(); ++index) {
      const TransitionRule& rule = channel.transitions[index];
      for (const std::string& name : tracksEnteredByFrame(bank_, rule)) {
        const Product* first = firstStemOf(name);
        if (first == nullptr || !changesRate(*first)) continue;
        setMember(transitions[index], "enter", timeOf(parseFilePoint(*rule.transition.enter)->value, *first));
      }
    }
  }

  void warn(const std::string& track, const std::string& cause) {
    console_.warn(placeOfMember("tracks", track) + ": " + cause);
  }

  const std::string& sourcePath_;
  const Bank& bank_;
  const BuildPlan& plan_;
  Console& console_;
};

}  // namespace

std::string writeBuiltBank(const std::string& sourceText, const std::string& sourcePath, const Bank& bank,
                           const BuildPlan& plan, Console& console) {
  Json root = std::move(*parseJson(sourceText, sourcePath));
  BankRewriter(sourcePath, bank, plan, console).rewrite(root);
  return toLines(root, 0) + '\n';
}

}  // namespace segue::tool
