// Calls a function as LeetCode does. The arguments are its file and its name.

const { readFileSync, writeSync } = require("node:fs");
const { createRequire } = require("node:module");
const { inspect } = require("node:util");
const { compileFunction } = require("node:vm");

/** What LeetCode's two kinds of queue have in common. */
class Line {
  constructor(items = []) {
    this.items = [...items];
  }
  static fromArray(items) {
    return new this(items);
  }
  front() {
    return this.items[0] ?? null;
  }
  back() {
    return this.items.at(-1) ?? null;
  }
  size() {
    return this.items.length;
  }
  isEmpty() {
    return !this.items.length;
  }
  toArray() {
    return [...this.items];
  }
  clear() {
    this.items = [];
  }
  clone() {
    return new this.constructor(this.items);
  }
}

class Deque extends Line {
  pushBack(item) {
    this.items.push(item);
    return this;
  }
  pushFront(item) {
    this.items.unshift(item);
    return this;
  }
  popFront() {
    return this.items.shift() ?? null;
  }
  popBack() {
    return this.items.pop() ?? null;
  }
}

class Queue extends Line {}
Queue.prototype.enqueue = Queue.prototype.push = Deque.prototype.pushBack;
Queue.prototype.dequeue = Queue.prototype.pop = Deque.prototype.popFront;

Object.assign(globalThis, { Queue, Deque });
console.log = console.info = console.debug = console.error;

const [filename, name] = process.argv.slice(2);
const required = (wanted) =>
  /^@datastructures-js\/(queue|deque)$/.test(wanted) ? { Queue, Deque } : createRequire(filename)(wanted);
const source = readFileSync(filename, "utf8").replace(/^export (?:default |\{.*)?/gm, "");
const found = `typeof ${name} === "function" ? ${name} : module.exports.${name} ?? ((...given) => new Solution().${name}(...given))`;
const itsModule = { exports: {} };
const load = compileFunction(`${source}\nreturn ${found};`, ["require", "module", "exports"], { filename });
const solve = load(required, itsModule, itsModule.exports);

const isLadder = (ladder) => Array.isArray(ladder) && ladder.length && ladder.every((word) => typeof word === "string");

function linesOf(got) {
  if (!name.startsWith("find") && ["number", "bigint"].includes(typeof got)) return [got];
  if (name.startsWith("find") && Array.isArray(got) && got.every(isLadder))
    return [got.length, ...got.map((ladder) => ladder.join(" "))];
  return [`The function returned ${inspect(got, { breakLength: Infinity, compact: true })}`];
}

const items = readFileSync(0, "utf8").trim().split(/\s+/);
let next = 1;
while (next < items.length) {
  const [start, end, size] = items.slice(next, next + 3);
  next += 3 + Number(size);
  writeSync(1, `${linesOf(solve(start, end, items.slice(next - Number(size), next))).join("\n")}\n`);
}
