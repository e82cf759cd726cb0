// One reference serves both dialects, and each keeps its own part of it.

import type { Localized } from '../../../console/text/locale.ts';

/** A chapter, as tables in the form that `shared/reference.ts` reads. */
export interface Tables {
  readonly title: Localized;
  readonly both?: string;
  readonly gwbasic?: string;
  readonly qbasic?: string;
}
