// The Graph unit, which check/graph-unit.ts declares:
//
//   routines/  each routine, on its Pascal arguments
//   draw/      the pixels of each shape, as Borland's drivers choose them
//   fonts/     DefaultFont, .CHR files and the Hershey fonts

import { noteUse } from '../../../console/pc/initial-files.ts';
import type { LoadedUnit } from '../runtime/loaded-unit.ts';
import { timed } from './durations.ts';
import { FontFiles } from './fonts/font-files.ts';
import { Graph } from './graph.ts';
import { colourRoutines } from './routines/colours.ts';
import { drawingRoutines } from './routines/drawing.ts';
import { imageRoutines } from './routines/images.ts';
import { modeRoutines } from './routines/modes.ts';
import { settingRoutines } from './routines/settings.ts';
import { textRoutines } from './routines/text.ts';

export const graphUnit: LoadedUnit = ({ console, pc, memory, project }) => {
  const graph = new Graph(console, pc.video, memory);
  const routines = Object.entries({
    ...modeRoutines(graph),
    ...settingRoutines(graph),
    ...colourRoutines(graph),
    ...drawingRoutines(graph),
    ...imageRoutines(graph),
    ...textRoutines(graph, new FontFiles(project, (name) => noteUse(console.store, 'read', name))),
  });
  return {
    routines: Object.fromEntries(
      routines.map(([name, routine]) => [`graph${name}`, timed(routine, pc)]),
    ),
    snapshot: () => ({ ...graph.state }),
    restore: (state) => void Object.assign(graph.state, state),
  };
};
