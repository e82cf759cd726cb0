// The linter's rules of our own.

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

export default { meta: { name: 'co40' }, rules: { 'no-engine-power': noEnginePower } };
