// Our transcription of CoddyRun's Lights Out, routine for routine and call for call.
// Its oddities are the original's, and are listed in quirks.ts.

import type { Canvas } from '../../console/display/canvas.ts';
import type { Console } from '../../console/cartridge.ts';
import type { Program } from '../../console/program.ts';
import type { Game, Grid } from './game.ts';

/** `beforeDrawing` is not in the listing: it is where /OPTIMAL and the screen reader come in. */
export function* lightsOut(
  { canvas, crt, input }: Console,
  beforeDrawing: (game: Game) => void,
): Program {
  const hasard = (low: number, high: number): number => low + crt.random(high - low + 1);
  const limiter = (value: number, low: number, high: number): number =>
    Math.min(high, Math.max(low, value));

  const maToile = canvas;
  maToile.resize(400, 570);
  const plateau: Grid = [];
  const plateauIndice: Grid = [];
  for (let i = 0; i <= 4; i++) {
    plateau.push([0, 0, 0, 0, 0]);
    plateauIndice.push([0, 0, 0, 0, 0]);
  }
  let niveau = 1;
  let coups = 0;
  let avecIndice = false;
  let message = 'Un clic bascule la case et ses 4 voisines';
  const decCol = [1, 2, 0, 1, 1];
  const decLig = [1, 1, 1, 2, 0];

  function basculerCases(lig: number, cln: number): void {
    for (let d = 0; d <= 4; d++) {
      const rr = lig + decLig[d] - 1;
      const cc = cln + decCol[d] - 1;
      if (rr >= 0 && rr <= 4 && cc >= 0 && cc <= 4) {
        plateau[rr][cc] = plateau[rr][cc] === 1 ? 0 : 1;
      }
    }
    plateauIndice[lig][cln] = plateauIndice[lig][cln] === 1 ? 0 : 1;
  }

  function brouillerPlateau(nbClics: number): void {
    for (let i = 0; i <= 4; i++) {
      for (let j = 0; j <= 4; j++) {
        plateau[i][j] = 0;
        plateauIndice[i][j] = 0;
      }
    }
    for (let n = 1; n <= nbClics; n++) {
      const ligH = hasard(0, 4);
      const clnH = hasard(0, 4);
      basculerCases(ligH, clnH);
    }
  }

  function nbAllumees(): number {
    let n = 0;
    for (let i = 0; i <= 4; i++) {
      for (let j = 0; j <= 4; j++) if (plateau[i][j] === 1) n++;
    }
    return n;
  }

  function nbIndices(): number {
    let n = 0;
    for (let i = 0; i <= 4; i++) {
      for (let j = 0; j <= 4; j++) if (plateauIndice[i][j] === 1) n++;
    }
    return n;
  }

  function afficherJeu(t: Canvas, niv: number, cp: number, msg: string, aide: boolean): void {
    beforeDrawing({ lights: plateau, hint: plateauIndice, level: niv, moves: cp, showsHint: aide });
    t.clear();
    t.fill('#0B1020');
    const nbOn = nbAllumees();
    const nbAide = nbIndices();

    t.roundRect(10, 10, 380, 100, 16, '#1E293B');
    t.text(22, 44, 'LIGHTS OUT', '#F8FAFC', 24);
    t.text(22, 72, `Niveau ${niv}`, '#CBD5E1', 15);
    t.text(230, 72, `Coups : ${cp}`, '#93C5FD', 15);
    t.text(22, 98, `Allumées : ${nbOn} / 25`, '#CBD5E1', 13);
    t.text(230, 98, `Indice : ${nbAide} appuis`, '#FDE68A', 13);

    for (let i = 0; i <= 4; i++) {
      for (let j = 0; j <= 4; j++) {
        const xP = 20 + j * 72;
        const yP = 130 + i * 72;
        t.roundRect(xP + 2, yP + 4, 64, 64, 16, '#070B16');
        if (plateau[i][j] === 1) {
          t.roundRect(xP - 4, yP - 4, 72, 72, 20, '#3A2E12');
          t.roundRect(xP, yP, 64, 64, 16, '#FFC53D');
          t.roundRect(xP + 8, yP + 7, 48, 14, 7, '#FFE9A8');
        } else {
          t.roundRect(xP, yP, 64, 64, 16, '#172036');
          t.roundRect(xP + 8, yP + 7, 48, 14, 7, '#1F2B45');
        }
        if (aide && plateauIndice[i][j] === 1) {
          t.roundRect(xP + 26, yP + 26, 12, 12, 6, '#FFFFFF');
        }
      }
    }

    t.roundRect(10, 496, 180, 44, 14, '#334155');
    t.text(50, 524, 'Nouvelle grille', '#F8FAFC', 15);
    t.roundRect(210, 496, 180, 44, 14, '#334155');
    t.text(275, 524, 'Indice', '#FDE68A', 15);
    t.text(14, 560, msg, '#FDE68A', 13);
  }

  function afficherFin(t: Canvas, niv: number, cp: number): void {
    t.roundRect(40, 190, 320, 180, 20, '#1E293B');
    t.text(70, 240, 'TOUT ÉTEINT !', '#FDE68A', 26);
    t.text(70, 278, `Niveau ${niv} réussi en ${cp} coups`, '#F8FAFC', 15);
    t.text(70, 306, 'Le niveau suivant sera plus brouillé', '#CBD5E1', 13);
    t.text(70, 348, 'Clique pour continuer', '#93C5FD', 14);
  }

  let nbBrouillage = 3;
  brouillerPlateau(nbBrouillage);
  while (nbAllumees() === 0) brouillerPlateau(nbBrouillage);
  for (;;) {
    afficherJeu(maToile, niveau, coups, message, avecIndice);
    const { x: xClic, y: yClic } = yield* input.click();
    avecIndice = false;
    if (yClic >= 496 && yClic <= 540) {
      if (xClic <= 195) {
        brouillerPlateau(nbBrouillage);
        while (nbAllumees() === 0) brouillerPlateau(nbBrouillage);
        coups = 0;
        message = `Nouvelle grille au niveau ${niveau}`;
      } else {
        avecIndice = true;
        message = 'Les points blancs sont les appuis à faire';
      }
    } else if (yClic >= 130 && yClic < 490 && xClic >= 20 && xClic < 380) {
      const clnClic = limiter(Math.floor((xClic - 20) / 72), 0, 4);
      const ligClic = limiter(Math.floor((yClic - 130) / 72), 0, 4);
      basculerCases(ligClic, clnClic);
      coups++;
      message = '5 lumières basculées';
      if (nbAllumees() === 0) {
        afficherJeu(maToile, niveau, coups, 'Bravo !', false);
        afficherFin(maToile, niveau, coups);
        yield* input.click();
        niveau++;
        coups = 0;
        nbBrouillage = limiter(2 + niveau, 3, 14);
        brouillerPlateau(nbBrouillage);
        while (nbAllumees() === 0) brouillerPlateau(nbBrouillage);
        message = `Niveau ${niveau} : ${nbBrouillage} appuis cachés`;
      }
    }
  }
}
