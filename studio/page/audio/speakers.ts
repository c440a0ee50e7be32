let silenceHolder: (() => void) | undefined;

/** A track that is auditioned and the game are never heard together: whichever starts stops the other. */
export function takeSpeakers(silence: () => void) {
  if (silenceHolder !== silence) silenceHolder?.();
  silenceHolder = silence;
}
