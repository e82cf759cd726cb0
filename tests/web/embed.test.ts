import { afterEach, expect, test, vi } from 'vitest';
import { load } from '../../src/web/embed/load.ts';

const listing = { name: 'A.PAS', source: 'begin Write(1) end.' };
const HEADER = '{"co40":1,"cart":"A.PAS"}';

function serve(text: string): void {
  vi.stubGlobal('document', { baseURI: 'https://blog.test/' });
  vi.stubGlobal('fetch', () => Promise.resolve(new Response(text)));
}

afterEach(() => void vi.unstubAllGlobals());

test('a listing keeps its name, whatever an address makes of its letters', async () => {
  serve(listing.source);
  const loaded = await load({ src: 'jeux/mon dé.pas' }, 'en');
  expect(loaded.start().tape.header.cart).toBe('mon dé.pas');
});

test('what is doubtful in a tape is told, whether it is written or fetched', async () => {
  const written = await load({ listing, tape: `${HEADER}\n[5,"key","Left"]` }, 'en');
  expect(written.warning?.en).toMatch(/line 2.*ArrowLeft/);
  serve(`${HEADER}\n[5,"key","a"]\n[9,"ke`);
  expect((await load({ listing, src: 'a.tape' }, 'en')).warning?.en).toMatch(/line 3.*cut short/);
});

test.each(['gwbasic', 'qbasic'])('a tape has its listing read as %s', async (dialect) => {
  const tape = JSON.stringify({ co40: 2, cart: 'A.BAS', dialect });
  const loaded = await load({ listing: { name: 'A.BAS', source: '10 PRINT 1' }, tape }, 'en');
  expect(loaded.start().cartridge.projectFields?.dialect).toBe(dialect);
});
