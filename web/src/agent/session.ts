import type { Host } from '../bridge/host.ts';
import type { Conversation, Remembered } from './conversation.ts';
import type { Turn } from './turn.ts';

/** Keeps the host's copy of the conversation current, since Revit may destroy the page at any moment. */
export class Session {
  private opening?: Promise<typeof import('./session-format.ts')>;
  private latest: Promise<void> = Promise.resolve();
  private isWaiting = false;

  constructor(
    private readonly host: Host,
    private readonly conversation: Conversation,
  ) {}

  /** Brings back the last page's turns. Nothing is saved before that, or it would overwrite them. */
  async open(): Promise<Turn[]> {
    let restored: Remembered[] = [];
    this.opening ??= Promise.all([import('./session-format.ts'), this.host.call('session.read', {})]).then(
      ([format, { text }]) => {
        restored = format.readSession(text);
        this.conversation.restore(restored);
        this.conversation.turns.subscribe(() => void this.save());
        return format;
      },
    );
    await this.opening;
    return restored.map(({ turn }) => turn);
  }

  /** Resolves once the host has the conversation as it is now. Changes made during a write share the next one. */
  save(): Promise<void> {
    const { opening } = this;
    if (!opening || this.isWaiting) return this.latest;
    this.isWaiting = true;
    this.latest = this.latest
      .then(() => opening)
      .finally(() => {
        this.isWaiting = false;
      })
      .then(async ({ writeSession }) => {
        await this.host.call('session.write', { text: writeSession(this.conversation.all()) });
      })
      // The work goes on without its copy. A lost link is reported where it is noticed.
      .catch((error: unknown) => console.warn('Lintel could not save the conversation.', error));
    return this.latest;
  }
}
