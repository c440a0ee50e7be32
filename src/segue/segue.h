/* Segue's C API (C99). Each function is the twin of a call in <segue/segue.hpp>.
 *
 * - Call a service from one thread, `segue_render` aside.
 * - Text is UTF-8. Whatever is passed in is copied before the call returns.
 * - Any pointer may be null: a null service does nothing, null text is empty, and a null struct is its defaults.
 * - A zeroed struct is the defaults too, but for `segue_settings`.
 * - What is handed out belongs to the service. Its text is never null, and it lasts until the same function is called
 *   again, or until the callback returns.
 * - For bindings: no struct is passed by value, and every flag and enumeration is an `int`.
 */
#ifndef SEGUE_SEGUE_H
#define SEGUE_SEGUE_H

#include <stddef.h>
#include <stdint.h>

#include "segue/export.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct segue_service segue_service;

/* ---- Settings ---- */

typedef struct segue_bus_volume {
  const char* bus;
  float volume;
} segue_bus_volume;

/** Volumes are gains from 0 to 1. Start from a copy of `*segue_get_settings(service)`. */
typedef struct segue_settings {
  float master_volume;
  float music_volume;
  float sound_effects_volume;
  int muted;
  int mute_when_unfocused;
  const segue_bus_volume* buses; /**< A bus that is left out keeps its saved volume. */
  size_t bus_count;
  int mono;
  const char* const* named; /**< Keys of settings.json that count as changed, even if their values are the same. */
  size_t named_count;
} segue_settings;

/** Heard at once, not saved. Null settings change nothing. */
SEGUE_API void segue_preview_settings(segue_service* service, const segue_settings* settings);
/** Heard, and what has changed is saved: SEGUE_EVENT_SETTINGS_SAVED or a problem follows. Null changes nothing. */
SEGUE_API void segue_apply_settings(segue_service* service, const segue_settings* settings);
SEGUE_API void segue_revert_settings(segue_service* service);
/** What is heard. Never null: a null service gives the defaults. */
SEGUE_API const segue_settings* segue_get_settings(segue_service* service);

/* ---- Callbacks ---- */

enum {
  SEGUE_EVENT_TRACK_STARTED,
  SEGUE_EVENT_TRACK_STOPPED,
  SEGUE_EVENT_TRACK_HELD,
  SEGUE_EVENT_TRACK_RESUMED,
  SEGUE_EVENT_TRACK_FINISHED,
  SEGUE_EVENT_SOUND_STARTED,
  SEGUE_EVENT_BEAT,
  SEGUE_EVENT_BAR,
  SEGUE_EVENT_SETTINGS_CHANGED,
  SEGUE_EVENT_SETTINGS_SAVED,
  SEGUE_EVENT_LOADED,
  SEGUE_EVENT_MARKER,
  SEGUE_EVENT_SOUND_FINISHED
};

/** How a sound came to its end. 0 in an event of another type. */
enum { SEGUE_SOUND_ENDED = 1, SEGUE_SOUND_STOPPED, SEGUE_SOUND_STOLEN, SEGUE_SOUND_DROPPED };

typedef struct segue_event {
  int64_t frame;    /**< Output frames since the service opened. */
  int type;         /**< A SEGUE_EVENT_ value. */
  const char* name; /**< The type in words, such as "trackStarted". */
  const char* track;
  const char* sound;
  int rule; /**< The index of the rule that started the track, or -1. */
  int bar;
  int beat;
  const char* channel; /**< The track's. Empty for the game's music and the pause music. */
  const char* marker;
  uint32_t id; /**< The `segue_sound` that has started or finished. */
  int reason;  /**< A SEGUE_SOUND_ value. */
} segue_event;

enum { SEGUE_WARNING, SEGUE_ERROR };

/** What kind of thing went wrong. Unlike a message's wording, these do not change between releases. */
enum {
  SEGUE_PROBLEM_BAD_CALL,
  SEGUE_PROBLEM_BAD_BANK,
  SEGUE_PROBLEM_UNKNOWN_NAME,
  SEGUE_PROBLEM_UNREADABLE_FILE,
  SEGUE_PROBLEM_BAD_FILE,
  SEGUE_PROBLEM_NETWORK,
  SEGUE_PROBLEM_NOT_LOADED,
  SEGUE_PROBLEM_SETTINGS,
  SEGUE_PROBLEM_OUTPUT,
  SEGUE_PROBLEM_TOO_MANY
};

