// Runs a page in WebKit, Safari's engine, through WebKitGTK's WebDriver on a virtual display.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { onTestFinished, vi } from 'vitest';
import { findOnPath } from './chromium.ts';
import { scratchFolder } from './cli.ts';
import { serveExpression } from './expression.ts';

export const WEBKIT =
  findOnPath(['xvfb-run']) && (process.env.CO40_WEBKIT || findOnPath(['WebKitWebDriver']));

/** The driver cannot choose a port of its own. */
async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export async function evaluateInWebKit(expression: string) {
  const { url, result } = await serveExpression(expression);
  const [home, port] = [scratchFolder(), await freePort()];
  const args = ['--auto-servernum', WEBKIT!, '--host=127.0.0.1', `--port=${port}`];
  const driver = spawn('xvfb-run', args, {
    detached: true,
    env: { ...process.env, HOME: home, TMPDIR: home },
  });
  let said = '';
  for (const stream of [driver.stdout, driver.stderr]) stream.on('data', (text) => (said += text));
  // The pipes close when the last of the browser's processes has gone.
  const closed = once(driver, 'close');
  onTestFinished(async () => {
    if (driver.exitCode === null) process.kill(-driver.pid!, 'SIGTERM');
    await closed;
  });

  async function command(path: string, body?: object) {
    const request = body && { method: 'POST', body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = (await response.json()) as { value: Record<string, string> };
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.message}\n${said}`);
    return value;
  }

  async function visit() {
    await vi.waitFor(() => command('/status'), { timeout: 60_000 });
    const capabilities = { alwaysMatch: { pageLoadStrategy: 'none' } };
    const { sessionId } = await command('/session', { capabilities });
    await command(`/session/${sessionId}/url`, { url });
    return result;
  }

  return Promise.race([
    visit(),
    closed.then(() => Promise.reject(new Error(`WebKit's driver stopped:\n${said}`))),
  ]);
}
