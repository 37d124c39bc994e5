// Recall, the race against Orama, and ten times the records.
import { create, insertMultiple, search as searchOrama } from '@orama/orama';
import { Catalog } from '../../../web/src/api/catalog.ts';
import { rowOf } from '../../../web/src/api/describe.ts';
import { candidatesFor } from '../../../web/src/api/finder.ts';
import { ranked } from '../../../web/src/api/ranking.ts';
import { rewrite } from '../../../web/src/api/rewrite.ts';
import { partsOf } from '../../../web/src/words/search-terms.ts';
import { median, ms, percentile, timed } from '../timing.ts';
import { type Question, type Rig, scoreOf } from './rig.ts';

const TIMES = 10;
/** A copy's cosine with its original is about 0.9, as between the texts of related members. */
const NOISE = 0.085;

const englishOf = ({ product }: Rig, say: string) => rewrite(say, product.glossary, product.catalog.keywords).english;
const searchOf = (sources) => async (say) =>
  ranked(await candidatesFor(say, sources), 10).map((entry) => rowOf(entry).name);

/** The median and 95th percentile of each, which take turns at every question after a round to warm up. */
async function race(questions: Question[], ...searches): Promise<[number, number][]> {
  const times = searches.map(() => []);
  for (const round of [0, 1])
    for (const { say } of questions)
      for (const [at, search] of searches.entries()) {
        const time = await timed(() => search(say));
        if (round > 0) times[at].push(time);
      }
  return times.map((some) => [median(some), percentile(some, 0.95)]);
}

async function recallOf(rig: Rig, { index }, ids: string[], questions: Question[]): Promise<string> {
  let [found, all] = [0, 0];
  for (const { say } of questions) {
    const vector = await rig.embed(englishOf(rig, say));
    if (!vector) continue;
    // By cosine and not by id, since two records may share a text.
    const tenth = Float64Array.from(ids, (id) => index.similarity(vector, id) ?? -1)
      .sort()
      .at(-10);
    found += index.nearest(vector, 10).filter((id) => index.similarity(vector, id) >= tenth).length;
    all += 10;
  }
  return (found / all).toFixed(3);
}

export async function againstOrama(rig: Rig, questions: Question[]): Promise<string[]> {
  const { product, vectors, dimensions } = rig;
  const embedded = new Map(product.catalog.toEmbed().map(({ id, texts }) => [id, texts]));
  const schema = { name: 'string', words: 'string', text: 'string', jobs: 'string', vector: `vector[${dimensions}]` };
  const orama = create({ schema });
  // An Orama document has one vector, so a record's further vectors are documents with no text.
  const documents = product.catalog.entries.flatMap(({ record, label, jobs }) => {
    const [first, ...others] = (embedded.get(record.name) ?? []).flatMap((text) =>
      vectors.has(text) ? { vector: [...vectors.get(text)] } : [],
    );
    const text = record.overloads.map(({ summary = '' }) => summary).join(' ');
    const own = { name: label, words: partsOf(label).join(' '), text, jobs: jobs.join('. '), ...first };
    return [own, ...others].map((document) => ({ ...document, record: record.name }));
  });
  await insertMultiple(orama, documents);
  // It gets our translation of each question, already made.
  const english = new Map(questions.map(({ say }) => [say, englishOf(rig, say)]));
  async function theirs(say) {
    const value = await rig.embed(english.get(say));
    const hybrid = value && { mode: 'hybrid', vector: { value, property: 'vector' }, similarity: 0.4 };
    const { hits } = await searchOrama(orama, { term: english.get(say), limit: 30, ...hybrid });
    return [...new Set(hits.map(({ document }) => document.record))].slice(0, 10);
  }
  const ours = searchOf(product);
  const [[our, our95], [their, their95]] = await race(questions, ours, theirs);
  return [
    `HNSW recall@10 against an exact scan: ${await recallOf(rig, product, [...embedded.keys()], questions)}`,
    `Lintel  median ${ms(our)}, 95th percentile ${ms(our95)}; ${await scoreOf(questions, ours)}`,
    `Orama   median ${ms(their)}, 95th percentile ${ms(their95)}; ${await scoreOf(questions, theirs)}`,
    `ratio   ${(their / our).toFixed(1)} times`,
  ];
}

/** Each record ten times over, in other namespaces, with the vectors of its copies moved a little. */
export async function tenfold(rig: Rig, questions: Question[]): Promise<string[]> {
  const { pack, product, vectors, sourcesOf } = rig;
  let seed = 1;
  function moved(text: string): Float32Array | undefined {
    const noisy = vectors.get(text.replace(/ #\d$/, ''))?.map((value) => {
      seed = (seed * 16807) % 2147483647;
      return value + NOISE * (seed / 2147483647 - 0.5);
    });
    const length = Math.hypot(...(noisy ?? []));
    return noisy?.map((value) => value / length);
  }
  const json = JSON.stringify(pack.records);

  async function sized(times: number) {
    const before = await globalThis.heapBytes();
    const copies = Array.from({ length: times }, (_, copy) => JSON.parse(json.replaceAll('Autodesk.', `Copy${copy}.`)));
    const catalog = new Catalog(copies.flat());
    const records = catalog.toEmbed().map(({ id, texts }) => ({ id, texts: texts.map((text) => `${text} #${id[4]}`) }));
    const sources = await sourcesOf(catalog, records, moved);
    const heap = (await globalThis.heapBytes()) - before;
    // The graph is in WASM's memory, which the heap leaves out. A point there is as large as in the pack.
    const graph = (sources.index.total * pack.vectors.bytes.length) / vectors.size;
    return { sources, megabytes: (heap + graph) / 1e6, ids: records.map(({ id }) => id) };
  }

  const [small, large] = [await sized(1), await sized(TIMES)];
  const [[once], [many]] = await race(questions, searchOf(small.sources), searchOf(large.sources));
  return [
    `${product.catalog.entries.length} → ${large.sources.catalog.entries.length} records`,
    `query   median ${ms(once)} → ${ms(many)}, ${(many / once).toFixed(1)} times`,
    `memory  ${small.megabytes.toFixed(0)} → ${large.megabytes.toFixed(0)} MB, ${(large.megabytes / small.megabytes).toFixed(1)} times`,
    `recall@10 ${await recallOf(rig, large.sources, large.ids, questions)}`,
  ];
}
