// Shares the text that the editor shows, whether or not it has run or even compiles.

import { cpuChosen } from '../../console/clock/cpu.ts';
import { DEFAULT_SETUP } from '../../console/machine.ts';
import { defaultDialect } from '../../languages/default-dialect.ts';
import type { Header } from '../../tape/tape.ts';
import { shareProgram } from '../dialogs/share.ts';
import { downloadDraft } from './project-dialog.ts';
import type { Workbench } from './workbench.ts';

export function shareDraft({ services, draft, stage, support, isRunCurrent }: Workbench): void {
  const { project } = draft;
  const { name, source, encoding, dialect, files, id = name } = project;
  const header: Header = {
    ...DEFAULT_SETUP,
    cart: name,
    revision: support.language.revision,
    looks: 1,
    cpu: cpuChosen(draft.machine, support.language.cpu),
    source,
    encoding,
    dialect: dialect === defaultDialect(project) ? undefined : dialect,
    files: files?.length ? files : undefined,
    project: id === name ? undefined : id,
  };
  stage.player?.pause();
  shareProgram(services, header, isRunCurrent ? stage.run : undefined, () =>
    downloadDraft(draft),
  ).catch((error: unknown) => services.notices.fail(error));
}
