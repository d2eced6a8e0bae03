import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';

export interface ServedFile {
  readonly name: string;
  readonly content: string | Uint8Array;
}

const TYPES = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript'],
  ['.css', 'text/css'],
  ['.svg', 'image/svg+xml'],
]);

/** Everything that is served, by its path. No request ever names a file on disk. */
function siteWith(file: ServedFile | undefined): Map<string, ServedFile> {
  const folder = new URL('../studio/', import.meta.url);
  const site = new Map<string, ServedFile>();
  for (const name of readdirSync(folder)) site.set(`/${name}`, { name, content: readFileSync(new URL(name, folder)) });
  let page = String(site.get('/index.html')?.content);
  if (file) {
    // The page asks for the file only if this tag tells it that there is one.
    const name = encodeURIComponent(file.name);
    page = page.replace('</head>', () => `<meta name="mazewright-file" content="${name}"></head>`);
    site.set('/file', { name: 'file', content: file.content });
  }
  for (const path of ['/', '/index.html']) site.set(path, { name: 'index.html', content: page });
  return site;
}

/** Serves the studio and one maze on 127.0.0.1, and gives the address. */
export async function serveStudio(port: number, file?: ServedFile): Promise<string> {
  const site = siteWith(file);
  const server = createServer(({ method, url = '', headers }, response) => {
    const found = site.get(url.split('?')[0]);
    // A page from elsewhere could point its own name at this address, and read the maze.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(headers.host ?? '')) response.writeHead(403).end('Forbidden\n');
    else if (method !== 'GET' && method !== 'HEAD') response.writeHead(405, { allow: 'GET, HEAD' }).end();
    else if (!found) response.writeHead(404).end('Not found\n');
    else {
      const type = TYPES.get(extname(found.name)) ?? 'application/octet-stream';
      response.writeHead(200, {
        'content-type': type,
        'cache-control': 'no-cache',
        'x-content-type-options': 'nosniff',
      });
      response.end(found.content);
    }
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}
