/** Formats a duration: `4:05`, `1:04:05`, or with its milliseconds `4:05.200`. */
export function clockTime(ms: number, precise = false): string {
  const two = (value: number): string => String(Math.floor(value) % 60).padStart(2, '0');
  const [hours, minutes] = [Math.floor(ms / 3_600_000), Math.floor(ms / 60_000)];
  const fraction = precise ? `.${String(ms % 1000).padStart(3, '0')}` : '';
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(ms / 1000)}${fraction}`;
}
