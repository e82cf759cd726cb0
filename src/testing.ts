// `co40/testing`: the harness and the check of a port, for any test runner.

export { assertMatchesListing, type MatchOptions, MismatchError } from './compare/assert-match.ts';
export { boot, cartridgeOf, type Harness } from './playback/harness.ts';
