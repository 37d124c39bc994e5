// What Studio's page and its server agree on about the WebSocket.

export const SOCKET_PATH = '/bridge';

/** The token travels as a subprotocol, the only header that a page can set, and so appears in no URL that is sent. */
export function socketProtocol(token: string): string {
  return `lintel.${token}`;
}
