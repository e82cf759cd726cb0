// For tests that play a newcomer: a copy of the project, the guide's files, and commands to type.

import { execFile, spawn } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { promisify, stripVTControlCharacters } from 'node:util';
import { onTestFinished } from 'vitest';

const NOT_IN_A_CLONE = /^(\.git|node_modules|dist|originals|.*\.tgz)$/;

/** A shell's environment, without what npm and Vitest added to ours. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(package|lifecycle|command|config_local)|INIT_CWD|NODE_ENV|VITEST|GIT_)/.test(name),
  ),
);

export function copyCheckout(folder: string) {
  for (const name of readdirSync('.').filter((entry) => !NOT_IN_A_CLONE.test(entry))) {
    cpSync(name, join(folder, name), { recursive: true });
  }
}

/** Lends a project our installed packages, all of them by default, but not Vite's cache. */
export function lendPackages(folder: string, names = readdirSync('node_modules')) {
  mkdirSync(join(folder, 'node_modules'), { recursive: true });
  for (const name of names.filter((entry) => !entry.startsWith('.vite'))) {
    symlinkSync(resolve('node_modules', name), join(folder, 'node_modules', name));
  }
}

/** Writes the code blocks of the guides whose first line names a matching file. */
export function writeGuideFiles(folder: string, wanted: RegExp) {
  const blocks = /^```\w+\n((?:\/\/|<!--|\{) (\S+).*?)^```/gms;
  const guides = ['cartridges', 'embedding'].map((page) => readFileSync(`docs/${page}.md`, 'utf8'));
  for (const [, code, name] of guides.join('').matchAll(blocks)) {
    if (!wanted.test(name)) continue;
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), code);
  }
}

export function editFile(path: string, from: string | RegExp, to: string) {
  const text = readFileSync(path, 'utf8');
  if (text.replace(from, to) === text) throw new Error(`${path} has no ${from}`);
  writeFileSync(path, text.replace(from, to));
}

/** Gives a command's output, or throws it if the command fails. */
export async function runIn(cwd: string, command: string, ...args: string[]) {
  try {
    return (await promisify(execFile)(command, args, { cwd, env, maxBuffer: 2 ** 28 })).stdout;
  } catch (error) {
    const { message, stdout } = error as Error & { stdout: string };
    throw new Error(`${message}\n${stdout}`);
  }
}

/** Starts a server that lasts as long as the test, and gives the address that it prints. */
export function serveIn(cwd: string, command: string, ...args: string[]) {
  // In a group of its own, so that it can be stopped with its children.
  const server = spawn(command, args, { cwd, env, detached: true });
  onTestFinished(() => {
    if (server.exitCode === null) process.kill(-server.pid!, 'SIGKILL');
  });
  return new Promise<string>((found, fail) => {
    let output = '';
    const read = (data: Buffer) => {
      output += stripVTControlCharacters(data.toString());
      const address = /http:\/\/127\.0\.0\.1:\d+\//.exec(output);
      if (address) found(address[0]);
    };
    server.stdout.on('data', read);
    server.stderr.on('data', read);
    server.on('exit', () => fail(new Error(output)));
  });
}
