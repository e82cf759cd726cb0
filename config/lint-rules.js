// The linter's rules of our own.

import { dirname, join, relative, sep } from 'node:path';
import { forbiddenImport } from './layers.js';

const ROOT = join(import.meta.dirname, '..');
const fromRoot = (path) => relative(ROOT, path).replaceAll(sep, '/');

/** A number in digits, perhaps with a sign. */
const numberIn = (node) => (node.type === 'UnaryExpression' ? node.argument : node).value;

/** Only a whole power of two is sure to be exact in every engine. */
const noEnginePower = {
  create(context) {
    function check(node) {
      if (node.operator !== '**' && node.operator !== '**=') return;
      if (node.left.value === 2 && Number.isInteger(numberIn(node.right))) return;
      const message = 'A power is not the same in every engine. Use console/pc/maths.ts, or <<.';
      context.report({ node, message });
    }
    return { BinaryExpression: check, AssignmentExpression: check };
  },
};

/** Imports follow the arrows of `layers.js`, be they static, dynamic or only of types. */
const layers = {
  create(context) {
    function check({ source }) {
      if (typeof source?.value !== 'string' || !source.value.startsWith('.')) return;
      const imported = join(dirname(context.filename), source.value);
      const message = forbiddenImport(fromRoot(context.filename), fromRoot(imported));
      if (message) context.report({ node: source, message });
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
      TSImportType: check,
    };
  },
};

export default { meta: { name: 'co40' }, rules: { 'no-engine-power': noEnginePower, layers } };
