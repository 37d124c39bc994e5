// `lintel mcp` over real stdio: killed and started anew, or cut off from the host at some byte.
import type { TestHost } from '../support/host.ts';
import { startGateway } from '../support/mcp.ts';
import { type Client, Errand, throughGateway } from './client.ts';
import type { Fault } from './fault.ts';
import { SocketRelay } from './socket-relay.ts';
import type { InFlight } from './tap.ts';

export async function gatewayFault(lintel: TestHost, other: Client): Promise<Fault> {
  const relay = await new SocketRelay().start(lintel);
  let gateway = await startGateway(relay);

  return {
    async run(change, dice, meanwhile) {
      const errand = new Errand(change, dice);
      async function blow(): Promise<InFlight> {
        process.kill(gateway.pid, 'SIGKILL');
        return relay.tap.inFlight;
      }
      meanwhile();
      const inFlight = await relay.tap.strike(dice, () => errand.step(throughGateway(gateway)), blow);
      await gateway.stop();
      // The other gateway asks at once, when the host may still be at work on the ticket.
      if (errand.ticket && dice.below(2) === 0) await errand.step(other);
      gateway = await startGateway(relay);
      return { told: await errand.finish(throughGateway(gateway)), inFlight };
    },
    stop: () => gateway.stop().then(() => relay.stop()),
  };
}

export async function connectionFault(lintel: TestHost, other: Client): Promise<Fault> {
  const relay = await new SocketRelay().start(lintel);
  const gateway = await startGateway(relay);
  const client = throughGateway(gateway);

  return {
    async run(change, dice, meanwhile) {
      const errand = new Errand(change, dice);
      const target = dice.isFirst ? 'change.apply' : dice.pick(['change.rehearse', 'change.apply', 'change.apply']);
      const cutsReply = dice.below(2) === 0;
      // The ends of a message are the likeliest to be got wrong: all of it, and all but its line break.
      const [fromEnd, share] = [dice.pick([0, 1, undefined, undefined, undefined]), dice.below(1000) / 1000];
      let cuts = dice.pick([1, 1, 2]);
      let inFlight: InFlight = 'nothing';
      relay.cutter = (method, isReply, bytes) => {
        if (method !== target || isReply !== cutsReply || cuts-- <= 0) return undefined;
        if (!isReply || fromEnd !== 0) inFlight = target === 'change.apply' ? 'apply' : 'preview';
        return fromEnd === undefined ? Math.floor(share * bytes) : bytes - fromEnd;
      };
      meanwhile();
      await errand.step(client);
      const again = errand.ticket && dice.below(3) === 0 ? other : client;
      return { told: await errand.finish(again), inFlight };
    },
    stop: () => gateway.stop().then(() => relay.stop()),
  };
}
