/** Letters as the server counts them, and the ones that a step changes. */

import { hasWords } from "./nouns.js";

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
  return text.trim().normalize("NFC").replaceAll("İ", "i").toLowerCase().normalize("NFC");
}

/**
 * Whether only the list can say how this is spelt in small letters: I may be i or ı.
 * @param {string} text
 */
export function caseIsUnclear(text) {
  return /I|SS|[σς]|(?![A-Z])\p{Lu}/u.test(text);
}

/**
 * Whether typed text differs from a word only in case.
 * @param {string} typed
 * @param {string} word
 */
export function spells(typed, word) {
  if (!hasWords()) return typed === word;
  const capitals = (/** @type {string} */ text) => normalise(text).toUpperCase();
  return normalise(typed) === word || (caseIsUnclear(typed) && capitals(typed) === capitals(word));
}

/**
 * The one of `words` that was typed, chosen as the server chooses, or else the text itself.
 * @param {string} typed
 * @param {Iterable<string>} words
 */
export function asListed(typed, words) {
  if (!hasWords()) {
    const [name, names] = [typed.normalize("NFC"), [...words]];
    const alike = names.filter((each) => each.toLowerCase() === name.toLowerCase());
    return alike.length === 1 ? alike[0] : name;
  }
  const found = [...words].filter((word) => spells(typed, word));
  const usual = [normalise(typed.replaceAll("I", "ı")), normalise(typed)];
  return usual.find((word) => found.includes(word)) ?? found[0] ?? typed;
}

/**
 * The places in `word` of the letters that the step from `before` brought in.
 * @param {string} before
 * @param {string} word
 * @returns {number[]}
 */
export function changedPlaces(before, word) {
  if (!hasWords()) return [];
  const [old, now] = [lettersOf(before), lettersOf(word)];
  const differing = [...now.keys()].filter((place) => now[place] !== old[place]);
  if (now.length === old.length) return differing;
  return now.length > old.length ? differing.slice(0, 1) : [];
}
