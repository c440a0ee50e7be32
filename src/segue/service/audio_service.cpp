#include "segue/audio_service.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "segue/service/session.hpp"

namespace segue {

AudioService::AudioService() = default;
AudioService::AudioService(std::shared_ptr<Session> session) : session_(std::move(session)) {}
AudioService::AudioService(AudioService&& other) noexcept = default;

AudioService& AudioService::operator=(AudioService&& other) noexcept {
  AudioService taken(std::move(other));
  std::swap(session_, taken.session_);
  return *this;
}

// Closed here, because an `update` further up the stack may keep the session alive a little longer.
AudioService::~AudioService() {
  if (session_) session_->close();
}

void AudioService::onScreenChanged(std::string_view screen, const Facts& facts) {
  if (!session_) return;
  session_->runWhenBankIsLoaded(
      [session = session_.get(), name = std::string(screen), kept = facts](Director& director) mutable {
        session->retryBank();
        director.onScreenChanged(name, std::move(kept));
      });
}

void AudioService::setFacts(const Facts& facts) {
  if (session_) session_->runWhenBankIsLoaded([facts](Director& director) { director.setFacts(facts); });
}

void AudioService::onGamePaused() {
  if (session_) session_->runWhenBankIsLoaded(&Director::pause);
}

void AudioService::onGameResumed() {
  if (session_) session_->runWhenBankIsLoaded(&Director::resume);
}

void AudioService::onButtonPressed() {
  if (session_) session_->runAndReconcile([this] { session_->director().onButtonPressed(); });
}

void AudioService::onFocusChanged(bool focused) {
  if (session_) session_->runAndReconcile([&] { session_->onFocusChanged(focused); });
}

SoundHandle AudioService::playSound(SoundId sound, const SoundOptions& options) {
  VoiceId voice = VoiceId::none;
  double lengthSeconds = 0;
  if (!session_) return {};
  session_->runAndReconcile([&] {
    voice = session_->sounds().play(sound.text, options);
    lengthSeconds = session_->sounds().lengthSecondsOf(voice).value_or(0);
  });
  return {session_, static_cast<std::uint32_t>(voice), lengthSeconds};
}

void AudioService::stopSounds(float fadeMs) {
  if (session_)
    session_->runWhenBankIsLoaded([session = session_.get(), fadeMs](Director&) { session->sounds().stopAll(fadeMs); });
}

void AudioService::setListener(Position position) {
  if (session_) session_->runAndReconcile([&] { session_->sounds().setListener(position); });
}

void AudioService::playMusic(MusicId music, const MusicOptions& options) {
  if (!session_) return;
  session_->runWhenBankIsLoaded(
      [name = std::string(music.text), options](Director& director) { director.playMusic(name, options); });
}

void AudioService::stopMusic(const Transition& transition, ChannelId channel) {
  if (session_)
    session_->runWhenBankIsLoaded(
        [name = std::string(channel.text), transition](Director& director) { director.stopMusic(name, transition); });
}

void AudioService::releaseMusic(const Transition& transition, ChannelId channel) {
  if (session_)
    session_->runWhenBankIsLoaded([name = std::string(channel.text), transition](Director& director) {
      director.releaseMusic(name, transition);
    });
}

void AudioService::skip(const Transition& transition, ChannelId channel) {
  if (session_)
    session_->runWhenBankIsLoaded(
        [name = std::string(channel.text), transition](Director& director) { director.skip(name, transition); });
}

void AudioService::seek(double seconds, ChannelId channel) {
  if (session_)
    session_->runWhenBankIsLoaded(
        [name = std::string(channel.text), seconds](Director& director) { director.seek(name, seconds); });
}

std::string AudioService::saveState() const {
  return session_ ? session_->answer([this] { return session_->saveState(); }) : "";
}

void AudioService::restoreState(std::string_view text) {
  if (session_) session_->restoreState(text);
}

void AudioService::define(std::string_view json) {
  if (session_) session_->define(json);
}

void AudioService::reload() {
  if (session_) session_->runAndReconcile([this] { session_->reload(); });
}

void AudioService::reloadFile(std::string_view path) {
  if (session_) session_->runAndReconcile([&] { session_->onFileChanged(std::string(path)); });
}

void AudioService::preload(const std::vector<std::string>& names) {
  if (session_)
    session_->runWhenBankIsLoaded(
        [session = session_.get(), names](Director&) { session->preloader().preload(names); });
}

void AudioService::unload(const std::vector<std::string>& names) {
  if (session_)
    session_->runWhenBankIsLoaded([session = session_.get(), names](Director&) { session->preloader().unload(names); });
}

Loading AudioService::loading(const std::vector<std::string>& names) const {
  return session_ ? session_->answer([&] { return session_->preloader().progressOf(names); }) : Loading{.done = true};
}

void AudioService::previewSettings(const Settings& settings, const SettingKeys& named) {
  if (session_) session_->runAndReconcile([&] { session_->settings().preview(settings, named); });
}

void AudioService::applySettings(const Settings& settings, const SettingKeys& named) {
  if (session_) session_->runAndReconcile([&] { session_->settings().apply(settings, named); });
}

void AudioService::revertSettings() {
  if (session_) session_->runAndReconcile([this] { session_->settings().revert(); });
}

Settings AudioService::settings() const {
  return session_ ? session_->answer([this] { return session_->settings().shown(); }) : Settings();
}

NowPlaying AudioService::nowPlaying(ChannelId channel) const {
  return session_ ? session_->answer([&] { return session_->nowPlaying(channel.text); }) : NowPlaying();
}

Status AudioService::status() const {
  return session_ ? session_->answer([this] { return session_->status(); }) : Status::noDevice;
}

Inspection AudioService::inspect() const {
  return session_ ? session_->answer([this] { return session_->inspect(); }) : Inspection();
}

void AudioService::update() {
  // A copy, since a callback may destroy this service.
  if (const std::shared_ptr<Session> session = session_) session->update();
}

void AudioService::render(float* interleavedStereo, std::size_t frames) {
  if (interleavedStereo == nullptr) return;
  if (!session_ || !session_->render(interleavedStereo, frames)) std::fill_n(interleavedStereo, 2 * frames, 0.0F);
}

}  // namespace segue
