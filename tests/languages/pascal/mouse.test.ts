import { expect, test } from 'vitest';
import { MOUSE_WATCHER, play, withMouse } from './hardware-programs.ts';

const at = (time: number, x: number, y: number, buttons = 0) => [time, 'mouse', x, y, buttons];

test('the driver is there, and only a program that calls it wants the pointer', () => {
  const { text, machine } = play(withMouse('Write(R.AX)'));
  expect([text, machine.peripherals?.wantsPointer]).toEqual(['65535', true]);
  expect(play('begin end.').machine.peripherals?.wantsPointer).toBe(false);
});

test('the first revision of the language has no driver', () => {
  const { text, notices } = play(withMouse('Write(R.AX)'), [], { revision: 1 });
  expect([text, notices]).toEqual([
    '0',
    ['This program looks for a mouse driver, and finds none.'],
  ]);
});

test('it starts in the middle, follows a drag, and shows its cursor', () => {
  const { text, machine } = play(
    MOUSE_WATCHER,
    [at(100, 3, 2), at(300, 3, 2, 2), at(500, 80, 25, 2), at(700, 80, 25)],
    { until: 2000 },
  );
  expect(text).toBe('320,96:0 16,8:0 16,8:2 632,192:2 632,192:0');
  expect(machine.screen.mouseCursor).toMatchObject({ x: 79, y: 24 });
});

test('a program that looks seldom still sees each click, pressed and then released', () => {
  const clicks = [
    [10, 'click', 2, 2],
    [10, 'click', 5, 5, 'right'],
  ];
  expect(play(MOUSE_WATCHER, clicks, { until: 2000 }).text).toBe(
    '320,96:0 8,8:1 8,8:0 32,32:2 32,32:0',
  );
});

test('a click from long ago is counted, but is not a button that is down', () => {
  const source = withMouse(`Delay(5000);
    Mouse(5, 0, 0, 0); WriteLn(R.AX, ' ', R.BX, ' ', R.CX, ' ', R.DX);
    Mouse(5, 0, 0, 0); WriteLn(R.BX);
    Mouse(6, 1, 0, 0); WriteLn(R.BX, ' ', R.CX)`);
  const clicks = [
    [10, 'click', 2, 2],
    [20, 'click', 3, 4],
    [30, 'click', 11, 1, 'right'],
  ];
  expect(play(source, clicks).text).toBe('0 2 16 24\n0\n1 80');
});

test('limits hold it in, and the counters of motion do not heed them', () => {
  const source = withMouse(`Mouse(7, 0, 160, 80); Mouse(8, 0, 8, 40); Delay(100);
    Mouse(3, 0, 0, 0); WriteLn(R.CX, ' ', R.DX);
    Mouse(11, 0, 0, 0); WriteLn(Integer(R.CX), ' ', Integer(R.DX));
    Mouse(11, 0, 0, 0); WriteLn(R.CX);
    Mouse(4, 0, 100, 0); Mouse(3, 0, 0, 0); WriteLn(R.CX, ' ', R.DX)`);
  expect(play(source, [at(10, 5, 20), at(20, 1, 25)]).text).toBe('80 40\n-32 80\n0\n96 8');
});

test('the cursor shows once every hiding is undone, with its own masks', () => {
  const cursorAfter = (calls: string) => play(withMouse(calls)).machine.screen.mouseCursor;
  const [show, hide] = ['Mouse(1, 0, 0, 0);', 'Mouse(2, 0, 0, 0);'];
  expect(cursorAfter(show + hide + hide + show)).toBeUndefined();
  expect(cursorAfter(`${show + show + hide + show} Mouse(10, 0, $F000, $0E01)`)).toEqual({
    x: 40,
    y: 12,
    textMasks: [0xf000, 0x0e01],
  });
});

test.each([
  ['$12', '', '100 50'],
  ['$13', '', '200 50'],
  ['$13', 'Mouse(7, 0, 0, 319);', '100 50'],
])('in mode %s, a position is in the driver’s points %s', (mode, limits, expected) => {
  const source = withMouse(`R.AX := ${mode}; Intr($10, R); ${limits}
    repeat Mouse(3, 0, 0, 0) until R.BX = 1; TextMode(CO80); Write(R.CX, ' ', R.DX)`);
  expect(play(source, [[50, 'click', 100, 50]]).text).toBe(expected);
});

test('a handler hears of the buttons, even while the program waits for a key', () => {
  const source = `uses Crt, Dos; var R: Registers;
    procedure Handler(Flags, CS, IP, AX, BX, CX, DX, SI, DI, DS, ES, BP: Word); interrupt;
    begin Write(AX, ':', BX, ':', CX, ' ') end;
    begin
      R.AX := 12; R.CX := 6; R.ES := Seg(Handler); R.DX := Ofs(Handler); Intr($33, R); Write(ReadKey)
    end.`;
  expect(play(source, [at(5, 9, 9), [10, 'click', 3, 1], [500, 'key', 'x']]).text).toBe(
    '2:1:16 4:0:16 x',
  );
});

test('a handler in assembler finds the position in its registers', () => {
  const source = `var X: Word;
    procedure Handler; far; assembler; asm mov X, cx end;
    begin
      asm mov ax, seg Handler; mov es, ax; mov dx, offset Handler; mov cx, 2; mov ax, 12; int 33h end;
      repeat until X > 0; Write(X)
    end.`;
  expect(play(source, [[50, 'click', 4, 1]]).text).toBe('24');
});
