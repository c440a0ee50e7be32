#include "tool/check/json_report.hpp"

#include <cmath>

#include "segue/bank/bank_names.hpp"
#include "tool/check/finding_place.hpp"
#include "tool/io/json_tree.hpp"

namespace segue::tool {
namespace {

Json describeFinding(std::string_view severity, const PlacedFinding& placed, const std::string& path) {
  Json json = jsonObject();
  setMember(json, "severity", jsonText(severity));
  setMember(json, "message", jsonText(placed.message));
  setMember(json, "at", jsonText(placed.pointer));
  if (placed.position) {
    setMember(json, "line", jsonNumber(static_cast<double>(placed.position->line)));
    setMember(json, "column", jsonNumber(static_cast<double>(placed.position->column)));
  }
  if (!path.empty()) setMember(json, "path", jsonText(path));
  return json;
}

Json describeTrack(const TrackFigures& track) {
  const TrackLayout& layout = track.layout;
  Json json = jsonObject();
  const auto set = [&](const char* key, double number) { setMember(json, key, jsonNumber(number)); };
  setMember(json, "name", jsonText(track.name));
  set("frames", layout.length.asDouble());
  set("introFrames", layout.introLength.asDouble());
  set("sampleRate", layout.sampleRate);
  set("channels", track.channels);
  set("loopStart", layout.loop.start.asDouble());
  set("loopEnd", layout.loop.end.asDouble());
  set("entry", layout.entry.asDouble());
  if (layout.hasExit()) set("exit", layout.exit.asDouble());
  if (track.bpm > 0) {
    set("firstBeat", layout.grid.firstBeat);
    set("bpm", track.bpm);
    set("beatsPerBar", layout.grid.beatsPerBar);
  }
  Json markers = jsonObject();
  for (const Marker& marker : track.markers) {
    if (markers.find(marker.name) == nullptr) setMember(markers, marker.name, jsonNumber(marker.frame.asDouble()));
  }
  if (!track.markers.empty()) setMember(json, "markers", markers);
  set("loudnessLufs", std::round(track.levels.loudnessLufs * 100) / 100);
  return json;
}

}  // namespace

std::string reportAsJson(std::string_view bankText, const Findings& findings,
                         const std::vector<std::string>& soundsLeftToCode, const std::vector<TrackFigures>& tracks) {
  const Result<Json> root = parseJson(bankText, "");
  Json list = jsonList();
  const auto add = [&](std::string_view severity, const Finding& finding) {
    const PlacedFinding placed = placeFinding(finding, findings.bankPath(), bankText, root ? &*root : nullptr);
    list.items.push_back(describeFinding(severity, placed, finding.subject.path));
  };
  for (const Finding& finding : findings.all()) {
    add(finding.problem.severity == Severity::error ? "error" : "warning", finding);
  }
  Findings notes(findings.bankPath());
  for (const std::string& name : soundsLeftToCode) {
    notes.warn(placeOfMember("sounds", name), "only the game's code can play it");
  }
  for (const Finding& note : notes.all()) add("note", note);

  Json figures = jsonList();
  for (const TrackFigures& track : tracks) figures.items.push_back(describeTrack(track));
  Json report = jsonObject();
  setMember(report, "findings", list);
  setMember(report, "tracks", figures);
  return toOneLine(report);
}

}  // namespace segue::tool
