// Calls a solution's function on each line of cards: node driver.cjs FILE FUNCTION [CLASS]

"use strict";

const fs = require("node:fs");
const readline = require("node:readline");
const vm = require("node:vm");

/** @typedef {(cards: number[], count?: number) => unknown} Solution */

/**
 * Runs the file, and returns a getter for its function. A class gives a new object each time.
 * @param {string} file
 * @param {string} name
 * @param {string | undefined} owner
 * @returns {() => Solution}
 */
function load(file, name, owner) {
  const getter = owner
    ? `() => { const object = new ${owner}(); return object.${name}.bind(object); }`
    : `() => ${name}`;
  const body = `${fs.readFileSync(file, "utf8")}\n;return ${getter};`;
  const run = vm.compileFunction(body, ["require", "module", "exports"], { filename: file });
  const exported = {};
  return run(require, { exports: exported }, exported);
}

const [file, name, owner] = process.argv.slice(2);
const getSolution = load(file, name, owner);

readline.createInterface({ input: process.stdin }).on("line", (line) => {
  const cards = line.split(" ").map(Number);
  const solution = getSolution();
  // Nowcoder's function also takes the count. LeetCode's may have optional parameters of its own.
  const answer = name === "cardGame" ? solution(cards, cards.length) : solution(cards);
  process.stdout.write(`\n${answer}\n<cardrow: end of answer>\n`);
});
