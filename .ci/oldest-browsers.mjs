/** Fails if the pages use what one of the oldest browsers lacks, by MDN's compatibility data. */

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";

const load = createRequire(import.meta.url);
const [data, ts] = [load("@mdn/browser-compat-data"), load("typescript")];

// docs/hosting.md gives these to users.
const OLDEST = { safari: 15.4, safari_ios: 15.4, chrome: 108, firefox: 121 };
// The pages look a little plainer without these, and work the same.
const ORNAMENTS =
  /^(@page|size|print-color-adjust|accent-color|text-wrap|cursor|align-content|user-select|resize)( |$)/;
// Only a browser that has these can reach the code that uses them.
const UNREACHED = /^(touches|fullscreenElement|exitFullscreen|DecompressionStream)$/;

/** @param {any} feature */
function lackedBy(feature) {
  const support = feature?.__compat?.support;
  const has = ([browser, version]) =>
    [support[browser]].flat().some((each) => {
      const since = Number.parseFloat(String(each.version_added).replace("≤", ""));
      return since <= version && !(each.prefix || each.flags || each.alternative_name);
    });
  return support ? Object.entries(OLDEST).filter((each) => !has(each)) : [];
}

/**
 * A use is guarded by `?.`, or else is looked up under its type and each type that it extends.
 * @returns {Generator<[string, string, any]>} A file, a name in it, and that name's data.
 */
function* scriptFeatures() {
  const files = ts.sys.readDirectory("static/js", [".js"]);
  const program = ts.createProgram(files, { allowJs: true, strict: true, target: 99 });
  const checker = program.getTypeChecker();
  const known = (name) => data.api[name] ?? data.javascript.builtins[name];
  const lineage = (type) => [type, ...(type.getBaseTypes() ?? []).flatMap(lineage)];
  const isBuiltIn = (node) =>
    checker.getSymbolAtLocation(node)?.declarations?.[0]?.getSourceFile().isDeclarationFile;

  function* within(node, file) {
    if (ts.isRegularExpressionLiteral(node) && /\(\?<[=!]/.test(node.text))
      yield [file, node.text, data.javascript.regular_expressions.lookbehind_assertion];
    if (ts.isPropertyAccessExpression(node) && !node.parent.questionDotToken) {
      const owner = checker.getNonNullableType(checker.getTypeAtLocation(node.expression));
      for (const type of isBuiltIn(node.name) ? lineage(checker.getApparentType(owner)) : []) {
        const named = type.symbol?.name.replace(/Constructor$|^Readonly/, "");
        const holder = known(named) ?? known(node.expression.getText());
        yield [
          file,
          node.name.text,
          holder?.[node.name.text] ?? holder?.[`${node.name.text}_static`],
        ];
      }
    } else if (ts.isIdentifier(node) && node.parent.name !== node && isBuiltIn(node))
      yield [file, node.text, known(node.text) ?? data.api.Window[node.text]];
    for (const child of node.getChildren()) yield* within(child, file);
  }
  for (const file of files) yield* within(program.getSourceFile(file), file);
}

/**
 * A rule on the line of an `@supports` is guarded.
 * @returns {Generator<[string, string, any]>}
 */
function* styleFeatures() {
  const { properties, selectors, types, "at-rules": rules } = data.css;
  const functions = { ...types, ...types.color, ...types.image };
  for (const name of readdirSync("static/css")) {
    const file = `static/css/${name}`;
    const text = readFileSync(file, "utf8").replace(/\/\*.*?\*\/|@supports.*/g, "");
    for (const [, property, value] of text.matchAll(/[{;] ([a-z-]+): ([^;]+)/g))
      for (const word of ["", ...value.split(" ")])
        yield [
          file,
          `${property} ${word}`,
          word ? properties[property]?.[word] : properties[property],
        ];
    for (const [used, word] of text.matchAll(/:([a-z-]+)/g)) yield [file, used, selectors[word]];
    for (const [used, word] of text.matchAll(/@([a-z-]+)/g)) yield [file, used, rules[word]];
    for (const [used, word] of text.matchAll(/[ ,(]([a-z-]+)\(/g))
      yield [file, used, functions[word]];
    for (const [used] of text.matchAll(/\dcq[a-z]+/g))
      yield [file, used, types.length.container_query_length_units];
    for (const [used] of text.matchAll(/@media[^{]*[<>]/g))
      yield [file, used, rules.media.range_syntax];
    for (const [used] of text.matchAll(/&/g)) yield [file, used, selectors.nesting];
  }
}

const faults = new Set();
for (const [file, name, feature] of [...scriptFeatures(), ...styleFeatures()]) {
  const browsers = lackedBy(feature).map((each) => each.join(" "));
  if (browsers.length && !ORNAMENTS.test(name) && !UNREACHED.test(name))
    faults.add(`${file}: ${name.trim()} is not in ${browsers.join(", ")}`);
}
for (const fault of faults) console.error(fault);
process.exitCode = faults.size ? 1 : 0;
