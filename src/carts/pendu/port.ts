// Our transcription of the Mediabox wiki's Pendu, function for function and call for call.
// Its oddities, and where a port must differ, are listed in quirks.ts.

import type { Console } from '../../console/cartridge.ts';
import { parseKey } from '../../console/input/keys.ts';
import type { Program } from '../../console/program.ts';

/** `afterDrawing` is not in the script: it is where the screen reader comes in. */
export function* pendu(
  { canvas, input, alert }: Console,
  afterDrawing: (shown: string, errors: number) => void,
): Program {
  let phrase = '';
  let erreur = 0;
  let infos = '';
  let images: string[] = [];
  let longueur = 0;
  const W = 480;
  const H = 480;

  function onload(): void {
    canvas.resize(W, H);
    loadImages(5);
  }

  function loadImages(nbImg: number): void {
    images = [];
    for (let i = 1; i < nbImg + 1; i++) images.push(`assets/phase${i}.jpg`);
    init();
  }

  function init(): void {
    erreur = 0;
    phrase = 'Vous jouez au pendu sur le Wiki de Mediabox';
    infos = phrase.replace(/[A-Za-z]/g, '_');
    longueur = phrase.length;
    render();
  }

  function* appuie(key: string): Program {
    const touche = parseKey(key).base.toLowerCase();
    let lettre = false;
    for (let i = 0; i < longueur; i++) {
      if (phrase.charAt(i).toLowerCase() === touche) {
        infos = infos.slice(0, i) + phrase.charAt(i) + infos.slice(i + 1);
        lettre = true;
      }
    }
    if (!lettre) ++erreur;
    render();
    if (erreur > 4) yield* finPartie('Perdu, cliquez pour rejouer.');
    for (let j = 0; j < longueur; j++) {
      if (infos.charAt(j) === '_') return;
    }
    yield* finPartie('Bravo, cliquez pour rejouer.');
  }

  function* finPartie(message: string): Program {
    yield* alert(message);
    init();
  }

  function render(): void {
    canvas.rect(0, 0, W, H, '#FFFFFF');
    if (erreur > 0) canvas.image(images[erreur - 1], 0, 0);
    canvas.text(W / 2, H - 30, infos, '#000000', 16, 'center');
    afterDrawing(infos, erreur);
  }

  // The browser's part: it loads the page, then calls the listener for each key.
  onload();
  for (;;) yield* appuie(yield* input.key());
}
