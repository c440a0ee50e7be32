#include "segue/engine/renderer.hpp"

#include <algorithm>
#include <bitset>
#include <utility>

#include "segue/engine/mailboxes.hpp"

namespace segue {
namespace {

/// Scales the difference between the two sides, and keeps their mean.
void narrow(Block& block, const Ramp& width, std::size_t frames) {
  if (!width.isMoving() && width.target() == 1) return;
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
      stingers_(outputRate, players_, voices_, reporter_),
      buses_(kBusCount, Bus(outputRate)),
      reverb_(outputRate),
      master_(outputRate),
      limiter_(outputRate) {
  players_.reserve(kMaxPlayers);
  for (std::size_t slot = 0; slot < kChannelCount; ++slot) {
    channels_.emplace_back(static_cast<ChannelSlot>(slot), players_, reporter_, outputRate);
  }
}

Rendered Renderer::render(float* interleavedStereo, std::size_t frames, bool stopsAtReport) {
  readMailboxes();
  if (isAtRest_) {
    std::fill_n(interleavedStereo, 2 * frames, 0.0F);
    reporter_.advance(OutputFrames(static_cast<Frames>(frames)));
    publishStatus();
    return {frames};
  }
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
  isAtRest_ = done > 0 && findIfAtRest();
  publishStatus();
  return {done, reporter_.takeNewReportsFlag()};
}

// The plan is read last, so that it is never older than a voice that was started after it was set.
void Renderer::readMailboxes() {
  const bool wasSounding = isSounding();
  voices_.followControls();
  for (SharedVoice* voice = nullptr; mailboxes_.newVoices.try_dequeue(voice);) {
    voice->spec.landing.isAtOnce() ? voices_.start(*voice) : stingers_.add(*voice);
    isAtRest_ = false;
  }
  for (Player* player = nullptr; mailboxes_.newPlayers.try_dequeue(player);) {
    if (player->spec().isExtension) {
      channels_[indexOf(player->spec().channel)].extend(*player);
    } else {
      players_.push_back(player);
    }
    isAtRest_ = false;
  }
  if (!mailboxes_.plan.refresh()) return;
  isAtRest_ = false;
  voices_.setPaused(mailboxes_.plan.value().isGamePaused);
  setMix(mailboxes_.plan.value().mix, wasSounding);
}

bool Renderer::isSounding() const {
  return voices_.count() > 0 || reverb_.isRinging() || std::ranges::any_of(players_, &Player::isUnderWay);
}

bool Renderer::findIfAtRest() const {
  return players_.empty() && !isSounding() && stingers_.isEmpty() && limiter_.isDrained() && !audible_.isMoving() &&
         !stereoWidth_.isMoving() && master_.isAtRest() && std::ranges::all_of(buses_, &Bus::isAtRest);
}

// In silence a mix has nothing to glide from, so a game that starts under water is muffled from its first frame.
void Renderer::setMix(const Mix& mix, bool wasSounding) {
  for (std::size_t bus = 0; bus < kBusCount; ++bus) {
    buses_[bus].setSlider(mix.gains.buses[bus]);
    buses_[bus].setMix(mix.buses[bus], wasSounding);
  }
  reverb_.setMix(mix, mailboxes_.reverb);
  master_.setSlider(mix.gains.master);
  master_.setMix(mix.buses[kMasterIndex], wasSounding);
  const OutputFrames glide = outputFramesIn(master_.isInUse() ? kVolumeRampMs : 0, outputRate_);
  audible_.aimAt(mix.gains.audible, glide);
  stereoWidth_.aimAt(mix.gains.stereoWidth, glide);
}

void Renderer::followSpeeds() {
  const SpeedFilter* filter = mailboxes_.speedFilter;
  if (filter == nullptr) return;
  const auto speedOf = [this](BusSlot bus) {
    return std::clamp(buses_[indexOf(bus)].speed() * master_.speed(), kMinSpeed, kMaxSpeed);
  };
  for (Player* player : players_) player->setSpeed(speedOf(player->spec().bus), filter);
  for (std::size_t bus = 0; bus < kBusCount; ++bus)
    voices_.setSpeed(static_cast<BusSlot>(bus), speedOf(static_cast<BusSlot>(bus)));
}

MusicToFollow Renderer::musicToFollow(const Plan& plan) const {
  const auto frontOf = [this](ChannelSlot slot) {
    const Player* front = channels_[indexOf(slot)].front();
    return front != nullptr && front->isUnderWay() && !front->hasFinished() ? front : nullptr;
  };
  const ChannelPlan& ofGame = plan.channels[indexOf(ChannelSlot::gameMusic)];
  return {frontOf(ChannelSlot::gameMusic), frontOf(ofGame.isHeld ? ChannelSlot::pauseMusic : ChannelSlot::gameMusic),
          channels_[indexOf(ChannelSlot::gameMusic)].isAboutToStart(ofGame)};
}

void Renderer::beginSpan(const Plan& plan) {
  followSpeeds();
  for (std::size_t slot = 0; slot < kChannelCount; ++slot) channels_[slot].holdOrAbandon(plan.channels[slot]);
  if (!stingers_.isEmpty()) stingers_.startThoseDue(musicToFollow(plan), /*areCuesTaken=*/false);
  for (std::size_t slot = 0; slot < kChannelCount; ++slot) channels_[slot].followCues(plan.channels[slot]);
  for (Player* player : players_) player->beginSpan();
  if (!stingers_.isEmpty()) stingers_.startThoseDue(musicToFollow(plan), /*areCuesTaken=*/true);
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
  OutputFrames frames =
      std::min({voices_.steadyFrames(), stingers_.steadyFrames(), reverb_.steadyFrames(), master_.steadyFrames()});
  for (const Channel& channel : channels_) frames = std::min(frames, channel.steadyFrames());
  for (const Bus& bus : buses_) frames = std::min(frames, bus.steadyFrames());
  for (const Player* player : players_) frames = std::min(frames, player->steadyFrames());
  return std::max(frames, OutputFrames(1));
}

void Renderer::renderSpan(float* interleavedStereo, OutputFrames frames) {
  std::bitset<kBusCount> busesInUse = voices_.busesInUse();
  for (const Player* player : players_) {
    if (player->state() == Player::State::playing) busesInUse.set(indexOf(player->spec().bus));
  }
  const std::array<float, kBusCount> duckGains = voices_.duckGains();
  for (std::size_t bus = 0; bus < kBusCount; ++bus) {
    buses_[bus].setInUse(busesInUse[bus]);
    buses_[bus].setDuckGain(duckGains[bus]);
  }
  master_.setInUse(reverb_.isRinging() || std::ranges::any_of(buses_, &Bus::needsFrames));

  const std::size_t count = frames.asSize();
  if (!master_.needsFrames() && limiter_.isDrained()) {
    std::fill_n(interleavedStereo, 2 * count, 0.0F);
    return;
  }
  mixBuses(frames);
  reverb_.render(mix_, count);
  master_.process(mix_, count);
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
    if (!buses_[bus].needsFrames()) continue;
    // The first bus is made in the mix itself, which saves a copy.
    Block& samples = isMixEmpty ? mix_ : busSamples_;
    if (!isMixEmpty) samples.clear(0, count);
    for (Player* player : players_) {
      if (indexOf(player->spec().bus) == bus) player->render(samples, frames);
    }
    voices_.render(static_cast<BusSlot>(bus), samples, frames);
    buses_[bus].process(samples, count);
    reverb_.send(bus, samples, buses_[bus], master_, count);
    buses_[bus].meter(samples.peak(kernels_, count));
    if (!std::exchange(isMixEmpty, false)) mix_.add(kernels_, samples, count);
  }
}

void Renderer::endSpan(OutputFrames frames) {
  reporter_.advance(frames);
  voices_.removeEnded();
  for (Channel& channel : channels_) channel.advance(frames);
  for (Player* player : players_) player->endSpan(frames);
  reverb_.advance(frames);
  for (Bus& bus : buses_) bus.advance(frames);
  master_.advance(frames);
  audible_.advance(frames);
  stereoWidth_.advance(frames);
}

void Renderer::publishStatus() {
  EngineStatus& status = mailboxes_.status.draft();
  status.frame = reporter_.frame();
  status.planNumber = mailboxes_.plan.value().number;
  std::ranges::transform(channels_, status.framesUntilChange.begin(), &Channel::framesUntilChange);
  status.voices = static_cast<std::uint32_t>(voices_.count());
  status.limiterGain = limiter_.gain();
  for (std::size_t bus = 0; bus < kBusCount; ++bus) buses_[bus].describe(status.buses[bus]);
  master_.describe(status.buses[kMasterIndex]);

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
