// The life of the API's index, in its worker: keywords first, then examples and vectors behind them.
import type { Pack } from '../../../index-build/pack.ts';
import type { Example } from '../../../index-build/record.ts';
import type { Postings } from '../search/bm25.ts';
import type { MeaningEngine } from '../search/meaning-engine.ts';
import { API_GLOSSARY } from '../words/api-glossary/index.ts';
import { type Described, type Found, type Indexed, MOST_CHARACTERS } from './api-search.ts';
import { Catalog } from './catalog.ts';
import { describe, holding, rowOf } from './describe.ts';
import { Examples } from './examples.ts';
import { type AskModel, candidatesFor } from './finder.ts';
import { readGlossary } from './glossary.ts';
import { ranked } from './ranking.ts';
import type { Shelf } from './shelf.ts';

const COLLECTION = 'api';
const ROWS = 30;
/** An example gains from calling one of this many best hits. */
const ROWS_FOR_EXAMPLES = 5;
const MOST_SCANNED_ROWS = 500;
/** While vectors are made, a question waits behind one text. Otherwise only a stuck worker is given up on. */
const PATIENCE_MS = { busy: 300, idle: 3_000 };

type Promised<Methods> = {
  [Name in keyof Methods]: Methods[Name] extends (...values: infer Values) => infer Result
    ? (...values: Values) => Promise<Awaited<Result>>
    : never;
};

type Keeper = Pick<Shelf, 'vectors' | 'keep' | 'keepRecords'>;

export interface Model {
  id: string;
  engine: Promised<Pick<MeaningEngine, 'restore' | 'save' | 'hold' | 'find'>>;
}

export class ApiIndex {
  readonly catalog: Catalog;
  readonly #shelf: Keeper;
  readonly #pack: Pack;
  readonly #glossary = readGlossary(API_GLOSSARY);
  readonly #show: (change: Partial<Indexed>) => void;
  #examples = new Examples([]);
  #model: Model | undefined;
  #isWhole = false;

  constructor(shelf: Keeper, pack: Pack, show: (change: Partial<Indexed>) => void, keywords?: Postings) {
    this.#shelf = shelf;
    this.#pack = { ...pack, vectors: undefined };
    this.#show = show;
    this.catalog = new Catalog(pack.records, keywords);
  }

  useExamples(examples: Example[]): void {
    this.#examples = new Examples(examples);
  }

  /** Makes the vectors that no pack has, and keeps the whole. Without a model it keeps the records. */
  async fill(model: Model | undefined): Promise<void> {
    const pack = this.#pack;
    if (!model) return this.#show({ meaning: 'off', pack: await this.#shelf.keep(undefined, false, async () => pack) });
    const { id, engine } = model;
    const saved = await this.#shelf.vectors(id);
    // A graph that cannot be loaded is made again.
    if (saved) await engine.restore(COLLECTION, saved).catch(() => undefined);
    else await this.#shelf.keepRecords(pack);
    this.#model = model;
    const lacked = await engine.hold(COLLECTION, this.catalog.toEmbed(), (done, total) => {
      if (!this.#isWhole && done < total) this.#show({ meaning: { done, total } });
    });
    this.#isWhole = true;
    this.#show({ meaning: 'whole' });
    const whole = async (): Promise<Pack> => {
      const graph = await engine.save(COLLECTION);
      return { ...pack, vectors: graph && { ...graph, model: id } };
    };
    this.#show({ pack: await this.#shelf.keep(id, lacked > 0, whole) });
  }

  loseModel(): void {
    this.#model = undefined;
  }

  readonly askModel: AskModel = async (text, limit, also) => {
    if (!this.#model) return undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const late = new Promise<undefined>((resolve) => {
      timer = setTimeout(() => resolve(undefined), PATIENCE_MS[this.#isWhole ? 'idle' : 'busy']);
    });
    const answer = this.#model.engine.find(COLLECTION, text, limit, also).catch(() => undefined);
    return Promise.race([answer, late]).finally(() => clearTimeout(timer));
  };

  async search(typed: string): Promise<Found> {
    const question = typed.trim().slice(0, MOST_CHARACTERS);
    const examples = this.#examples;
    const sources = { catalog: this.catalog, glossary: this.#glossary, askModel: this.askModel };
    const found = await candidatesFor(question, { ...sources, uses: (name) => examples.uses(name) });
    const rows = ranked(found, ROWS).map(rowOf);
    if (rows.length === 0) return this.scan(question);
    const { concepts, english } = found.rewritten;
    const best = rows.slice(0, ROWS_FOR_EXAMPLES).map(({ name }) => name);
    const translation = /\p{Script=Han}/u.test(question) ? english : undefined;
    return { rows, examples: examples.find(concepts, best), translation };
  }

  scan(typed: string): Found {
    const text = typed.trim().slice(0, MOST_CHARACTERS);
    const entries = text ? holding(this.catalog, text) : [];
    return { rows: entries.slice(0, MOST_SCANNED_ROWS).map(rowOf), total: entries.length, examples: [] };
  }

  describe(name: string): Described | undefined {
    const described = describe(this.catalog, name);
    return described && { ...described, examples: this.#examples.calling(name) };
  }
}
