import { readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import ts from 'typescript';

/**
 * The files that one imports by a relative path, without their extensions.
 * @param {string} file
 */
function importsOf(file) {
  const { importedFiles } = ts.preProcessFile(readFileSync(file, 'utf8'));
  return importedFiles
    .filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName }) => resolve(dirname(file), fileName));
}

/**
 * The file or folder directly inside `folder` that holds a path, or `..` if none does.
 * @param {string} folder
 * @param {string} path
 */
function partOf(folder, path) {
  return (relative(folder, path).split(sep)[0] ?? '').replace(/\.ts$/, '');
}

/** @type {Map<string, { changedAt: number, imports: string[] }>} */
const known = new Map();

/**
 * For each file or folder directly inside this one, the others that it imports. Tests are left out.
 * @param {string} folder
 */
function importsWithin(folder) {
  /** @type {Map<string, Set<string>>} */
  const parts = new Map();
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    if (!name.endsWith('.ts') || name.endsWith('.spec.ts')) continue;
    const file = join(folder, name);
    const changedAt = statSync(file).mtimeMs;
    if (known.get(file)?.changedAt !== changedAt)
      known.set(file, { changedAt, imports: importsOf(file) });
    const imported = parts.get(partOf(folder, file)) ?? new Set();
    for (const target of known.get(file)?.imports ?? []) imported.add(partOf(folder, target));
    parts.set(partOf(folder, file), imported);
  }
  return parts;
}

/**
 * The shortest chain of imports from one part of a folder to another, if there is any.
 * @param {string} folder
 * @param {string} from
 * @param {string} to
 */
function chainBetween(folder, from, to) {
  const parts = importsWithin(folder);
  const chains = new Map([[from, [from]]]);
  for (const [part, chain] of chains) {
    for (const next of parts.get(part) ?? [])
      if (!chains.has(next)) chains.set(next, [...chain, next]);
  }
  return chains.get(to);
}

/**
 * Refuses an import that goes up to a higher floor, or round: no two files or folders that lie side by
 * side may import each other, directly or by way of others. Its options are the `root` folder, and the
 * names of the `floors` in it, lowest first.
 * @type {import('eslint').Rule.RuleModule}
 */
export const floors = {
  meta: {
    type: 'problem',
    schema: [{ type: 'object' }],
    messages: {
      up: '{{from}} may not import {{to}}, which is above it. Offer a place to register instead.',
      round: 'These import each other: {{chain}}.',
      outside: 'Only these are floors: {{floors}}.',
    },
  },
  create(context) {
    /** @type {{ root: string, floors: string[] }} */
    const { root, floors: names } = context.options[0];
    const file = context.filename;
    /** @param {import('estree').Node & { source?: import('estree').Node | null }} node */
    function check({ source: node }) {
      if (node?.type !== 'Literal' || !String(node.value).startsWith('.')) return;
      const target = resolve(dirname(file), String(node.value));
      const [from, to] = [partOf(root, file), partOf(root, target)];
      if (!names.includes(from) || !names.includes(to)) {
        context.report({ node, messageId: 'outside', data: { floors: names.join(', ') } });
      } else if (names.indexOf(to) > names.indexOf(from)) {
        context.report({ node, messageId: 'up', data: { from, to } });
      } else if (from === to) {
        let folder = dirname(file);
        while (partOf(folder, target) === '..') folder = dirname(folder);
        const back = chainBetween(folder, partOf(folder, target), partOf(folder, file));
        const chain = back && [back.at(-1), ...back].join(' → ');
        if (chain) context.report({ node, messageId: 'round', data: { chain } });
      }
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};
