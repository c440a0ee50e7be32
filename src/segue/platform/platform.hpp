// What the core needs from the world: an output, asset bytes and a settings store.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>

#include "segue/base/job.hpp"
#include "segue/base/result.hpp"
#include "segue/engine/engine_link.hpp"
#include "segue/events.hpp"
#include "segue/options.hpp"

namespace segue {

enum class OutputState : std::uint8_t {
  opening,
  locked,  ///< Waiting for a gesture, or interrupted.
  running,
  missing,
};

/// The core, as a platform sees it. Call it holding the platform's lock, and never from inside one of its own calls to
/// the platform; the same goes for every callback below.
class PlatformListener {
 public:
  /// Lets the core read the engine's reports and answer them. Call it after each completion, callback or notice, and
  /// several times a second besides: this is what keeps playlists going while the game never calls `update`.
  virtual void pump() = 0;
  /// `Output::engine` is now a new, empty engine. The core loads its assets again and carries on where it was.
  virtual void onEngineReplaced() = 0;
  virtual void onFocusChanged(bool focused) = 0;
  /// A path that was given to `AssetSource::load` has new contents, or has appeared or gone.
  virtual void onFileChanged(const std::string& path) = 0;
  virtual void onProblem(Problem problem) = 0;

 protected:
  ~PlatformListener() = default;
};

class Output {
 public:
  /// There always is one, even before the output has opened or with no device.
  virtual EngineLink& engine() = 0;
  [[nodiscard]] virtual OutputState state() const = 0;
  [[nodiscard]] virtual int sampleRate() const = 0;
  /// The frame of the engine's clock that is at the speakers now. It moves smoothly between blocks.
  [[nodiscard]] virtual Frames heardFrame() const = 0;
  /// The share of real time spent rendering, or 0 if that cannot be measured.
  [[nodiscard]] virtual float renderLoad() const = 0;

 protected:
  ~Output() = default;
};

enum class LoadId : std::uint32_t { none };

struct LoadRequest {
  std::string path;
  std::size_t maxBytes = 0;  ///< A larger file fails without being read whole.
  /// Runs like a `Job`, given the whole file or why there is none. It is the last that is heard of the load.
  std::function<Completion(Result<Bytes>)> digest;

  // Only a source whose files arrive bit by bit calls these. Each is called like a `PlatformListener`, and may cancel
  // the load.
  /// The size that the server gives. If it compresses the file, more than this will arrive.
  std::function<void(std::size_t bytes)> onSize{};
  /// All of the file's bytes so far, each time that there are more. The view lasts until it returns.
  std::function<void(std::span<const std::uint8_t> soFar)> onProgress{};
  /// The network has failed, and the source is trying again until the load ends or is cancelled. The cause can follow
  /// a file's name. What has arrived stays valid: if the file has changed meanwhile, the load fails.
  std::function<void(const std::string& cause)> onDelay{};
};

/// How the core should hand loads to a source. It keeps the others in its own queue, in order of need.
struct LoadPacing {
  /// How many sounds and preloads may be under way. The bank, tracks and sounds that were played start regardless.
  int backgroundLoads = 1;
  /// Needed loads wait too, for a source that can only do one thing at a time.
  bool isOneAtATime = false;
  /// After a track was given up while it was loading, the next is fetched only once it has been wanted for this long.
  int settleMs = 0;
};

class AssetSource {
 public:
  /// Loads may finish in any order.
  virtual void load(LoadId id, LoadRequest request) = 0;
  /// True if it has stopped the load, of which nothing more is then heard. Otherwise its digest will still run.
  virtual bool cancel(LoadId /*id*/) { return false; }
  /// Runs a slice of decoding where digests run. On the web each has a task of its own, so that the page stays smooth.
  virtual void runJob(Job job) = 0;
  [[nodiscard]] virtual LoadPacing pacing() const = 0;
  /// Gives a file's size without reading it, from inside a `Job`. Empty for a source that cannot.
  using SizeFinder = std::function<std::optional<std::size_t>(const std::string& path)>;
  [[nodiscard]] virtual SizeFinder sizeFinder() const { return {}; }
  /// True if `load` takes files' names as the bank writes them, and looks for them wherever the bank was found.
  /// Otherwise the core puts the bank's folder in front.
  [[nodiscard]] virtual bool resolvesNames() const { return false; }
  /// For problems: what was really asked for when `path` was last loaded.
  [[nodiscard]] virtual std::string placeOf(const std::string& path) const { return path; }

 protected:
  ~AssetSource() = default;
};

/// What a store has found in settings.json.
struct SettingsAnswer {
  std::optional<std::string> text{};  ///< Nothing if there is none, or if it cannot be had.
  bool isProvisional = false;         ///< Another answer follows within 2 s, and no sound may start before that.
  std::optional<Problem> problem{};
};

/// Called like a `PlatformListener`.
class SettingsListener {
 public:
  /// Replaces the earlier answers.
  virtual void onLaterAnswer(SettingsAnswer answer) = 0;
  /// Once for each `save` that has succeeded.
  virtual void onSaved() = 0;

 protected:
  ~SettingsListener() = default;
};

/// Holds the text of settings.json. Requests are carried out in order.
class SettingsStore {
 public:
  /// For problems: a path, or the place in the browser.
  [[nodiscard]] virtual std::string name() const = 0;
  /// Comes first, and changes nothing in storage. It waits at most 2 s, and gives the best answer that it has by then.
  [[nodiscard]] virtual SettingsAnswer load(SettingsListener& listener) = 0;
  /// Replaces the text, atomically, by `mergeSettings` of it as it is now and `changes`. With no changes it only tries
  /// again those that have failed. A failure goes to `onProblem`.
  virtual void save(std::optional<std::string> changes) = 0;

 protected:
  ~SettingsStore() = default;
};

/// The core holds the lock during every call here but `stop` and `render`.
class Platform {
 public:
  Platform() = default;
  Platform(const Platform&) = delete;
  Platform& operator=(const Platform&) = delete;
  virtual ~Platform() = default;

  /// Comes first.
  virtual void start(PlatformListener& listener) = 0;
  /// Comes last but for `log`: silences the output, cancels loads and completes saves. Nothing is called back after it.
  virtual void stop() = 0;

  /// Keeps the game's thread and the loader's out of the core at the same time. Never taken by the audio thread, and
  /// never held during decoding, or during I/O once the service has opened.
  virtual void lock() {}
  virtual void unlock() {}
  /// The end of each of the game's calls that changes something, still under the lock.
  virtual void afterCall() {}

  virtual Output& output() = 0;
  virtual AssetSource& assets() = 0;
  /// Null if settings are not kept. Not asked for when the game gives its own.
  virtual SettingsStore* settingsStore() = 0;

  /// A steady clock.
  [[nodiscard]] virtual std::int64_t nowMicroseconds() const = 0;
  /// For `Options::seed`, when the game gives none.
  [[nodiscard]] virtual std::uint64_t randomSeed() = 0;
  /// Where problems go when the game has no callback.
  virtual void log(const Problem& problem) = 0;

  /// `AudioService::render`. False if this platform has an output of its own.
  virtual bool render(float* /*interleavedStereo*/, std::size_t /*frames*/) { return false; }
};

}  // namespace segue
