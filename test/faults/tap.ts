import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Dice } from './dice.ts';

/** What a client was waiting for when the fault struck. */
export type InFlight = 'nothing' | 'preview' | 'apply';

/** The client begins; the host is sent a method; the host has answered it. */
export const MOMENTS = [
  'start',
  'change.rehearse',
  'change.rehearse answered',
  'change.apply',
  'change.apply answered',
];

/** The apply counts three times, since it is where harm is done. */
const WEIGHTED = [...MOMENTS, 'change.apply', 'change.apply'];

/** Watches one client's messages, to time a fault by them and to know what it interrupted. */
export class Tap {
  private readonly moments = new EventEmitter();
  private readonly unanswered = new Map<unknown, string>();

  sent(message: string): string {
    const { id, method } = JSON.parse(message);
    this.unanswered.set(id, method);
    this.moments.emit(method);
    return method;
  }

  /** Call it before the client gets the message. */
  received(message: string): void {
    const { id } = JSON.parse(message);
    this.moments.emit(`${this.unanswered.get(id)} answered`);
    this.unanswered.delete(id);
  }

  /** The method that a message from the host answers. */
  methodOf(message: string): string | undefined {
    return this.unanswered.get(JSON.parse(message).id);
  }

  get inFlight(): InFlight {
    const methods = [...this.unanswered.values()];
    if (methods.includes('change.apply')) return 'apply';
    return methods.includes('change.rehearse') || methods.includes('tools.draft') ? 'preview' : 'nothing';
  }

  /** The client is a new one, whose ids start again. */
  forget(): void {
    this.unanswered.clear();
  }

  /** Strikes at a random moment, or up to 30 ms after it. If the client's work never gets there, it strikes at its end. */
  async strike(dice: Dice, work: () => Promise<unknown>, blow: () => Promise<InFlight>): Promise<InFlight> {
    const moment = dice.isFirst ? 'change.apply' : dice.pick(WEIGHTED);
    const delay = dice.isFirst ? 0 : dice.pick([0, dice.below(5), dice.below(30)]);
    let struck: Promise<InFlight> | undefined;
    const fire = () => {
      struck ??= delay > 0 ? sleep(delay).then(blow) : blow();
    };
    this.moments.once(moment, fire);
    const working = work();
    if (moment === 'start') fire();
    await working;
    this.moments.off(moment, fire);
    fire();
    return struck as Promise<InFlight>;
  }
}
