import type { Player } from '../../playback/player.ts';
import type { Run } from '../../playback/run.ts';
import type { InputRouter } from '../player/input-router.ts';

/** What the shell needs of the game that it shows. */
export interface ShownGame {
  readonly run: Run;
  /** Whose saves it has. */
  readonly owner: string;
  readonly player: Player<Run>;
  readonly inputs: InputRouter;
  /** Resolves when all that has been played is stored. */
  flush(): Promise<void>;
}
