// Describes a difference in both languages.

import type { CanvasCall } from '../console/display/canvas-call.ts';
import * as colours from '../console/display/colours.ts';
import { GLYPHS } from '../console/text/cp437.ts';
import type { DrawCall, TextDrawCall, TextSetting } from '../console/display/draw-observer.ts';
import type { TracedCall } from '../console/draw-tracer.ts';
import { explain, type Localized, printable } from '../console/text/locale.ts';
import { ListingError } from '../languages/shared/listing.ts';
import type { Difference } from './difference.ts';
import { type Both, OTHER, type Pause, type SideName, SIDES } from './side.ts';

const MAX_QUOTE_LENGTH = 80;

const NAMES: Both<Localized> = {
  original: { en: 'The original', fr: 'L’original' },
  port: { en: 'The port', fr: 'Le portage' },
};

const NO_CALL: Localized = { en: 'makes no such call', fr: 'ne fait pas cet appel' };

const NO_DIFFERING_CALL: Localized = {
  en: 'The screens differ, but no drawing call does: see what runs before this wait, such as an alert or a write to video memory.',
  fr: 'Les écrans diffèrent, mais aucun appel de dessin : voyez ce qui précède cette attente, par exemple une alerte ou une écriture en mémoire vidéo.',
};

const SETTINGS: Readonly<Record<TextSetting, Localized>> = {
  ink: { en: 'That colour was set at line', fr: 'Cette couleur est choisie à la ligne' },
  paper: { en: 'That background was set at line', fr: 'Ce fond est choisi à la ligne' },
  position: { en: 'The cursor was last placed at line', fr: 'Le curseur est placé à la ligne' },
};

function colourName(colour: number): string {
  return Object.entries(colours).find(([, value]) => value === colour)?.[0] ?? '';
}

/** Uses Crt's names for the colours, as the listing does. */
function coloursOf(attribute: number): Localized {
  const ink = colourName(attribute & 15) + (attribute & colours.Blink ? '+Blink' : '');
  const paper = colourName((attribute >> 4) & 7);
  return { en: `${ink} on ${paper}`, fr: `${ink} sur ${paper}` };
}

/** Shows spaces as dots, since they may be the only difference. */
function quoted(text: string): string {
  const shown = printable(text.slice(0, MAX_QUOTE_LENGTH).replaceAll('\n', '¶'));
  const spaced = shown.replace(/^ +| +$| {2,}/g, (spaces) => '·'.repeat(spaces.length));
  return `'${spaced}${text.length > MAX_QUOTE_LENGTH ? '…' : ''}'`;
}

function describeWrite(bytes: string): Localized {
  const plural = bytes.length > 1 ? 's' : '';
  if (/^ +$/.test(bytes))
    return {
      en: `writes ${bytes.length} space${plural}`,
      fr: `écrit ${bytes.length} espace${plural}`,
    };
  const lines = bytes.replaceAll('\r\n', '\n');
  const text = quoted(lines.replace(/[^\n]/g, (byte) => GLYPHS[byte.charCodeAt(0)]));
  return { en: `writes ${text}`, fr: `écrit ${text}` };
}

function describeText({ kind, bytes, x, y, attribute }: TextDrawCall): Localized {
  const routine = kind[0].toUpperCase() + kind.slice(1);
  const does =
    kind === 'write' ? describeWrite(bytes) : { en: `calls ${routine}`, fr: `appelle ${routine}` };
  const { en, fr } = coloursOf(attribute);
  return { en: `${does.en} at (${x}, ${y}), ${en}`, fr: `${does.fr} en (${x}, ${y}), ${fr}` };
}

function formatCall([kind, ...values]: CanvasCall): string {
  const format = (value: string | number): string =>
    typeof value === 'number' || /^#\w{6}$/.test(value) ? `${value}` : quoted(value);
  return `${kind}(${values.map(format).join(', ')})`;
}

