import { readFileSync, statSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import ts from 'typescript';

const ROOT = import.meta.dirname;
const ENDINGS = ['', '.ts', '.tsx', '/index.ts'];
/** An editor keeps ESLint running, so what was read from disk is checked again after this long. */
const FRESH_MS = 30_000;

const onDisk = new Map();

/** The project's own file that an import names. Undefined for a package or for generated code. */
function resolve(name, importer) {
  if (!/^(\.|@\/)/.test(name) || name.includes('/generated/')) return undefined;
  const base = name.startsWith('@/') ? join(ROOT, name.slice(2)) : join(dirname(importer), name);
  return ENDINGS.map((ending) => base + ending).find((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
}

function importsIn(text, file) {
  return ts
    .preProcessFile(text)
    .importedFiles.map(({ fileName, pos }) => ({ target: resolve(fileName, file), pos }))
    .filter(({ target }) => target);
}

function importsOf(file) {
  if (!(onDisk.get(file)?.readAt > Date.now() - FRESH_MS)) {
    const exists = statSync(file, { throwIfNoEntry: false });
    onDisk.set(file, { readAt: Date.now(), imports: exists ? importsIn(readFileSync(file, 'utf8'), file) : [] });
  }
  return onDisk.get(file).imports;
}

/** The shortest chain of imports from one file to another, if there is one. */
function chainBetween(start, goal) {
  const chains = new Map([[start, [start]]]);
  for (const [file, chain] of chains) {
    if (file === goal) return chain;
    for (const { target } of importsOf(file)) if (!chains.has(target)) chains.set(target, [...chain, target]);
  }
  return undefined;
}

/** Forbids import circles. Unlike `import/no-cycle`, it counts imports of types, and needs no full parse of a file. */
export const noImportCircles = {
  meta: { type: 'problem', schema: [], messages: { circle: 'Import circle: {{chain}}' } },
  create: ({ filename, sourceCode, report }) => ({
    Program() {
      for (const { target, pos } of importsIn(sourceCode.text, filename)) {
        const files = chainBetween(target, filename);
        if (!files) continue;
        const chain = [filename, ...files].map((file) => relative(ROOT, file)).join(' -> ');
        report({ loc: sourceCode.getLocFromIndex(pos), messageId: 'circle', data: { chain } });
      }
    },
  }),
};
