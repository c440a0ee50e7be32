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
  const auto session = session_.lock();
  if (!session) return lengthSeconds_;
  // It is written under the lock, since two threads may ask one handle.
  return session->answer(
      [&] { return lengthSeconds_ = session->sounds().lengthSecondsOf(VoiceId{voice_}).value_or(lengthSeconds_); });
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
