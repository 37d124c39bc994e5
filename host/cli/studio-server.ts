import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import { type IncomingMessage, STATUS_CODES } from 'node:http';
import { type WebSocket, WebSocketServer } from 'ws';
import { MAX_MESSAGE_BYTES } from '../../web/src/bridge/protocol.ts';
import { SOCKET_PATH, socketProtocol } from '../../web/src/bridge/socket.ts';
import { isAddressedToUs, type PageOptions, servePages } from './page-server.ts';
import type { Line, Relay } from './relay.ts';

export interface StudioServer {
  origin: string;
  token: string;
  /** Studio's address. The token is in its fragment, which a browser never sends. */
  address: string;
  close(): Promise<void>;
}

/** The pages, and a WebSocket to the host. The host runs code, so only our own page with this launch's token gets in. */
export async function serveStudio(relay: Relay, options: PageOptions): Promise<StudioServer> {
  const token = randomBytes(24).toString('base64url');
  const pages = await servePages(options);
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });

  pages.http.on('upgrade', (request, stream, head) => {
    const status = refusal(request, token);
    if (!status) return sockets.handleUpgrade(request, stream, head, (socket) => join(socket, relay.openLine()));
    stream.on('error', () => stream.destroy());
    stream.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`, () => stream.destroy());
  });

  return {
    origin: pages.origin,
    token,
    address: `${pages.origin}/studio.html#token=${token}`,
    close() {
      for (const socket of sockets.clients) socket.terminate();
      return pages.close();
    },
  };
}

function refusal(request: IncomingMessage, token: string): number | undefined {
  const { headers, url } = request;
  if (!isAddressedToUs(request) || headers.origin !== `http://${headers.host}`) return 403;
  if (url !== SOCKET_PATH) return 404;
  return isSameSecret(headers['sec-websocket-protocol'] ?? '', socketProtocol(token)) ? undefined : 401;
}

/** Digests have one length, so the time taken tells nothing about the secret. */
function isSameSecret(offered: string, secret: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(offered), digest(secret));
}

function join(socket: WebSocket, line: Line): void {
  line.listen(
    (message) => socket.send(message),
    () => socket.close(),
  );
  socket.on('message', (data) => line.send(data.toString()));
  socket.on('close', line.hangUp);
  // After a frame that is broken or too large, ws closes the socket itself with the code that says so.
  socket.on('error', line.hangUp);
}
