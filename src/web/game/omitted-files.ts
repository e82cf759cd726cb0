// What a player who takes over a tape must know of the files that it lacks.

import type { Notices } from '../page/notices.ts';

export function tellOfOmitted(notices: Notices, count: number): void {
  notices.tell(
    {
      en: `This tape has only the files that its run used, and lacks ${count} more. If the program misses one, ask for its folder.`,
      fr: `Cette cassette n’a que les fichiers qui ont servi, et il en manque ${count}. Si le programme en réclame un, demandez son dossier.`,
    },
    { lasting: true },
  );
}
