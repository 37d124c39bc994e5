// What can go wrong between a page and the host, so that the host itself cannot report it.
import type { Problem } from './problem.ts';
import { MAX_MESSAGE_BYTES } from './protocol.ts';

export const DISCONNECTED: Problem = {
  code: 'disconnected',
  message: 'The connection to Lintel’s host is closed.',
  next: 'Start Lintel again, and open the address that it prints.',
};

export function oversized(message: string): Problem | undefined {
  const bytes = new TextEncoder().encode(message).length;
  if (bytes <= MAX_MESSAGE_BYTES) return undefined;
  return {
    code: 'too-large',
    message: `The request is ${bytes} bytes long, and the host takes at most ${MAX_MESSAGE_BYTES}.`,
    next: 'Ask for less at once.',
  };
}
