import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { sayError } from './wording.js';

export interface ServedFile {
  readonly name: string;
  /** Called for each request, so that a reload shows the file as it is now. */
  read(): Promise<string | Uint8Array>;
}

const TYPES = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript'],
  ['.css', 'text/css'],
  ['.svg', 'image/svg+xml'],
]);

/** Everything that is served, by its path. No request ever names a file on disk. */
function filesToServe(file: ServedFile | undefined): Map<string, ServedFile> {
  const folder = new URL('../studio/', import.meta.url);
  const files = new Map<string, ServedFile>();
  for (const name of readdirSync(folder)) files.set(`/${name}`, { name, read: () => readFile(new URL(name, folder)) });
  let page = readFileSync(new URL('index.html', folder), 'utf8');
  if (file) {
    // The page asks for the file only if this tag tells it that there is one.
    const name = encodeURIComponent(file.name);
    page = page.replace('</head>', () => `<meta name="mazewright-file" content="${name}"></head>`);
    files.set('/file', { name: 'file', read: file.read });
  }
  for (const path of ['/', '/index.html']) files.set(path, { name: 'index.html', read: async () => page });
  return files;
}

function respond(files: Map<string, ServedFile>, request: IncomingMessage, response: ServerResponse): void {
  const { method, url = '', headers } = request;
  const file = files.get(url.split('?')[0]);
  // A page from elsewhere could point its own name at this address, and read the maze.
  const isLocalName = /^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(headers.host ?? '');
  if (!isLocalName) response.writeHead(403).end('Forbidden\n');
  else if (method !== 'GET' && method !== 'HEAD') response.writeHead(405, { allow: 'GET, HEAD' }).end();
  else if (!file) response.writeHead(404).end('Not found\n');
  else send(file, response);
}

function send(file: ServedFile, response: ServerResponse): void {
  const type = TYPES.get(extname(file.name)) ?? 'application/octet-stream';
  const headers = { 'content-type': type, 'cache-control': 'no-cache', 'x-content-type-options': 'nosniff' };
  file.read().then(
    (content) => response.writeHead(200, headers).end(content),
    (error: Error) => response.writeHead(422, { ...headers, 'content-type': 'text/plain' }).end(sayError(error)),
  );
}

/** Serves the studio and one maze on 127.0.0.1, and gives the address. */
export async function serveStudio(port: number, file?: ServedFile): Promise<string> {
  const files = filesToServe(file);
  const server = createServer((request, response) => respond(files, request, response));
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}
