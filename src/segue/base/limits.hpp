// Every limit that Segue refuses to pass. docs/formats.md lists them for users.
#pragma once

#include <cstddef>
#include <cstdint>

namespace segue {

inline constexpr std::size_t kMaxFileBytes = std::size_t{256} << 20;
inline constexpr std::size_t kMaxJsonBytes = std::size_t{8} << 20;
inline constexpr int kMaxJsonDepth = 64;
inline constexpr std::size_t kMaxJsonValues = 250000;

inline constexpr int kMinSampleRate = 6000;
inline constexpr int kMinFileSampleRate = 1000;  ///< Old games' sounds have lower rates than any output.
inline constexpr int kMaxSampleRate = 192000;
inline constexpr int kMaxChannels = 8;
inline constexpr std::size_t kMaxChainedStreams = 64;
inline constexpr std::int64_t kMaxAudioHours = 24;  ///< Of one file.
inline constexpr int kMaxModuleMinutes = 60;        ///< Finding a module's length means playing it through, unheard.

inline constexpr std::size_t kMaxStems = 16;  ///< A track's own file and its layers.
inline constexpr std::size_t kMaxMarkers = 128;
/// Of a track that follows itself: how many passes can sound at once, each with decoders of its own.
inline constexpr std::size_t kMaxOverlappingPasses = 8;
inline constexpr std::size_t kMaxPlaylistDepth = 8;
inline constexpr std::size_t kMaxExtraBuses = 8;
inline constexpr std::size_t kMaxExtraChannels = 7;
inline constexpr std::size_t kMaxVoices = 256;
/// Effects that are sounding or on their way to the engine.
inline constexpr std::size_t kMaxEffectsInFlight = 1024;

inline constexpr float kMaxGain = 16;
inline constexpr float kMinPitch = 0.125F;
inline constexpr float kMaxPitch = 8;
inline constexpr float kMinSpeed = 0.25F;
inline constexpr float kMaxSpeed = 4;
inline constexpr float kMaxDurationMs = 3600000;  ///< Of a fade, a delay, a cooldown or a minimum play time.
inline constexpr double kMinBpm = 1;
inline constexpr double kMaxBpm = 1000;

}  // namespace segue
