// For `web/compare/intake.ts` and `originals.ts`, which should import these from their new home.

export { isOriginalOf, transcriptionOf } from '../cartridge-sources.ts';
