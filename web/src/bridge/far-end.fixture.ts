/** A transport whose other end is the test. */
export function farEnd() {
  const end = {
    sent: [],
    say(_text) {},
    close() {},
    tell: (message) => end.say(JSON.stringify({ jsonrpc: '2.0', ...message })),
    transport: {
      send: (text) => void end.sent.push(JSON.parse(text)),
      listen: (say, close) => void Object.assign(end, { say, close }),
    },
  };
  return end;
}
