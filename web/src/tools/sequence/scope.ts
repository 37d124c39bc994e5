// The names that a formula may use at one place in a sequence.
import { FormulaError, type Term } from './kinds.ts';

/** A name whose own formula was refused. To say more of what uses it would only bury that fault. */
export class Unsettled extends Error {}

interface Meaning {
  /** @throws FormulaError, Unsettled */
  term: (scope: Scope) => Term;
  /** It may differ from round to round. */
  varies?: boolean;
}

export class Scope {
  private readonly own = new Map<string, Meaning>();

  /** A formula has used a name that varies, since this was last cleared. */
  hasVaried = false;

  constructor(private readonly outer?: Scope) {}

  /** @throws FormulaError */
  define(name: string, meaning: Meaning): void {
    if (this.find(name)) throw new FormulaError('A parameter, a list, a value or an earlier step has this name.');
    this.own.set(name, meaning);
  }

  forget(name: string): void {
    this.own.delete(name);
  }

  readonly names = (name: string): Term => {
    const meaning = this.find(name);
    if (!meaning) {
      const known = this.known().join(', ');
      throw new FormulaError(
        `Nothing before this is called "${name}". Text needs 'quotes'.${known && ` There are ${known}.`}`,
      );
    }
    this.hasVaried ||= meaning.varies === true;
    return meaning.term(this);
  };

  private find(name: string): Meaning | undefined {
    return this.own.get(name) ?? this.outer?.find(name);
  }

  private known(): string[] {
    return [...(this.outer?.known() ?? []), ...this.own.keys()];
  }
}
