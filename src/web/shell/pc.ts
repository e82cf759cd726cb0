// What the shell loads for a listing that runs on a PC.

export { connectPc } from '../input/pc-controls.ts';
export { cpuPicker } from './cpu-picker.ts';
