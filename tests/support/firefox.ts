// Runs a page in Firefox, which Playwright cannot drive.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { findOnPath } from './chromium.ts';
import { scratchFolder } from './cli.ts';
import { serveExpression } from './expression.ts';

export const FIREFOX = process.env.CO40_FIREFOX || findOnPath(['firefox-esr', 'firefox']);

/** Our server is also the proxy, and a deaf one, so that Firefox's own calls home go nowhere. */
const preferences = (port: number) => ({
  'network.proxy.type': 1,
  'network.proxy.http': '127.0.0.1',
  'network.proxy.http_port': port,
  'network.proxy.ssl': '127.0.0.1',
  'network.proxy.ssl_port': port,
  'network.proxy.allow_bypass': false,
  'network.proxy.failover_direct': false,
  'network.dns.disabled': true,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'dom.max_script_run_time': 0,
});

export async function evaluateInFirefox(expression: string) {
  const { port, url, result } = await serveExpression(expression);
  const profile = scratchFolder();
  const lines = Object.entries(preferences(port)).map(
    (pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});\n`,
  );
  writeFileSync(join(profile, 'user.js'), lines.join(''));
  const args = ['--headless', '--no-remote', '--profile', profile, url];
  const firefox = spawn(FIREFOX!, args, {
    stdio: 'ignore',
    detached: true,
    env: { ...process.env, HOME: profile },
  });
  const exit = once(firefox, 'exit');
  onTestFinished(async () => {
    if (firefox.exitCode === null) process.kill(-firefox.pid!, 'SIGKILL');
    await exit;
  });

  return Promise.race([
    result,
    exit.then(([status]) => Promise.reject(new Error(`Firefox stopped with status ${status}`))),
  ]);
}