typedef struct segue_problem {
  int severity; /**< SEGUE_WARNING or SEGUE_ERROR. */
  int code;     /**< A SEGUE_PROBLEM_ value. */
  const char* message;
  const char* name; /**< The name in the bank that it concerns, if there is one. */
  const char* path; /**< The file that it concerns, if there is one: in a browser, its URL. */
} segue_problem;

/** These three are called only inside `segue_update`, on its thread. They may call the service. */
typedef void (*segue_event_callback)(void* user, const segue_event* event);
typedef void (*segue_problem_callback)(void* user, int severity, const char* message);
typedef void (*segue_problem_details_callback)(void* user, const segue_problem* problem);

typedef struct segue_file segue_file;

/** Passes a whole file to `segue_file_append` and returns 1, or returns 0 if there is none. Called on the loader thread
 *  natively, on the main thread on the web, and on the caller's offline. It must not call the service. */
typedef int (*segue_read_callback)(void* user, const char* path, segue_file* file);
SEGUE_API void segue_file_append(segue_file* file, const void* bytes, size_t size);

/* ---- Opening and closing ---- */

typedef struct segue_options {
  uint64_t seed; /**< Fixes shuffles and variations, if it is not 0 or `has_seed` is set. */
  int has_seed;
  const char* bank;
  const char* game;               /**< Names the place where settings are kept. */
  const char* settings_file;      /**< Natively, a file to use in its place. */
  const segue_settings* settings; /**< For a game that keeps settings itself: none are loaded or saved. */
  segue_read_callback read;       /**< In place of the disk or the network. */
  segue_event_callback on_event;
  segue_problem_callback on_problem; /**< Without one, problems go to standard error or the console. */
  void* user;                        /**< Passed to the callbacks. */
  size_t track_cache_bytes;          /**< 0 is the default; 1 keeps no track that is not in use. */
  int no_hot_reload;
  int no_worklet;
  const char* audio_session; /**< On the web, a type for `navigator.audioSession`, such as "playback". */
  size_t sound_cache_bytes;  /**< 0 is the default; 1 keeps no sound decoded. */
  segue_problem_details_callback on_problem_details; /**< Called in place of `on_problem`. */
} segue_options;

/** Opens the sound device. Like the next two, it never gives null. Link `segue::segue`. */
SEGUE_API segue_service* segue_open(const segue_options* options);
/** For a game that calls `segue_render` from its own audio callback. Link `segue::core`. */
SEGUE_API segue_service* segue_open_for_mixer(const segue_options* options, int sample_rate);
/** No device, threads or settings store: time passes only in `segue_render`. Link `segue::core`. */
SEGUE_API segue_service* segue_open_offline(const segue_options* options, int sample_rate);
/** Stops everything, cancels loads, completes a pending save and frees the service. */
SEGUE_API void segue_close(segue_service* service);

/** Once a frame: delivers events and problems. Music does not depend on it. */
SEGUE_API void segue_update(segue_service* service);
/** Fills `frames` interleaved stereo frames. After `segue_open_for_mixer`, call it from one audio thread, and never
 *  once `segue_close` has begun. */
SEGUE_API void segue_render(segue_service* service, float* interleaved_stereo, size_t frames);

/* ---- What the game reports ---- */

enum { SEGUE_FACT_NULL, SEGUE_FACT_BOOL, SEGUE_FACT_NUMBER, SEGUE_FACT_TEXT };

typedef struct segue_fact {
  const char* name;
  int type;      /**< A SEGUE_FACT_ value. */
  double number; /**< For a number, or 0 or 1 for a truth value. */
  const char* text;
} segue_fact;

/* Initialisers: segue_fact facts[] = {SEGUE_TEXT("room", "elite"), SEGUE_NUMBER("health", 0.2)}; */
/* clang-format off */
#define SEGUE_NULL(name) {(name), SEGUE_FACT_NULL, 0, NULL}
#define SEGUE_BOOL(name, truth) {(name), SEGUE_FACT_BOOL, (truth) ? 1.0 : 0.0, NULL}
#define SEGUE_NUMBER(name, number) {(name), SEGUE_FACT_NUMBER, (double)(number), NULL}
#define SEGUE_TEXT(name, text) {(name), SEGUE_FACT_TEXT, 0, (text)}
/* clang-format on */

/** A new screen. Replaces all facts, and ends a pause. */
SEGUE_API void segue_on_screen_changed(segue_service* service, const char* screen, const segue_fact* facts,
                                       size_t fact_count);
