import { Machine } from '../../../../src/console/machine.ts';
import type { ProjectFile } from '../../../../src/console/storage/project-file.ts';
import { compileListing } from '../../../../src/languages/index.ts';
import { frameOf } from '../../../../src/render/frame.ts';

/** Runs statements in VGAHi. `Note(N)` keeps a number, for after the graphics. */
export async function draw(statements: string, files: ProjectFile[] = [], declarations = '') {
  const source = `uses Crt, Graph;
    var Driver, Mode, I: Integer; P: Pointer; Notes: string; ${declarations}
    procedure Note(N: LongInt); var S: string; begin Str(N, S); Notes := Notes + S + ' ' end;
    begin InitGraph(Driver, Mode, 'C:\\TP\\BGI'); ${statements}; Delay(1); CloseGraph; Write(Notes) end.`;
  const cartridge = await compileListing({ name: 'TEST.PAS', source, files, dialect: 'pascal' });
  const machine = new Machine(cartridge);
  const notices: string[] = [];
  machine.events.on('notice', ({ en }) => notices.push(en));
  machine.advance(0);
  const { display } = machine;
  machine.advance(10);
  if (machine.fault) throw machine.fault;
  const pixels = display.kind === 'bitmap' ? display.pixels() : new Uint8Array();
  const lit = [...pixels.keys()].filter((at) => pixels[at] > 0);
  return {
    notices,
    notes: frameOf(machine).text.join('').trim(),
    lit: lit.map((at) => `${at % display.width},${Math.floor(at / display.width)}`),
  };
}
