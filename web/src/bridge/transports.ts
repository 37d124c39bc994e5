import type { Transport } from './host.ts';
import { SOCKET_PATH, socketProtocol } from './socket.ts';

/** The part of WebView2's `window.chrome.webview` that we use. Messages are text in both directions. */
export interface WebView {
  postMessage(message: string): void;
  addEventListener(type: 'message', listener: (event: MessageEvent<string>) => void): void;
}

/** WebView2 inside Revit, and else Studio's WebSocket with the token from the address's `#token=`. */
export function pageTransport(): Transport {
  const webview = (globalThis as { chrome?: { webview?: WebView } }).chrome?.webview;
  if (webview) return webViewTransport(webview);

  // A new launch's address differs only in its fragment, and a browser does not reload for that.
  const token = tokenInAddress();
  addEventListener('hashchange', () => {
    if (tokenInAddress() && tokenInAddress() !== token) location.reload();
  });
  return socketTransport(new WebSocket(`ws://${location.host}${SOCKET_PATH}`, socketProtocol(token)));
}

function tokenInAddress(): string {
  return /^#token=([\w-]+)/.exec(location.hash)?.[1] ?? '';
}

/** It never closes: the host outlives the pane. */
export function webViewTransport(webview: WebView): Transport {
  return {
    send: (message) => webview.postMessage(message),
    listen: (onMessage) => webview.addEventListener('message', (event) => onMessage(event.data)),
  };
}

export function socketTransport(socket: WebSocket): Transport {
  const waiting: string[] = [];
  socket.addEventListener('open', () => {
    for (const message of waiting.splice(0)) socket.send(message);
  });
  return {
    send(message) {
      if (socket.readyState === socket.CONNECTING) waiting.push(message);
      else socket.send(message);
    },
    listen(onMessage, onClose) {
      socket.addEventListener('message', (event) => onMessage(event.data));
      socket.addEventListener('close', onClose);
    },
  };
}
