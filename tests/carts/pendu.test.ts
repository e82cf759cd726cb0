import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cartridge } from '../../src/carts/pendu/index.ts';
import { lettersOf } from '../../src/carts/pendu/round.ts';
import { wordsIn } from '../../src/carts/pendu/words.ts';
import { boot, type Harness } from '../../src/playback/harness.ts';
import { LOCALES } from '../../src/console/text/locale.ts';
import { pictureOf } from '../../src/render/view.ts';
import { atEachFrame, unreadableWords } from '../support/canvas.ts';
import { expectReferenceFrames, referenceNames } from '../support/reference.ts';

const LONG_PHRASE = 'Le cœur a ses raisons que la raison ne connaît point, dit-il';

function errors({ machine }: Harness) {
  const image = machine.canvas.calls.find((call) => call[0] === 'image');
  return Number(image?.[1].match(/\d/)?.[0] ?? 0);
}

/** The first centred label. */
function phrase({ machine }: Harness) {
  return machine.canvas.calls
    .filter((call) => call[0] === 'text')
    .find((call) => call[6] === 'center')![3];
}

const duel = (secret: string) =>
  boot(cartridge, { args: ['/DUEL'], lang: 'en' })
    .type(secret)
    .press('Enter');
const guess = (game: Harness, text: string) => game.press('Enter').type(text).press('Enter');

describe.each(referenceNames('cases', 'pendu'))('%s', (name) => {
  test('gives the frames of the script', () => {
    expectReferenceFrames(cartridge, name);
  });

  test('every word can be read in every frame', () => {
    atEachFrame(cartridge, name, (machine) => expect(unreadableWords(machine)).toEqual([]));
  });
});

describe('the script', () => {
  test('a repeated wrong letter, a digit or an accent costs a life; Space and a found letter do not', () => {
    expect(errors(boot(cartridge).type('yy7é'))).toBe(4);
    expect(errors(boot(cartridge).type(' eeE').press('Shift+V'))).toBe(0);
  });

  test('a bare Shift is no key, and F1 is no letter', () => {
    const game = boot(cartridge).press('Shift', 'F1');
    expect(errors(game)).toBe(1);
    expect(phrase(game)).toMatch(/^[_ ]+$/);
  });

  test('each error changes the picture, and the fifth opens the alert', () => {
    const game = boot(cartridge);
    const looks = [0, 1, 2, 3, 4, 5].map(() => {
      const look = JSON.stringify(pictureOf(game.machine).cells.slice(0, 16 * 40));
      game.press('y');
      return look;
    });
    expect(new Set(looks).size).toBe(6);
    expect(game.text).toMatch(/x x.*Perdu, cliquez pour rejouer\./s);
  });

  test('a screen reader hears the blanks', () => {
    expect(boot(cartridge).type('ouay').announced.at(-1)).toMatch(
      /^Erreurs : 1 sur 5\. blanc o u blanc, blanc o u blanc blanc, au,/,
    );
  });
});

