// Tells JavaScript from the prose of an article.

import { findByKind, type Finder, type LineKind } from '../shared/finder.ts';

const TELLING =
  /\bfunction\b[\s\w$*]*\([^:]*\)\s*\{|^(?:var|let)\s+[\w$]+\s*=|\)\s*=>|\b(?:document|window|console)\.\w+\s*[(=]/;

const CODE =
  /[{}]$|^[})\]]|^(?:var|let|const|if|else|for|while|return|case)\b|[=(+].*;$|[\w$]\(.*\)$/;

function kindOf(line: string): LineKind {
  if (/^(?:\/\/|\/\*)|\*\/$/.test(line)) return 'comment';
  const code = line.replace(/\s\/\/.*/, '').trimEnd();
  const isSentence = /^(?:[-*•] |\p{Lu}\p{Ll}*[\s'’]).*\s/u.test(code);
  if (TELLING.test(code) || (CODE.test(code) && !isSentence)) return 'code';
  return isSentence ? 'prose' : /^\p{Ll}/u.test(code) ? 'doubtful' : 'title';
}

export const javascript: Finder = {
  isTelling: (line) => TELLING.test(line),
  find: (lines) => findByKind(lines, kindOf),
};
