import { createConnection, type Socket } from 'node:net';
import { type Connection, connect } from '../../../../web/src/bridge/connect.ts';
import type { Transport } from '../../../../web/src/bridge/host.ts';
import type { ListeningHost } from './running-hosts.ts';

/** A host answers hello off Revit's thread, so only a frozen process takes this long. */
const HELLO_MS = 10_000;

export interface Greeting {
  /** Shown to the user, and kept in the journal. */
  client: string;
  /** Has the host refuse all that writes. */
  isReadOnly?: boolean;
}

export interface PipeConnection extends Connection {
  /** What has been started goes on, and `run.status` has its outcome. */
  close(): void;
}

/** Rejects with a `ProblemError`, whose code is `disconnected` if the host has gone or does not answer. */
export async function connectPipe(
  { address, token }: Pick<ListeningHost, 'address' | 'token'>,
  { client, isReadOnly }: Greeting,
): Promise<PipeConnection> {
  const socket = createConnection({ path: address });
  const close = () => void socket.destroy();
  const connection = connect(linesOver(socket));
  const impatience = setTimeout(close, HELLO_MS);
  try {
    await connection.call('pipe.hello', { token, client, isReadOnly });
    return { ...connection, close };
  } catch (error) {
    close();
    throw error;
  } finally {
    clearTimeout(impatience);
  }
}

function linesOver(socket: Socket): Transport {
  // Every error is followed by `close`.
  socket.on('error', () => {});
  return {
    send: (message) => socket.write(`${message}\n`),
    listen(onMessage, onClose) {
      // Not readline, which also ends a line at U+2028, and passes on the half line of a host that was killed.
      let begun = '';
      socket.setEncoding('utf8').on('data', (text: string) => {
        const lines = (begun + text).split('\n');
        begun = lines.pop() ?? '';
        for (const line of lines) onMessage(line);
      });
      socket.on('close', onClose);
    },
  };
}
