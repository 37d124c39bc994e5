import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { HEADER_POLICY } from './content-policy.ts';
import { built } from './folders.ts';

const LOOPBACK = '127.0.0.1';
const MODELS = '/models';

export interface PageServer {
  /** Such as `http://127.0.0.1:7341`. */
  origin: string;
  http: Server;
  close(): Promise<void>;
}

export interface PageOptions {
  /** 0 takes any free port. */
  port: number;
  /** Served at `models/`. Without it the panel searches by keyword. */
  modelFolder?: string;
  /** By default, the pages that were built with Lintel. */
  webFolder?: string;
}

/** Serves the pages on loopback, without cross-origin isolation, because the pane in Revit has none. */
export async function servePages(options: PageOptions): Promise<PageServer> {
  // `dev` makes sirv look at the disk for each request, so a rebuild or a late model is seen.
  const serveFolder = (folder: string): ReturnType<typeof sirv> => sirv(folder, { dev: true, etag: true });
  const pages = serveFolder(options.webFolder ?? built.web);
  const models = options.modelFolder === undefined ? undefined : serveFolder(options.modelFolder);

  function respond(request: IncomingMessage, response: ServerResponse): void {
    response.setHeader('Content-Security-Policy', HEADER_POLICY);
    response.setHeader('X-Content-Type-Options', 'nosniff');
    response.setHeader('Cross-Origin-Resource-Policy', 'same-origin');
    // No page asks for part of a file, and sirv throws on a range that runs backwards.
    delete request.headers.range;
    if (!isAddressedToUs(request)) {
      response.writeHead(403).end('Lintel answers only at its own loopback address.');
    } else if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    } else if (models && request.url?.startsWith(`${MODELS}/`)) {
      request.url = request.url.slice(MODELS.length);
      models(request, response);
    } else {
      pages(request, response);
    }
  }

  const http = createServer(respond).listen(options.port, LOOPBACK);
  await once(http, 'listening');
  return {
    origin: `http://${LOOPBACK}:${(http.address() as AddressInfo).port}`,
    http,
    close: () => new Promise((resolve) => http.close(() => resolve()).closeAllConnections()),
  };
}

/** A site that points its own name at 127.0.0.1 (DNS rebinding) still sends that name as Host. */
export function isAddressedToUs({ headers, socket }: IncomingMessage): boolean {
  const port = socket.localPort === 80 ? '' : `:${socket.localPort}`;
  return [LOOPBACK, 'localhost'].some((name) => headers.host === name + port);
}
