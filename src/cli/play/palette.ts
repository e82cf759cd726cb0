// Our ANSI is in 24-bit colour. A terminal that does not say it has that gets xterm's 256 colours.

const CUBE = { first: 16, levels: [0, 95, 135, 175, 215, 255] };
const GREYS = { first: 232, levels: Array.from({ length: 24 }, (_, step) => 8 + 10 * step) };

function nearest(levels: readonly number[], value: number): number {
  const gaps = levels.map((level) => Math.abs(level - value));
  return gaps.indexOf(Math.min(...gaps));
}

/** The first sixteen are left out, since every theme changes them. */
function nearestOf256(channels: readonly number[]): number {
  const errorOf = (level: (channel: number) => number): number =>
    channels.reduce((sum, value, channel) => sum + (value - level(channel)) ** 2, 0);
  const steps = channels.map((value) => nearest(CUBE.levels, value));
  const grey = nearest(GREYS.levels, (channels[0] + channels[1] + channels[2]) / 3);
  return errorOf(() => GREYS.levels[grey]) < errorOf((channel) => CUBE.levels[steps[channel]])
    ? GREYS.first + grey
    : CUBE.first + 36 * steps[0] + 6 * steps[1] + steps[2];
}

const PEN = new RegExp(`${'\x1b'}\\[[\\d;]*m`, 'g');

/** Returns a function that converts ANSI colours for the terminal that `env` describes. */
export function paletteFor(env: NodeJS.ProcessEnv): (ansi: string) => string {
  if (/^(truecolor|24bit)$/.test(env.COLORTERM ?? '') || env.WT_SESSION) return (ansi) => ansi;
  return (ansi) =>
    ansi.replace(PEN, (pen) =>
      pen.replace(
        /([34]8);2;(\d+;\d+;\d+)/g,
        (_, layer: string, colour: string) =>
          `${layer};5;${nearestOf256(colour.split(';').map(Number))}`,
      ),
    );
}
