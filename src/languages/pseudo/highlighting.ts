// Pseudo-code's tokens, as the editor colours them.

import type { StreamParser } from '@codemirror/language';
import { simpleMode } from '@codemirror/legacy-modes/mode/simple-mode';

const KEYWORDS = `est sont un une des vaut ajoute si alors sinon fin pour chaque de à a dans par pas
  tant que répète jusqu procédure procedure fonction retourne appelle affiche demande cliquer et ou non
  div mod vrai faux nombre texte booléen tableau toile algorithme programme variables variable var
  constantes constante const type types début debut entrée entree initialisation traitement sortie
  prend la valeur reçoit affecter allant variant faire répéter repeter fois selon cas autre autrement
  suivant lire saisir écrire ecrire afficher retourner renvoyer renvoie enregistrement structure
  entier entiers réel reel réels chaîne chaine caractère caractere booleen liste tantque sinonsi
  prend_la_valeur est_du_type allant_de tant_que fsi fpour ftq
  (?:d[ée]but|fin)_?(?:si|sinon|pour|tant_?que|selon|fonction|proc[ée]dure|algorithme|enregistrement)`;

export const pseudoHighlighting: StreamParser<unknown> = simpleMode({
  start: [
    { regex: /\/\/.*|@.*|#\s.*/, token: 'comment' },
    { regex: /\/\*|\(\*/, token: 'comment', next: 'comment' },
    { regex: /"[^"]*"?|«[^»]*»?/, token: 'string' },
    { regex: /#\w+|\d+(?:\.\d+)?/, token: 'number' },
    {
      regex: new RegExp(`(?:${KEYWORDS.split(/\s+/).join('|')})(?![\\wÀ-ÿ])`, 'i'),
      token: 'keyword',
    },
    { regex: /[\wÀ-ÿ]+/ },
  ],
  comment: [
    { regex: /.*?\*[/)]/, token: 'comment', next: 'start' },
    { regex: /.+/, token: 'comment' },
  ],
});
