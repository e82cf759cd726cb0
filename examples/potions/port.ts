// POTIONS.pseudo, routine for routine and under its French names. It makes the same calls to the
// canvas in the same order.

import type { Console } from '../../src/console/cartridge.ts';
import type { Program } from '../../src/console/program.ts';
import { CO40 } from '../../src/console/display/text-window.ts';

const TEINTES = ['#FF6B6B', '#FFD93D', '#4DA3FF', '#5BD96B', '#C792FF', '#FF9F43', '#F1F5F9'];
const LETTRES = ['R', 'J', 'B', 'V', 'M', 'O', 'N'];

type Fiole = number[];
type Coup = [depart: number, arrivee: number, doses: number];

export function* potions({ canvas, crt, input }: Console): Program {
  let fioles: Fiole[] = [];
  let coups: Coup[] = [];
  let choisie = 0;
  let niveau = 0;
  let message = '';

  function dessus<Item>(fiole: Item[]): Item {
    return fiole[fiole.length - 1];
  }

  function peutVerser(depart: Fiole, arrivee: Fiole): boolean {
    if (depart.length === 0 || arrivee.length === 4) return false;
    return arrivee.length === 0 || dessus(depart) === dessus(arrivee);
  }

  function estRangee(fiole: Fiole): boolean {
    return fiole.length === 4 && fiole.every((dose) => dose === fiole[0]);
  }

  function estGagne(): boolean {
    return fioles.every((fiole) => fiole.length === 0 || estRangee(fiole));
  }

  function distribuer(): void {
    const doses: number[] = [];
    for (let potion = 0; potion <= Math.min(niveau + 1, 6); potion++) {
      doses.push(potion, potion, potion, potion);
    }
    do {
      crt.generator.shuffle(doses);
      fioles = [];
      for (let debut = 0; debut < doses.length; debut += 4)
        fioles.push(doses.slice(debut, debut + 4));
      fioles.push([], []);
    } while (estGagne());
    coups = [];
    choisie = -1;
    message = 'Une seule potion par fiole !';
  }

  function bordGauche(): number {
    return 200 - 20 * fioles.length;
  }

  function dessinerFiole(numero: number): void {
    const fiole = fioles[numero];
    const x = bordGauche() + 40 * numero + 5;
    let verre = '#334155';
    if (numero === choisie) {
      verre = '#6366F1';
      canvas.text(x + 15, 46, '▼', '#FFD93D', 14, 'center');
    }
    canvas.roundRect(x, 60, 30, 156, 4, verre);
    for (let rang = 0; rang < fiole.length; rang++) {
      let teinte = TEINTES[fiole[rang]];
      let lettre = LETTRES[fiole[rang]];
      if (niveau >= 6 && rang < fiole.length - 1 && !estRangee(fiole)) {
        teinte = '#8792A5';
        lettre = '?';
      }
      canvas.rect(x, 180 - 36 * rang, 30, 36, teinte);
      canvas.text(x + 15, 203 - 36 * rang, lettre, '#101828', 14, 'center');
    }
  }

  function dessinerBouton(x: number, titre: string): void {
    canvas.roundRect(x, 252, 120, 36, 8, '#4338CA');
    canvas.text(x + 60, 275, titre, '#FFFFFF', 14, 'center');
  }

  function dessiner(): void {
    canvas.fill('#101828');
    canvas.text(10, 22, `Niveau ${niveau}`, '#CBD5E1', 14);
    canvas.text(200, 22, 'POTIONS', '#FFD93D', 20, 'center');
    canvas.text(300, 22, `Coups ${coups.length}`, '#CBD5E1', 14);
    for (let numero = 0; numero < fioles.length; numero++) dessinerFiole(numero);
    canvas.text(200, 238, message, '#93C5FD', 13, 'center');
    dessinerBouton(70, 'Annuler');
    dessinerBouton(210, 'Mélanger');
  }

  function* couler(depart: Fiole, arrivee: Fiole): Program {
    arrivee.push(dessus(depart));
    depart.pop();
    dessiner();
    yield* son(220 + 110 * arrivee.length, 50);
  }

  function* verser(depart: number, arrivee: number): Program {
    let doses = 0;
    while (peutVerser(fioles[depart], fioles[arrivee])) {
      yield* couler(fioles[depart], fioles[arrivee]);
      doses++;
    }
    coups.push([depart, arrivee, doses]);
    choisie = -1;
  }

  function* annuler(): Program {
    choisie = -1;
    if (coups.length > 0) {
      const coup = dessus(coups);
      coups.pop();
      for (let dose = 1; dose <= coup[2]; dose++) yield* couler(fioles[coup[1]], fioles[coup[0]]);
    }
  }

  function* toucher(numero: number): Program {
    message = 'Choisis une fiole à verser';
    if (numero === choisie) {
      choisie = -1;
    } else if (choisie >= 0 && peutVerser(fioles[choisie], fioles[numero])) {
      yield* verser(choisie, numero);
    } else if (fioles[numero].length > 0) {
      choisie = numero;
      message = 'Verse sur du vide ou la même potion';
    }
  }

  function* feter(): Program {
    message = `Réussi en ${coups.length} coups`;
    dessiner();
    canvas.roundRect(60, 96, 280, 84, 12, '#4338CA');
    canvas.text(200, 128, 'BRAVO !', '#FFD93D', 24, 'center');
    canvas.text(200, 160, `Clique pour le niveau ${niveau + 1}`, '#FFFFFF', 14, 'center');
    for (const note of [523, 659, 784, 1047]) yield* son(note, 90);
    yield* input.click();
  }

  /** The pseudo-code's own `son`. */
  function* son(hertz: number, ms: number): Program {
    crt.sound(hertz);
    yield* crt.delay(ms);
    crt.noSound();
  }

  // All pseudo-code starts with these two calls.
  crt.randomize();
  crt.textMode(CO40);

  canvas.resize(400, 300);
  niveau = 1;
  distribuer();
  for (;;) {
    dessiner();
    const { x, y } = yield* input.click();
    const numero = Math.floor((x - bordGauche()) / 40);
    if (y >= 252 && x >= 70 && x < 190) yield* annuler();
    else if (y >= 252 && x >= 210 && x < 330) distribuer();
    else if (y >= 48 && y < 216 && numero >= 0 && numero < fioles.length) yield* toucher(numero);
    if (estGagne()) {
      yield* feter();
      niveau++;
      distribuer();
    }
  }
}
