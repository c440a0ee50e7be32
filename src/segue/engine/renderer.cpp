#include "segue/engine/renderer.hpp"

#include <algorithm>
#include <bitset>
#include <utility>

#include "segue/engine/mailboxes.hpp"

namespace segue {
namespace {

/// Scales the difference between the two sides, and keeps their mean.
void narrow(Block& block, const Ramp& width, std::size_t frames) {
  if (width.framesLeft().isZero() && width.target() == 1) return;
  const GainLine line = width.line();
  for (std::size_t i = 0; i < frames; ++i) {
    // The ramp may reach full width within the span, and from there on the samples must be untouched.
    if (line.at(i) == 1) continue;
    const float mean = (block.left[i] + block.right[i]) / 2;
    const float difference = (block.left[i] - mean) * line.at(i);
    block.left[i] = mean + difference;
    block.right[i] = mean - difference;
  }
}

}  // namespace

Renderer::Renderer(int outputRate, Mailboxes& mailboxes)
    : outputRate_(outputRate),
      mailboxes_(mailboxes),
      reporter_(mailboxes),
      voices_(outputRate, reporter_),
      buses_(kBusCount, Bus(outputRate)),
      master_(outputRate),
      limiter_(outputRate) {
  players_.reserve(kMaxPlayers);
  for (std::size_t slot = 0; slot < kChannelCount; ++slot) {
    channels_.emplace_back(static_cast<ChannelSlot>(slot), players_, reporter_, outputRate);
  }
}

Rendered Renderer::render(float* interleavedStereo, std::size_t frames, bool stopsAtReport) {
  readMailboxes();
  std::size_t done = 0;
  while (done < frames) {
    beginSpan(mailboxes_.plan.value());
    if (stopsAtReport && reporter_.hasNewReports()) break;
    const auto wanted = static_cast<Frames>(std::min(frames - done, kMaxSpan.asSize()));
    const OutputFrames span = std::min(OutputFrames(wanted), steadyFrames());
    renderSpan(interleavedStereo + 2 * done, span);
    done += span.asSize();
    endSpan(span);
    if (stopsAtReport && reporter_.hasNewReports()) break;
  }
  publishStatus();
  return {done, reporter_.takeNewReportsFlag()};
}

// The plan is read last, so that it is never older than a voice that was started after it was set.
void Renderer::readMailboxes() {
  voices_.followControls();
  for (SharedVoice* voice = nullptr; mailboxes_.newVoices.try_dequeue(voice);) voices_.start(*voice);
  for (Player* player = nullptr; mailboxes_.newPlayers.try_dequeue(player);) {
    if (player->spec().isExtension) {
      channels_[indexOf(player->spec().channel)].extend(*player);
    } else {
      players_.push_back(player);
    }
  }
  if (!mailboxes_.plan.refresh()) return;
  voices_.setPaused(mailboxes_.plan.value().isGamePaused);
  setGains(mailboxes_.plan.value().gains);
}

void Renderer::setGains(const Gains& gains) {
  for (std::size_t bus = 0; bus < kBusCount; ++bus) buses_[bus].setGain(gains.buses[bus]);
  master_.setGain(gains.master);
  const OutputFrames glide = outputFramesIn(master_.isInUse() ? kVolumeRampMs : 0, outputRate_);
  audible_.aimAt(gains.audible, glide);
  stereoWidth_.aimAt(gains.stereoWidth, glide);
}

void Renderer::beginSpan(const Plan& plan) {
  for (std::size_t slot = 0; slot < kChannelCount; ++slot) channels_[slot].holdOrAbandon(plan.channels[slot]);
  for (std::size_t slot = 0; slot < kChannelCount; ++slot) channels_[slot].followCues(plan.channels[slot]);
  for (Player* player : players_) player->beginSpan();
  releaseUnwantedPlayers(plan);
}

void Renderer::releaseUnwantedPlayers(const Plan& plan) {
  std::erase_if(players_, [&](const Player* player) {
    const PlayerSpec& spec = player->spec();
    const std::size_t slot = indexOf(spec.channel);
    if (player->isActive() || spec.id > plan.newestPlayer) return false;
    if (player->canEnter() && channels_[slot].awaits(spec.id, plan.channels[slot])) return false;
    reporter_.send(Report::about(spec.id, spec.channel, ReportKind::playerReleased));
    return true;
  });
}

OutputFrames Renderer::steadyFrames() const {
  OutputFrames frames = voices_.steadyFrames();
  for (const Channel& channel : channels_) frames = std::min(frames, channel.framesUntilChange());
  for (const Player* player : players_) frames = std::min(frames, player->steadyFrames());
  return std::max(frames, OutputFrames(1));
}

void Renderer::renderSpan(float* interleavedStereo, OutputFrames frames) {
  std::bitset<kBusCount> busesInUse = voices_.busesInUse();
  for (const Player* player : players_) {
    if (player->state() == Player::State::playing) busesInUse.set(indexOf(player->spec().bus));
  }
  for (std::size_t bus = 0; bus < kBusCount; ++bus) buses_[bus].setInUse(busesInUse[bus]);
  master_.setInUse(busesInUse.any());
  buses_[indexOf(BusSlot::music)].setDuckGain(voices_.duckGain());

  const std::size_t count = frames.asSize();
  if (busesInUse.none() && limiter_.isDrained()) {
    std::fill_n(interleavedStereo, 2 * count, 0.0F);
    return;
  }
  mixBuses(frames);
  master_.applyGains(mix_, count);
  audible_.applyTo(mix_, count);
  narrow(mix_, stereoWidth_, count);
  const float peak = mix_.peak(kernels_, count);
  master_.meter(peak);
  limiter_.process(mix_, peak, interleavedStereo, count);
}

void Renderer::mixBuses(OutputFrames frames) {
  const std::size_t count = frames.asSize();
  mix_.clear(0, count);
  bool isMixEmpty = true;
  for (std::size_t bus = 0; bus < kBusCount; ++bus) {
    if (!buses_[bus].isInUse()) continue;
    // The first bus is made in the mix itself, which saves a copy.
    Block& samples = isMixEmpty ? mix_ : busSamples_;
    if (!isMixEmpty) samples.clear(0, count);
    for (Player* player : players_) {
      if (indexOf(player->spec().bus) == bus) player->render(samples, frames);
    }
    voices_.render(static_cast<BusSlot>(bus), samples, frames);
    buses_[bus].applyGains(samples, count);
    buses_[bus].meter(samples.peak(kernels_, count));
    if (!std::exchange(isMixEmpty, false)) mix_.add(kernels_, samples, count);
  }
}

void Renderer::endSpan(OutputFrames frames) {
  reporter_.advance(frames);
  for (Channel& channel : channels_) channel.advance(frames);
  for (Player* player : players_) player->endSpan(frames);
  voices_.removeEnded();
  for (Bus& bus : buses_) bus.advance(frames);
  master_.advance(frames);
  audible_.advance(frames);
  stereoWidth_.advance(frames);
}

void Renderer::publishStatus() {
  EngineStatus& status = mailboxes_.status.draft();
  status.frame = reporter_.frame();
  status.planNumber = mailboxes_.plan.value().number;
  std::ranges::transform(channels_, status.framesUntilChange.begin(), [](const Channel& channel) {
    return channel.framesUntilChange() != OutputFrames::forever() ? channel.framesUntilChange() : OutputFrames();
  });
  status.voices = static_cast<std::uint32_t>(voices_.count());
  status.duckGain = buses_[indexOf(BusSlot::music)].duckGain();
  status.limiterGain = limiter_.gain();
  status.masterPeak = master_.peak();
  std::ranges::transform(buses_, status.busPeaks.begin(), &Bus::peak);

  const auto slots = std::ssize(status.playerSlots);
  auto slotsForReady = slots - std::ranges::count_if(players_, &Player::isActive);
  status.playerCount = 0;
  for (const Player* player : players_) {
    const bool isListed = player->isActive() || (player->state() == Player::State::ready && slotsForReady-- > 0);
    if (isListed && std::cmp_less(status.playerCount, slots))
      player->describe(status.playerSlots[status.playerCount++]);
  }
  mailboxes_.status.publish();
}

}  // namespace segue
