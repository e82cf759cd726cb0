import { expect, test } from 'vitest';
import { pascal } from './support.ts';

test('a pixel’s author is found, even if it wrote the same colour or through a pointer', async () => {
  const { forward, author } = await pascal(`uses Crt, Dos; var R: Registers; P: ^Byte;
begin
  R.AX := $13; Intr($10, R);
  Mem[$A000:1] := 4;
  Mem[$A000:1] := 4;
  P := Ptr($A000, 5); P^ := 9;
  ReadKey
end.`);
  const fromEnd = (x: number) => forward('continue') && author(x, 0);
  expect([1, 5, 9].map(fromEnd)).toEqual([5, 6, 3]);
});
