const SESSION_TYPES = ['auto', 'ambient', 'playback', 'transient', 'transient-solo', 'play-and-record'];

/**
 * Tells Safari what kind of sound the page makes, until `signal` aborts. Other browsers have no such setting.
 * Gives what is wrong with `type`, if anything.
 * @param {string} type
 * @param {AbortSignal} signal
 */
export function holdAudioSession(type, signal) {
  if (!SESSION_TYPES.includes(type)) {
    return `"audioSession" must be one of ${SESSION_TYPES.join(', ')}, not ${JSON.stringify(type)}; it is left alone`;
  }
  const session = globalThis.navigator?.audioSession;
  if (!session) return undefined;
  const before = session.type;
  session.type = type;
  signal.addEventListener('abort', () => (session.type = before));
  return undefined;
}