describe('/DUEL', () => {
  test('the secret is hidden as it is typed, unless its player looks', () => {
    const game = boot(cartridge, { args: ['/duel'] })
      .type('zigzax')
      .press('Backspace', 'g');
    expect(phrase(game)).toBe('••••••█');
    expect(game.announced.join()).not.toContain('zig');
    expect(phrase(game.press('ArrowUp'))).toBe('zigzag█');
    expect(phrase(game.click(1, 1))).toBe('••••••█');
  });

  test.each([
    ['arc-en-ciel', '', '___-__-____'],
    ['l’été, 2 fois', '', "_'___, 2 ____"],
    ['péremption', 'e', '_é_e______'],
    ['Noël, père, fête', 'É', '__ë_, _è_e, _ê_e'],
    ['garçon', 'c', '___ç__'],
    ['cœur', 'e', '__e__'],
    ['cœur', 'œ', '_oe__'],
    ['Œuf', 'o', 'O___'],
  ])('%s after “%s” shows %s', (secret, keys, shown) => {
    const game = duel(secret).type(keys);
    expect([phrase(game), errors(game)]).toEqual([shown, 0]);
  });

  test('a repeat or a non-letter is free, œ costs one life at most, and tried letters show', () => {
    const game = duel('lapin').type('zzZ7 ?aœ').press('ArrowUp', 'F1', 'Ctrl+x', 'Escape');
    expect(errors(game)).toBe(2);
    expect(game.text).toMatch(/Wrong.*E O Z.*Right.*A/s);
  });

  test('the whole word can be guessed, without its accents or hyphens', () => {
    expect(phrase(guess(duel('cœur'), 'COEUR'))).toBe('cœur');
    expect(guess(duel('arc-en-ciel'), 'arc en ciel').text).toContain('Well done!');
  });

  test('a wrong guess costs one life, once; an empty or abandoned one is free', () => {
    const game = guess(guess(guess(duel('lapin'), 'sapin'), 'Sapin'), '');
    expect(errors(game.press('Enter', 'x', 'Escape'))).toBe(1);
    expect(phrase(game)).toBe('_____');
  });

  test('a loss shows the answer, which stays until Enter, Space or a click', () => {
    const game = duel('péremption').type('abcdfgh');
    expect(game.text).toMatch(/péremption.*Hanged!/s);
    expect(game.announced.at(-1)).toContain('péremption');
    expect(game.press('Enter').text).toContain('Type a secret');
  });

  test('a secret needs a letter, and has 60 characters at most', () => {
    expect(duel('12 - 3').text).toContain('It needs at least one letter');
    const game = boot(cartridge, { args: ['/DUEL'], lang: 'en' });
    expect(game.type('_').text).toContain('Only letters');
    expect(game.type(`${LONG_PHRASE}s`).text).toContain('60 characters at most');
    expect(phrase(guess(game.press('Enter'), LONG_PHRASE))).toBe(LONG_PHRASE);
  });

  test('any phrase of up to 60 characters can be read at every move', () => {
    const word = fc.stringMatching(/^[a-zéç]{1,20}$/, { size: 'max' });
    const secrets = fc
      .array(word, { minLength: 1, maxLength: 12 })
      .map((words) => words.join(' ').slice(0, 60));
    fc.assert(
      fc.property(
        secrets,
        fc.shuffledSubarray([...'abcdefghijklmnopqrstuvwxyz']),
        (secret, keys) => {
          const game = duel(secret);
          for (const key of keys) expect(unreadableWords(game.press(key).machine)).toEqual([]);
        },
      ),
      { numRuns: 25, examples: [[LONG_PHRASE, [...'lecourasinqptd']]] },
    );
  });
});

describe.each(LOCALES)('/WORDS in %s', (lang) => {
  const words = wordsIn(lang).map(({ word }) => word);

  test('has at least 300 different words', () => {
    expect(new Set(words).size).toBe(words.length);
    expect(words.length).toBeGreaterThanOrEqual(300);
    expect(words.filter((word) => !/^[a-zà-ÿœ-]{4,20}$/.test(word))).toEqual([]);
  });

  test('plays each word once before any comes again', () => {
    const game = boot(cartridge, { args: ['/WORDS'], lang, seed: 5 });
    const played = words.map(() => {
      const answer = phrase([...'abcde'].reduce(guess, game));
      game.press('Enter');
      return answer;
    });
    expect(played).not.toEqual(words);
    expect(played.toSorted()).toEqual(words.toSorted());
  });

  test('is won by the letters of the word, and keeps the score', () => {
    const start = () => boot(cartridge, { args: ['/WORDS'], lang, seed: 9 });
    const answer = phrase([...'abcde'].reduce(guess, start()));
    const game = start().type(lettersOf(answer));
    expect([phrase(game), errors(game)]).toEqual([answer, 0]);
    expect(game.text).toContain('1/1');
  });

  test('no input breaks it or /DUEL, or makes a word unreadable', () => {
    const key = fc.oneof(
      fc.constantFrom(...'aeizœ -', 'Enter', 'Escape', 'Backspace'),
      fc.string({ unit: 'grapheme', minLength: 1, maxLength: 1 }),
    );
    fc.assert(
      fc.property(
        fc.constantFrom('/WORDS', '/DUEL'),
        fc.array(key, { maxLength: 30, size: 'max' }),
        (mode, keys) => {
          const game = boot(cartridge, { args: [mode], lang });
          for (const each of keys) expect(unreadableWords(game.press(each).machine)).toEqual([]);
        },
      ),
      { numRuns: 25 },
    );
  });
});
