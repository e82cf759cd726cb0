// What a script threw, as an error with a place and a reason in both languages.

import { type Localized, printable } from '../../console/text/locale.ts';
import { SourceError } from '../shared/source-error.ts';
import { MEMORY_MIB } from './memory.ts';

const LONGEST_MESSAGE = 200;

export const TOO_DEEP: Localized = {
  en: 'calls or brackets go too deep: does this recursion ever stop?',
  fr: 'les appels ou les parenthèses vont trop profond : cette récursion s’arrête-t-elle ?',
};

export const OUT_OF_MEMORY: Localized = {
  en: `out of memory: the interpreter has ${MEMORY_MIB} MiB`,
  fr: `mémoire pleine : l’interpréteur dispose de ${MEMORY_MIB} Mio`,
};

export const tooLong = (steps: number): Localized => ({
  en: `one event took more than the limit of ${steps} steps: does this loop ever stop?`,
  fr: `un seul événement dépasse la limite de ${steps} étapes : cette boucle s’arrête-t-elle ?`,
});

/** The messages of the guest's page and QuickJS's commonest, with `$1` for the part in brackets. */
const MESSAGES: readonly (readonly [RegExp, Localized])[] = [
  [/^stack overflow$/, TOO_DEEP],
  [/^(?:out of memory|string too long)$/, OUT_OF_MEMORY],
  [
    /^co40 refuses (.*)$/s,
    {
      en: '$1 is not available: a script has only a canvas, images, keys, clicks, timers and alerts',
      fr: '$1 n’est pas disponible : un script n’a qu’un canvas, des images, les touches, les clics, des minuteries et des alertes',
    },
  ],
  [
    /^co40 calls (\d+)$/,
    {
      en: 'one event drew or wrote more than the limit of $1 times: does this loop ever stop?',
      fr: 'un seul événement dessine ou écrit plus de $1 fois : cette boucle s’arrête-t-elle ?',
    },
  ],
  [/^'(.*)' is not defined$/, { en: '"$1" is not defined', fr: '« $1 » n’est pas défini' }],
  [
    /^'?(.*?)'? is not initialized$/,
    { en: '"$1" is used before its declaration', fr: '« $1 » sert avant sa déclaration' },
  ],
  [/^'(.*)' is read-only$/, { en: '"$1" is a constant', fr: '« $1 » est une constante' }],
  [/^not a function$/, { en: 'this is not a function', fr: 'ceci n’est pas une fonction' }],
  [
    /^cannot (?:read|set) property '(.*)' of (\w+)$/,
    { en: '$2 has no property "$1"', fr: '$2 n’a pas de propriété « $1 »' },
  ],
  [/^expecting '(.*)'$/, { en: 'expected "$1"', fr: 'il faut ici « $1 »' }],
  [
    /^unexpected token in expression: ''$/,
    {
      en: 'the listing ends too soon: is a "}" missing?',
      fr: 'le programme finit trop tôt : manque-t-il un « } » ?',
    },
  ],
  [
    /^unexpected token in expression: '(.*)'$/,
    { en: 'unexpected "$1"', fr: '« $1 » est inattendu ici' },
  ],
  [
    /^unexpected end of string$/,
    { en: 'this text has no closing quote', fr: 'il manque le guillemet qui ferme ce texte' },
  ],
];

function reasonOf(name: string, message: string): Localized {
  const [pattern, words] = MESSAGES.find(([each]) => each.test(message)) ?? [];
  if (!pattern || !words) return { en: `${name}: ${message}`, fr: `${name} : ${message}` };
  return { en: message.replace(pattern, words.en), fr: message.replace(pattern, words.fr) };
}

/** `thrown` is a copy of any value. QuickJS throws null when it has no memory left for an error. */
export function faultOf(thrown: unknown, reason?: Localized): SourceError {
  const { name, message, stack } = Object(thrown) as Record<string, unknown>;
  const found = typeof stack === 'string' ? /listing:(\d+)(?::(\d+))?/.exec(stack) : null;
  const place = found ? { line: Number(found[1]), column: Number(found[2] ?? 1) } : undefined;
  if (reason || thrown === null || thrown === '')
    return new SourceError(reason ?? OUT_OF_MEMORY, place);
  const shown = (value: unknown): string =>
    printable(
      (typeof value === 'string' ? value : (JSON.stringify(value) ?? 'undefined')).slice(
        0,
        LONGEST_MESSAGE,
      ),
    );
  return new SourceError(reasonOf(shown(name ?? 'throw'), shown(message ?? thrown)), place);
}
