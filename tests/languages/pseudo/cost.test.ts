import { expect, test } from 'vitest';
import { Machine } from '../../../src/console/machine.ts';
import { compile } from './support.ts';

/** A breath comes after a fixed amount of counted work. */
function breaths(source: string) {
  const machine = new Machine(compile(source));
  let count = 0;
  while (machine.step(0) === 'busy') count++;
  expect(machine.fault).toBeUndefined();
  return count;
}

test.each([
  't ajoute i',
  'inserer(t, longueur(t), i)',
  't ajoute i | t ajoute i | supprimer(t, longueur(t) - 1)',
])('work at the end of an array does not grow with the array: %s', (change) => {
  const [few, many] = [10_000, 100_000].map((count) =>
    breaths(`t est un tableau | pour i de 1 à ${count} | ${change} | fin pour`),
  );
  expect(many).toBeLessThanOrEqual(10 * (few + 1));
});