/** What a call does, as the end of a sentence. */
export function describeCall(call: DrawCall): Localized {
  if (call.kind === 'canvas')
    return { en: `draws ${formatCall(call.call)}`, fr: `dessine ${formatCall(call.call)}` };
  if (call.kind === 'pixel')
    return {
      en: `gives the pixel at (${call.x}, ${call.y}) colour ${call.colour}`,
      fr: `donne la couleur ${call.colour} au pixel (${call.x}, ${call.y})`,
    };
  if (call.kind !== 'resize') return describeText(call);
  const size = `${call.width}×${call.height}`;
  return { en: `makes a canvas of ${size}`, fr: `crée une toile de ${size}` };
}

function sentence(side: SideName, { en, fr }: Localized): Localized {
  return { en: `${NAMES[side].en} ${en}.`, fr: `${NAMES[side].fr} ${fr}.` };
}

function settingsThatDiffer(ours: DrawCall, theirs: DrawCall): TextSetting[] {
  if (!('attribute' in ours && 'attribute' in theirs)) return [];
  const changed = ours.attribute ^ theirs.attribute;
  if (ours.x !== theirs.x || ours.y !== theirs.y)
    return ours.bytes === theirs.bytes ? ['position'] : [];
  return [
    ...(changed & 0x8f ? ['ink' as const] : []),
    ...(changed & 0x70 ? ['paper' as const] : []),
  ];
}

/** The earlier lines that gave the differing call its colours or its position. */
export function causesOf(difference: Difference): { setting: TextSetting; line: number }[] {
  if (difference.kind !== 'drawing') return [];
  const { original, port } = difference.calls;
  if (!original || !port) return [];
  return settingsThatDiffer(original.call, port.call).flatMap((setting) => {
    const line = original.settingLines[setting];
    return line && line !== original.line ? [{ setting, line }] : [];
  });
}

function explainDrawing(calls: Both<TracedCall | undefined>): Localized[] {
  if (!calls.original && !calls.port) return [NO_DIFFERING_CALL];
  return SIDES.map((side) => {
    const traced = calls[side];
    return sentence(side, traced ? describeCall(traced.call) : NO_CALL);
  });
}

function describePause({ ms }: Pause): Localized {
  return ms === undefined
    ? { en: 'waits for the player', fr: 'attend le joueur' }
    : { en: `waits ${ms} ms`, fr: `attend ${ms} ms` };
}

function explainTiming(first: SideName, pauses: Both<Pause>): Localized[] {
  const drawsFirst = sentence(first, {
    en: 'is the first to draw again',
    fr: 'est le premier à redessiner',
  });
  if (pauses.original.ms !== pauses.port.ms)
    return [...SIDES.map((side) => sentence(side, describePause(pauses[side]))), drawsFirst];
  return [
    sentence(first, { en: 'takes an input', fr: 'prend une entrée' }),
    sentence(OTHER[first], { en: 'waits for another kind', fr: 'en attend d’une autre sorte' }),
  ];
}

function explainFault(side: SideName, error: Error): Localized {
  const { en, fr } =
    error instanceof ListingError
      ? error.reason
      : { en: explain(error, 'en'), fr: explain(error, 'fr') };
  return sentence(side, { en: `fails: ${en}`, fr: `échoue : ${fr}` });
}

/** A few sentences on what each side did at the difference's line. */
export function explainDifference(
  difference: Difference,
  nameLine: (line: number) => string = String,
): Localized[] {
  switch (difference.kind) {
    case 'drawing':
      return [
        ...explainDrawing(difference.calls),
        ...causesOf(difference).map(({ setting, line }) => ({
          en: `${SETTINGS[setting].en} ${nameLine(line)}.`,
          fr: `${SETTINGS[setting].fr} ${nameLine(line)}.`,
        })),
      ];
    case 'timing':
      return explainTiming(difference.side, difference.pauses);
    case 'end':
      return [
        sentence(difference.side, { en: 'has ended', fr: 'est terminé' }),
        sentence(OTHER[difference.side], { en: 'goes on', fr: 'continue' }),
      ];
    case 'fault':
      return [explainFault(difference.side, difference.error)];
    case 'endless':
      return [
        sentence(difference.side, {
          en: 'computes without ever waiting, and has been stopped',
          fr: 'calcule sans jamais attendre, et a été arrêté',
        }),
      ];
  }
}
