#include "segue/service/session.hpp"
#include "segue/sound.hpp"

namespace segue {
namespace {

void adjust(const std::weak_ptr<Session>& owner, VoiceId voice, float SoundOptions::*option, float value) {
  if (const auto session = owner.lock())
    session->runAndReconcile([&] { session->sounds().adjust(voice, option, value); });
}

}  // namespace

double SoundHandle::lengthSeconds() const {
  if (const auto session = session_.lock()) {
    const auto length = session->answer([&] { return session->sounds().lengthSecondsOf(VoiceId{voice_}); });
    lengthSeconds_ = length.value_or(lengthSeconds_);
  }
  return lengthSeconds_;
}

bool SoundHandle::playing() const {
  const auto session = session_.lock();
  return session && session->answer([&] { return session->sounds().isPlaying(VoiceId{voice_}); });
}

void SoundHandle::stop(float fadeMs) const {
  if (const auto session = session_.lock())
    session->runAndReconcile([&] { session->sounds().stop(VoiceId{voice_}, fadeMs); });
}

void SoundHandle::setVolume(float volume) const { adjust(session_, VoiceId{voice_}, &SoundOptions::volume, volume); }
void SoundHandle::setPitch(float pitch) const { adjust(session_, VoiceId{voice_}, &SoundOptions::pitch, pitch); }
void SoundHandle::setPan(float pan) const { adjust(session_, VoiceId{voice_}, &SoundOptions::pan, pan); }

void SoundHandle::setPosition(Position position) const {
  if (const auto session = session_.lock())
    session->runAndReconcile([&] { session->sounds().move(VoiceId{voice_}, position); });
}

}  // namespace segue
