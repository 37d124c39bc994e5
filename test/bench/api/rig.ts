// The product's own parts on one thread, over a whole pack, with the questions embedded beforehand.
import runtimeUrl from 'onnxruntime-web/ort-wasm-simd-threaded.wasm?url';
import { readPack } from '../../../index-build/pack.ts';
import { Catalog } from '../../../web/src/api/catalog.ts';
import { Examples } from '../../../web/src/api/examples.ts';
import { readGlossary } from '../../../web/src/api/glossary.ts';
import { createEmbedder } from '../../../web/src/search/embedder.ts';
import { loadHnswlib, readGraph } from '../../../web/src/search/graph-file.ts';
import { MeaningEngine } from '../../../web/src/search/meaning-engine.ts';
import { VectorIndex } from '../../../web/src/search/vector-index.ts';
import { API_GLOSSARY } from '../../../web/src/words/api-glossary/index.ts';

export interface Question {
  say: string;
  lang: string;
  expect: { any: string[] };
}

const bytesAt = async (url: string) => new Uint8Array(await (await fetch(url)).arrayBuffer());
const asProperty = (name: string) => name.replace(/\.[gs]et_/, '.');

export const isAnswer = ({ expect }: Question, name: string) => expect.any.map(asProperty).includes(asProperty(name));

export async function scoreOf(questions: Question[], search: (say: string) => Promise<string[]>): Promise<string> {
  const ranks = [];
  for (const one of questions)
    ranks.push({ lang: one.lang, rank: (await search(one.say)).findIndex((name) => isAnswer(one, name)) + 1 });
  const within = (some, most) =>
    `${((100 * some.filter(({ rank }) => rank > 0 && rank <= most).length) / some.length).toFixed(1)}%`;
  const chinese = ranks.filter(({ lang }) => lang === 'zh');
  return `hit@1 ${within(ranks, 1)}, hit@5 ${within(ranks, 5)}, Chinese ${within(chinese, 5)}`;
}

export async function openRig(examples) {
  const { settings } = await (await fetch('models/model.json')).json();
  const [pack, hnswlib, weights, tokenizer, runtime] = await Promise.all([
    bytesAt('api.pack').then(readPack),
    loadHnswlib(),
    ...['models/model.onnx', `models/${settings.tokenizer}`, runtimeUrl].map(bytesAt),
  ]);
  const { dimensions } = settings;
  const embedAnew = await createEmbedder(settings, { weights, tokenizer }, runtime);
  const embedded = new Map();
  const embed = (text) => embedded.get(text) ?? embedded.set(text, embedAnew(text, 'query')).get(text);
  const graph = new hnswlib.HierarchicalNSW('ip', dimensions, '');
  const byLabel = readGraph(hnswlib, graph, pack.vectors.bytes, dimensions);
  graph.delete();
  const vectors = new Map([...byLabel].map(([label, vector]) => [pack.vectors.texts[label], vector]));
  const used = new Examples(examples);

  /** With `vectorOf`, the graph is built anew and not taken from the pack. */
  async function sourcesOf(catalog: Catalog, records = catalog.toEmbed(), vectorOf?) {
    const index = new VectorIndex(hnswlib, dimensions, vectorOf ? undefined : pack.vectors);
    const store = {
      read: async (texts) => new Map(texts.map((text) => [text, vectorOf?.(text)])),
      write: async () => {},
    };
    const engine = new MeaningEngine({ embed, store, newIndex: () => index });
    await engine.hold('api', records);
    return {
      catalog,
      index,
      glossary: readGlossary(API_GLOSSARY),
      askModel: (text, limit, also) => engine.find('api', text, limit, also),
      uses: (name) => used.uses(name),
    };
  }

  const product = await sourcesOf(new Catalog(pack.records));
  return { pack, dimensions, vectors, embed, sourcesOf, product };
}

export type Rig = Awaited<ReturnType<typeof openRig>>;
