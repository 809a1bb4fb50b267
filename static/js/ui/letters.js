/** Letters as the server counts them, and the ones that a step changes. */

const segmenter = "Segmenter" in Intl ? new Intl.Segmenter() : null;

/** @param {string} word */
export function lettersOf(word) {
  if (!segmenter || /^[ -~]*$/.test(word)) return Array.from(word);
  return Array.from(segmenter.segment(word), (part) => part.segment);
}

/** @param {string} text */
export function normalise(text) {
  return text.trim().toLowerCase().normalize("NFC");
}

/**
 * The places in `word` of the letters that the step from `before` brought in.
 * @param {string} before
 * @param {string} word
 * @returns {number[]}
 */
export function changedPlaces(before, word) {
  const [old, now] = [lettersOf(before), lettersOf(word)];
  const differing = [...now.keys()].filter((place) => now[place] !== old[place]);
  if (now.length === old.length) return differing;
  return now.length > old.length ? differing.slice(0, 1) : [];
}
