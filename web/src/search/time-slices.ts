const SLICE_MS = 8;

/**
 * For long work on a thread that must keep answering. Await the result after each small step: it lets waiting
 * messages through once a slice of time is used up.
 */
export function timeSlices(): () => Promise<void> {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < SLICE_MS) return;
    // A timer would be slowed to one a second while the pane is hidden.
    const { port1, port2 } = new MessageChannel();
    await new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
    port1.close();
    since = performance.now();
  };
}