/** Merges these facts at once. A null one is removed. */
SEGUE_API void segue_set_facts(segue_service* service, const segue_fact* facts, size_t fact_count);
SEGUE_API void segue_on_game_paused(segue_service* service);
SEGUE_API void segue_on_game_resumed(segue_service* service);
SEGUE_API void segue_on_button_pressed(segue_service* service);
SEGUE_API void segue_on_focus_changed(segue_service* service, int focused);

/* ---- Effects ---- */

/** One playing of a sound, or 0 if it was dropped. It needs no freeing, and does nothing once the sound has ended. */
typedef uint32_t segue_sound;

enum { SEGUE_AT_UNSET, SEGUE_AT_NOW, SEGUE_AT_BEAT, SEGUE_AT_BAR, SEGUE_AT_END, SEGUE_AT_MARKER };

/** A number that may be left out. */
typedef struct segue_number {
  int is_set;
  double value;
} segue_number;

/* An initialiser: segue_sound_options note = {.at_beat = SEGUE_SET(33.5)}; */
/* clang-format off */
#define SEGUE_SET(value) {1, (double)(value)}
/* clang-format on */

enum { SEGUE_LOOP_UNSET, SEGUE_LOOP_ON, SEGUE_LOOP_OFF };

typedef struct segue_sound_options {
  segue_number volume;
  segue_number pitch;
  float pan;
  int at;               /**< A SEGUE_AT_ value: its `entry` lands on the music's next such moment. */
  segue_number at_beat; /**< Or on this beat of the playing track. */
  int loop;             /**< A SEGUE_LOOP_ value. */
  int has_position;
  float x;
  float y;
} segue_sound_options;

/** As the bank has it: volume 1, pitch 1, pan 0. */
SEGUE_API segue_sound segue_play_sound(segue_service* service, const char* name);
SEGUE_API segue_sound segue_play_sound_with(segue_service* service, const char* name, float volume, float pitch,
                                            float pan);
SEGUE_API segue_sound segue_play_sound_with_options(segue_service* service, const char* name,
                                                    const segue_sound_options* options);
SEGUE_API void segue_stop_sounds(segue_service* service, float fade_ms);

SEGUE_API int segue_sound_playing(segue_service* service, segue_sound sound);
/** How long it lasts at its pitch. Ask while it plays: it is 0 before its file has loaded, and some time after. */
SEGUE_API double segue_sound_length_seconds(segue_service* service, segue_sound sound);
SEGUE_API void segue_sound_stop(segue_service* service, segue_sound sound, float fade_ms);
SEGUE_API void segue_sound_set_volume(segue_service* service, segue_sound sound, float volume);
SEGUE_API void segue_sound_set_pitch(segue_service* service, segue_sound sound, float pitch);
SEGUE_API void segue_sound_set_pan(segue_service* service, segue_sound sound, float pan);
SEGUE_API void segue_sound_set_position(segue_service* service, segue_sound sound, float x, float y);
/** Where sounds that have a position are heard from. */
SEGUE_API void segue_set_listener(segue_service* service, float x, float y);

/* ---- Music, from scripts ---- */

enum { SEGUE_CURVE_UNSET, SEGUE_CURVE_EQUAL_POWER, SEGUE_CURVE_LINEAR };

typedef struct segue_duration {
  int is_set;
  float ms;
} segue_duration;

/* An initialiser: segue_transition slow = {.fade = SEGUE_MS(2000)}; */
/* clang-format off */
#define SEGUE_MS(ms) {1, (float)(ms)}
/* clang-format on */

/** Each field that is set replaces that of the bank's transition. */
typedef struct segue_transition {
  int at; /**< A SEGUE_AT_ value. */
  segue_duration fade;
  segue_duration fade_out;
  segue_duration fade_in;
  segue_duration delay;
  const char* via;   /**< A bridge track. Null leaves the bank's, and "" means none. */
  const char* enter; /**< Where the new track starts: a point such as "8 bars", a marker, or "samePosition". */
  int curve;         /**< A SEGUE_CURVE_ value. */
} segue_transition;

typedef struct segue_music_options {
  int once;
  int restart;
  int across_screens;
  segue_transition transition;
  segue_number start_at; /**< The second of the file at which it starts. */
} segue_music_options;

/** These two override the rules until `segue_release_music` or the next screen change. */
SEGUE_API void segue_play_music(segue_service* service, const char* name, const segue_music_options* options);
SEGUE_API void segue_stop_music(segue_service* service, const segue_transition* transition);
SEGUE_API void segue_release_music(segue_service* service, const segue_transition* transition);
SEGUE_API void segue_skip(segue_service* service, const segue_transition* transition);
/** Moves the track that is playing, or on its way, to that second of its file. */
SEGUE_API void segue_seek(segue_service* service, double seconds);

