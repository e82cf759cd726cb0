// A page that sends the value of an expression back to our server, from whichever browser opens it.

import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import sirv from 'sirv';
import { onTestFinished } from 'vitest';

const pageFor = (expression: string) => `<!doctype html><meta charset="utf-8"><body><script>
  (async () => ({ result: await (${expression}) }))()
    .catch((error) => ({ error: error + '\\n' + error.stack }))
    .then((report) => fetch('/report', { method: 'POST', body: JSON.stringify(report) }));
</script>`;

/** The page has dist/ at its root. The server lasts as long as the test, and proxies nothing. */
export async function serveExpression(expression: string) {
  const files = sirv('dist', { dev: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith('/')) return void response.writeHead(403).end();
    if (request.url === '/report')
      return void json(request).then((body) => server.emit('report', body));
    if (request.url !== '/') return files(request, response);
    response.writeHead(200, { 'Content-Type': 'text/html' }).end(pageFor(expression));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  const { port } = server.address() as AddressInfo;
  const result = once(server, 'report').then(([{ result, error }]) => {
    if (error) throw new Error(`In the page: ${error}`);
    return result;
  });
  return { port, url: `http://127.0.0.1:${port}/`, result };
}
