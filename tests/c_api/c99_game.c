/* Shows that the header and its initialisers are strict C99. The tests beside it call it. */
#include "segue/segue.h"

void enter_fight_from_c(segue_service* audio) {
  const segue_fact facts[] = {SEGUE_TEXT("room", "elite"), SEGUE_NUMBER("health", 0.25), SEGUE_BOOL("danger", 1),
                              SEGUE_NULL("cleared")};
  segue_on_screen_changed(audio, "battle", facts, sizeof facts / sizeof facts[0]);
}

segue_sound play_note_from_c(segue_service* audio, const char* sound, double beat) {
  const segue_sound_options note = {.at_beat = SEGUE_SET(beat)};
  return segue_play_sound_with_options(audio, sound, &note);
}

void cut_to_from_c(segue_service* audio, const char* music) {
  const segue_music_options options = {.transition = {.at = SEGUE_AT_NOW, .fade = SEGUE_MS(0)}};
  segue_play_music(audio, music, &options);
}
