// What a test's host starts as its compiler: see warm-compilers.ts. A line that is no reply is a compiler's last words.
import { connect } from 'node:net';
import { createInterface } from 'node:readline';

const socket = connect(process.argv[2]);
process.stdin.pipe(socket);
for await (const line of createInterface({ input: socket })) {
  (line.startsWith('{') ? process.stdout : process.stderr).write(`${line}\n`);
}
process.stdin.destroy();