/** The same five, in one of the bank's channels. A null or empty channel is the game's music. */
SEGUE_API void segue_play_music_in(segue_service* service, const char* channel, const char* name,
                                   const segue_music_options* options);
SEGUE_API void segue_stop_music_in(segue_service* service, const char* channel, const segue_transition* transition);
SEGUE_API void segue_release_music_in(segue_service* service, const char* channel, const segue_transition* transition);
SEGUE_API void segue_skip_in(segue_service* service, const char* channel, const segue_transition* transition);
SEGUE_API void segue_seek_in(segue_service* service, const char* channel, double seconds);

/** JSON for a save game: the facts, each channel's track and place, and what its playlists have played. */
SEGUE_API const char* segue_save_state(segue_service* service);
/** Brings back as much of that as still fits the bank. Damaged text is reported, and changes nothing. */
SEGUE_API void segue_restore_state(segue_service* service, const char* text);

/** Adds or replaces names without interrupting playback. `json` has the bank's form. */
SEGUE_API void segue_define(segue_service* service, const char* json);
SEGUE_API void segue_reload(segue_service* service);
/** Reads only the bank or one audio file again, by the path that the `read` callback would be given. */
SEGUE_API void segue_reload_file(segue_service* service, const char* path);

/* ---- Loading ---- */

/** Fetches these tracks, playlists or sounds, after all that is needed now, and keeps them until `segue_unload`.
 *  SEGUE_EVENT_LOADED follows for each, unless a file of its fails. */
SEGUE_API void segue_preload(segue_service* service, const char* const* names, size_t name_count);
/** Ends their preloading. What is playing plays on. */
SEGUE_API void segue_unload(segue_service* service, const char* const* names, size_t name_count);

typedef struct segue_loading {
  uint64_t bytes_done;
  uint64_t bytes_expected; /**< An estimate, until every file's size is known. */
  int done;                /**< The bank, and each of the files, has loaded or failed. */
  int files_done;          /**< Loaded or failed. */
  int files_failed;
  int files_expected;
} segue_loading;

/** The progress of these names' files, or with none, of all that is wanted. Never null. */
SEGUE_API const segue_loading* segue_get_loading(segue_service* service, const char* const* names, size_t name_count);

/* ---- Queries ---- */

enum { SEGUE_STATUS_LOADING, SEGUE_STATUS_WAITING_FOR_GESTURE, SEGUE_STATUS_PLAYING, SEGUE_STATUS_NO_DEVICE };

/** A SEGUE_STATUS_ value. */
SEGUE_API int segue_get_status(segue_service* service);

enum { SEGUE_CHOSEN_BY_NOTHING, SEGUE_CHOSEN_BY_RULE, SEGUE_CHOSEN_BY_CALL, SEGUE_CHOSEN_BY_PAUSE };

/** What has become of the music that was last asked for. */
enum { SEGUE_MUSIC_SILENT, SEGUE_MUSIC_LOADING, SEGUE_MUSIC_FAILED, SEGUE_MUSIC_PLAYING };

/** The track in front: the incoming one of a crossfade, or the pause track during a pause. */
typedef struct segue_now_playing {
  double position_seconds;
  double length_seconds;
  double loop_start_seconds;
  double loop_end_seconds;
  double bpm;        /**< 0 if the track has no grid. */
  double beat;       /**< The position in beats; its fraction is the phase of the pulse. */
  const char* track; /**< Empty in silence. */
  const char* playlist;
  const char* reason; /**< The rule's conditions in words. */
  const char* held_track;
  const char* pending_track;
  int chosen_by; /**< A SEGUE_CHOSEN_BY_ value. */
  int rule;      /**< The index of the rule that chose it, or -1. */
  int beats_per_bar;
  int paused;
  int state; /**< A SEGUE_MUSIC_ value. */
} segue_now_playing;

/** Never null. */
SEGUE_API const segue_now_playing* segue_get_now_playing(segue_service* service);
/** The same for a channel. A call of either replaces the answer of both. */
SEGUE_API const segue_now_playing* segue_get_now_playing_in(segue_service* service, const char* channel);

/** All of `segue::Inspection` as a JSON object with the same field names. Enumerations are their names, and what is
 *  absent is null. For tools: its cost grows with the bank. */
SEGUE_API const char* segue_inspect_json(segue_service* service);

#ifdef __cplusplus
}
#endif

#endif
