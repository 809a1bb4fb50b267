// Runs a solution as LeetCode does. The arguments are its file and its function's name.

const { readFileSync, writeSync } = require("node:fs");
const { compileFunction } = require("node:vm");

/** The queues that LeetCode provides. */
class Queue extends Array {
  constructor(items = []) {
    super();
    this.push(...items);
  }
}
const METHODS = { enqueue: "push", dequeue: "shift", pushBack: "push", popFront: "shift" };
for (const [theirs, ours] of Object.entries(METHODS)) Queue.prototype[theirs] = Array.prototype[ours];
Object.assign(Queue.prototype, {
  pop: Array.prototype.shift,
  front() {
    return this[0];
  },
  size() {
    return this.length;
  },
  isEmpty() {
    return !this.length;
  },
});
Object.assign(globalThis, { Queue, Deque: Queue });
console.log = console.info = console.debug = console.error;

const [filename, name] = process.argv.slice(2);
const source = readFileSync(filename, "utf8").replace(/^export (?:default |\{.*)?/gm, "");
const found = `typeof ${name} === "function" ? ${name} : (...given) => new Solution().${name}(...given)`;
const solve = compileFunction(`${source}\nreturn ${found};`, ["require", "module", "exports"], { filename })(require, { exports: {} }, {});

const items = readFileSync(0, "utf8").trim().split(/\s+/);
let next = 1;
while (next < items.length) {
  const [start, end, size] = items.slice(next, next + 3);
  next += 3 + Number(size);
  const got = solve(start, end, items.slice(next - Number(size), next));
  const lines = name.startsWith("find") ? [got.length, ...got.map((each) => each.join(" "))] : [got];
  writeSync(1, `${lines.map(String).join("\n")}\n`);
}
