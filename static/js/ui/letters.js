/** Letters as the server counts them, and the ones that a step changes. */

/** @type {Map<string, string[]>} */
const spellings = new Map();

/**
 * Browsers disagree with each other on what a letter is, so the server says. It sends the
 * letters of every word in which they are not simply the code points.
 * @param {string[][]} spelt
 */
export function learnLetters(spelt) {
  for (const letters of spelt) spellings.set(letters.join(""), letters);
}

/** @param {string} word */
export function lettersOf(word) {
  return spellings.get(word) ?? Array.from(word);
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
