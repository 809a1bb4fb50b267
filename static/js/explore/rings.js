/** The colours of the rings around a word. Six are as many as every reader can tell apart. */

export const RING_COLOURS = 6;

/**
 * Where there are more rings than colours, the smallest neighbouring rings share one.
 * @param {number[]} sizes Of each ring, from the word itself.
 * @returns {{first: number, last: number}[]} The rings of each colour.
 */
export function ringGroups(sizes) {
  const groups = sizes.slice(1).map((words, i) => ({ first: i + 1, last: i + 1, words }));
  while (groups.length > RING_COLOURS) {
    const sums = groups.slice(1).map(({ words }, i) => words + groups[i].words);
    const i = sums.indexOf(sums.reduce((a, b) => Math.min(a, b)));
    groups.splice(i, 2, { first: groups[i].first, last: groups[i + 1].last, words: sums[i] });
  }
  return groups;
}

/**
 * @param {number} dist
 * @param {ReturnType<typeof ringGroups>} groups
 */
export const ringShade = (dist, groups) =>
  Math.max(
    0,
    groups.findIndex(({ last }) => dist <= last),
  );
