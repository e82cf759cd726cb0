// `co40/testing`: the harness, for any test runner.

export { boot, cartridgeOf, type Harness } from './playback/harness.ts';
