// Lends the game the letters that its own typefaces lack, which would be megabytes to download.

const canvas = document.createElement('canvas');

/**
 * As src/demo/ui/letter_source.hpp describes it.
 * @param {number} codePoint
 * @param {number} emPixels
 * @param {number} heightPixels
 * @returns {Uint8ClampedArray}
 */
export function drawLetter(codePoint, emPixels, heightPixels) {
  Object.assign(canvas, { width: 2 * heightPixels, height: heightPixels });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) return new Uint8ClampedArray();
  const letter = String.fromCodePoint(codePoint);
  context.font = `${emPixels}px sans-serif`;
  context.fillText(letter, 0, Math.round(0.75 * heightPixels));
  const widthPixels = Math.max(1, Math.ceil(context.measureText(letter).width));
  return context.getImageData(0, 0, widthPixels, heightPixels).data.filter((_, index) => index % 4 === 3);
}
