import type { Localized } from '../../words/localized.ts';
import { fromHost } from './from-host.ts';

/** The host puts a step before its failure or remark. A reader wants the cause first. */
export function stepApart(message: string): { step?: string; cause: string } {
  const [, step, cause = message] = /^(Step [\d.]+(?:, round [^:]+?)?(?: \(.+?\))?): (.+)$/s.exec(message) ?? [];
  return { step, cause };
}

/** In the pane's language. The catalogue has a step's name only as the start of a sentence. */
export function stepLabel(step: string, phrases?: Localized[]): string {
  return fromHost(`${step}: -`, undefined, phrases).replace(/[:：] ?-$/, '');
}
