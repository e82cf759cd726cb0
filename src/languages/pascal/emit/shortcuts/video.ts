// Most of the time video memory is ordinary memory, and a number there needs no call of the card.

import { nodesWithin } from '../../typed/build.ts';
import type { Expression } from '../../typed/tree.ts';
import { addressIn, load, save } from '../access.ts';
import { loadVideo, mayBeVideo, saveVideo } from '../video-access.ts';
import type { Shortcut } from './shortcut.ts';

/** The operands are written twice. */
const MAX_NODES = 40;

export function videoShortcut(node: Expression): Shortcut | undefined {
  const [target, value] = node.kind === 'assignment' ? node.operands : [node];
  const { type } = target;
  const location = addressIn(target);
  if (!location || !mayBeVideo(type, location)) return undefined;
  if (node.calls || !nodesWithin(node, MAX_NODES)) return undefined;
  return (emit) => {
    const { writer } = emit;
    const address = emit.value(location);
    const code = value && emit.value(value);
    writer.output.import('video');
    return code
      ? `(video.isPlainMemory?${save(writer, type, address, code)}:${saveVideo(writer, type, address, code)})`
      : `(video.isPlainMemory?${load(writer, type, address)}:${loadVideo(writer, type, address)})`;
  };
}
