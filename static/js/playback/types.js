/**
 * What the server sends. A word's id is its place in `words`. Counts are strings of digits,
 * because they outgrow a JavaScript number.
 *
 * @typedef {[number, number]} Point
 *
 * @typedef {object} Band One layer's words, by the way they are drawn.
 * @property {string} label
 * @property {number | null} dist From START, if the band is one of its layers.
 * @property {number} size
 * @property {number[]} front Pills on a ladder.
 * @property {number[]} others Other pills.
 * @property {number[]} dots
 * @property {boolean} searched False for a band that lies beyond the search.
 *
 * @typedef {object} Layout
 * @property {Point} size
 * @property {number} pillWidth
 * @property {number} dotPitch
 * @property {number[]} borders Where each band begins along the flow, and where the last ends.
 * @property {[id: number, x: number, y: number][]} pills
 * @property {number} trayTop
 * @property {[id: number, x: number, y: number][]} tray Where pills wait until they are discovered.
 * @property {[origin: Point, step: Point, line: Point, perLine: number][]} fields
 *
 * @typedef {object} Trace
 * @property {number[]} kinds One for each event.
 * @property {number[]} subjects One for each event: the word dequeued or looked at.
 * @property {number[]} dist One for each event that changes a word: its DIST afterwards.
 * @property {string[]} ways Likewise, its WAYS.
 * @property {number[]} ranks Likewise, its rank; empty if all are 0.
 * @property {"queue" | "stack" | "ranked" | "path"} frontier How waiting words leave.
 * @property {boolean} cut_short
 *
 * @typedef {object} Fact About a word on a ladder. `ways` and `sum` come when no trace does.
 * @property {number} id
 * @property {string} through
 * @property {string} [ways]
 * @property {[word: string, ways: string][]} [sum]
 *
 * @typedef {{id: number, from: number, to: number}} LadderEdge
 * @typedef {{text: string, lit: string[], mark?: string}} CodeLine
 *
 * @typedef {object} Reason
 * @property {string} code
 * @property {string} message
 * @property {{start?: string[], end?: string[]}} unlisted Near spellings of each unlisted end.
 * @property {string} allow The `endpoints` rule that allows them.
 *
 * @typedef {object} Scene
 * @property {string} start
 * @property {string} end
 * @property {string} headline
 * @property {number | null} distance
 * @property {string} count
 * @property {Reason | null} reason
 * @property {{count: string, distance: number | null, listed: string[]}} [before] Without the bans
 *   and additions. `listed` holds those of their words that the list itself has.
 * @property {CodeLine[]} code
 * @property {string[]} words
 * @property {string[][]} letters For `learnLetters`.
 * @property {boolean} concealed Whether the answer is hidden: a word then shows once it is discovered.
 * @property {boolean} summarised Whether some of the DAG is not labelled.
 * @property {Band[]} bands
 * @property {Fact[]} dag
 * @property {number} dagSize
 * @property {Point[]} sideEdges Edges on no ladder, in a small search.
 * @property {{nodes: {id: number}[], edges: LadderEdge[], options: object}} network From pyvis.
 * @property {{right: Layout, down: Layout}} layouts
 * @property {Trace | null} trace
 * @property {string[]} leftOut
 *
 * @typedef {{number: string, words: string[]}} Ladder
 *
 * @typedef {object} LadderPage
 * @property {string} via The word that these ladders pass through, if they are filtered.
 * @property {string} offset
 * @property {string} total How many pass the filter.
 * @property {string} all
 * @property {[steps: number, count: number][]} longer
 * @property {string} extra How many steps longer a ladder may be.
 * @property {number | null} cutAt The length at which the work limit ended the list.
 * @property {string} [held] How many an offline page holds, if not all.
 * @property {string[][]} letters
 * @property {Ladder[]} ladders
 */
export {};
