#include <algorithm>
#include <cmath>

#include "segue/base/text.hpp"
#include "segue/segue.hpp"
#include "tool/commands.hpp"
#include "tool/io/inputs.hpp"
#include "tool/io/output_file.hpp"
#include "tool/render/plot.hpp"
#include "tool/render/settings_file.hpp"
#include "tool/render/wav.hpp"

namespace segue::tool {
namespace {

constexpr double kSecondsAfterLastLine = 5;

Frames frameAt(double seconds, int sampleRate) { return std::llround(seconds * sampleRate); }

std::optional<Frames> lengthOf(const Script& script, int sampleRate, Console& console) {
  const double seconds = script.endSeconds ? *script.endSeconds : script.steps.back().seconds + kSecondsAfterLastLine;
  if (!script.endSeconds) console.warn(script.name + ": no line says end; stopping at " + formatNumber(seconds) + " s");
  if (frameAt(seconds, sampleRate) <= kMaxWavFrames) return frameAt(seconds, sampleRate);
  console.error(script.name + ": " + formatNumber(seconds) + " s is past the limit of " +
                std::to_string(kMaxWavFrames / sampleRate) + " s at " + std::to_string(sampleRate) +
                " Hz, since a WAV file holds 4 GiB");
  return std::nullopt;
}

bool outputsAreSafe(const RenderRequest& request, const Bank& bank, Console& console) {
  std::vector<std::string> others = filesOf(bank);
  others.insert(others.end(), {request.bank, request.script});
  for (const std::string& output : {request.settings, request.output, request.plot}) {
    if (wouldOverwrite(output, others, console)) return false;
    others.push_back(output);
  }
  return true;
}

/// Plays a script into a WAV file, and into a timeline if there is one.
class Recorder {
 public:
  Recorder(const RenderRequest& request, const Settings& settings, Frames length, OutputFile& wav, Timeline* timeline,
           Console& console)
      : request_(request),
        length_(length),
        wav_(wav),
        timeline_(timeline),
        console_(console),
        block_(2 * static_cast<std::size_t>(request.blockFrames)),
        stage_{openOffline({.bank = request.bank,
                            .settings = settings,
                            .onEvent = [this](const Event& event) { onEvent(event); },
                            .onProblem = [this](const Problem& problem) { console_.report(problem); },
                            .seed = request.seed},
                           request.sampleRate)} {}

  /// False if it was cut short.
  bool record(const Script& script) {
    wav_.write(wavHeader(length_, request_.sampleRate));
    for (const Step& step : script.steps) {
      if (!renderUntil(frameAt(step.seconds, request_.sampleRate))) return false;
      if (const auto problem = perform(script, step, stage_)) console_.report(*problem);
    }
    return renderUntil(length_ + kRenderDelayFrames);
  }

  [[nodiscard]] const Stage& stage() const { return stage_; }

 private:
  void onEvent(const Event& event) {
    if (event.frame >= length_) return;
    console_.print(event);
    if (timeline_ != nullptr) timeline_->addEvent(event);
  }

  bool renderUntil(Frames end) {
    while (rendered_ < end) {
      const Frames columnEnd =
          timeline_ != nullptr && rendered_ < length_ ? timeline_->nextColumnAfter(rendered_) : kForever;
      renderBlock(std::min({end, columnEnd, rendered_ + request_.blockFrames}) - rendered_);
      if (rendered_ == columnEnd) timeline_->addState(rendered_, stage_.audio.inspect());
      console_.showProgress("Rendering",
                            static_cast<double>(rendered_) / static_cast<double>(length_ + kRenderDelayFrames));
      if (interrupted()) console_.error("interrupted; " + request_.output + " was not written");
      if (interrupted() || !wav_.good()) return false;
    }
    return true;
  }

  void renderBlock(Frames frames) {
    stage_.audio.render(block_.data(), static_cast<std::size_t>(frames));
    stage_.audio.update();
    const Frames delayed = std::clamp<Frames>(kRenderDelayFrames - rendered_, 0, frames);
    const std::span<const float> samples(block_.data() + 2 * delayed, block_.data() + 2 * frames);
    wav_.write(wavBytes(samples));
    if (timeline_ != nullptr) timeline_->addSamples(rendered_ + delayed - kRenderDelayFrames, samples);
    rendered_ += frames;
  }

  const RenderRequest& request_;
  Frames length_;
  OutputFile& wav_;
  Timeline* timeline_;
  Console& console_;
  std::vector<float> block_;
  Frames rendered_ = 0;
  Stage stage_;
};

}  // namespace

int render(const RenderRequest& request) {
  Console console;
  const std::optional<Bank> bank = loadPlayableBank(request.bank, console);
  const std::optional<Script> script = loadScript(request.script, console);
  if (!bank || !script) return console.exitCode();
  const std::optional<Frames> length = lengthOf(*script, request.sampleRate, console);
  if (!length || !outputsAreSafe(request, *bank, console)) return console.exitCode();
  const bool keepsSettings = !request.settings.empty();
  const Settings settings = keepsSettings ? loadSettings(request.settings, bank->buses, console) : Settings{};

  catchInterrupts();
  OutputFile wav(request.output, console);
  std::optional<OutputFile> svg;
  if (!request.plot.empty()) svg.emplace(request.plot, console);
  if (!wav.good() || (svg && !svg->good())) return console.exitCode();

  Timeline timeline(*length, request.sampleRate);
  Recorder recorder(request, settings, *length, wav, svg ? &timeline : nullptr, console);
  if (!recorder.record(*script) || !wav.commit()) return console.exitCode();
  if (svg) {
    svg->write(drawPlot(timeline, *script, request.script + " on " + request.bank));
    svg->commit();
  }
  if (keepsSettings) saveChanges(request.settings, recorder.stage().applied, recorder.stage().appliedKeys, console);
  return console.exitCode();
}

}  // namespace segue::tool
