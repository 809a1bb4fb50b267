/** One who works alone: their answers, scores and finished parts, which this tab keeps. */

import { inTab } from "../ui/storage.js";
import { isRight } from "./answer.js";

/**
 * @import { Screen, Voter } from "./types.js"
 * @typedef {{answer: string, part: string, right?: boolean | null}} Given `right` is as at the first reveal.
 */

/** @type {Record<string, {given: Record<string, Given>, done: string[]}>} By topic. */
const progress = inTab.read("progress", {});

/**
 * @param {string} topic Names the lesson, the pair and the list.
 * @param {Screen} screen
 * @param {() => void} reveal
 * @returns {Voter & {done: string[]}}
 */
export function workingAlone(topic, screen, reveal) {
  progress[topic] ??= { given: {}, done: [] };
  const [{ given, done }, [part, beat]] = [progress[topic], screen.at.split(".")];
  const key = JSON.stringify([part, beat, screen.question?.prompt, screen.question?.options]);
  if (screen.answer) {
    given[key] ??= { answer: "", part: screen.title };
    if (!("right" in given[key]))
      given[key].right =
        given[key].answer && !screen.answer.poll ? isRight(screen, given[key].answer) : null;
  }
  if (screen.next === screen.skip && !done.includes(part)) done.push(part);
  inTab.write("progress", progress);

  /** @param {string} answer */
  function keep(answer) {
    given[key] = { ...given[key], answer, part: screen.title };
    inTab.write("progress", progress);
  }
  /** @param {string} answer */
  function cast(answer) {
    keep(answer);
    reveal();
  }
  const marked = Object.values(given).filter(({ right }) => typeof right === "boolean");
  const scores = [...new Set(marked.map((each) => each.part))].map((title) => {
    const own = marked.filter((each) => each.part === title);
    return { part: title, right: own.filter(({ right }) => right).length, answered: own.length };
  });
  return { mine: screen.answer && given[key]?.answer, cast, keep, scores, done };
}
