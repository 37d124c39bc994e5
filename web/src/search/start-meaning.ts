import { createEndpoint, proxy, type Remote, transfer, wrap } from 'comlink';
import runtimeUrl from 'onnxruntime-web/ort-wasm-simd-threaded.wasm?url';
import type { LoadedModel, ModelEvents } from './hybrid-search.ts';
import type { MeaningDoor } from './meaning.worker.ts';
import type { MeaningEngine } from './meaning-engine.ts';
import { CARD_FILE, ModelCard, WEIGHTS_FILE } from './model-card.ts';
import { endOf } from './worker-life.ts';

/** Loads the model served at `models/` into a worker. Gives undefined where none is served. */
export async function startMeaning({ onFailure, signal }: ModelEvents): Promise<LoadedModel | undefined> {
  const card = await fetchCard();
  if (!card) return undefined;

  const worker = new Worker(new URL('./meaning.worker.ts', import.meta.url), { type: 'module', name: 'meaning' });
  signal.addEventListener('abort', () => worker.terminate());
  const door = wrap<MeaningDoor>(worker);
  void endOf(worker, door).then(onFailure);

  // The page does the fetching: WebView2 may not serve a worker's requests from the add-in's folder.
  const [weights, tokenizer, runtime] = await Promise.all([
    fetchBytes(`models/${WEIGHTS_FILE}`),
    fetchBytes(`models/${card.settings.tokenizer}`),
    fetchBytes(runtimeUrl),
  ]);

  const files = transfer({ weights, tokenizer }, [weights.buffer, tokenizer.buffer]);
  const engine = (await door.load(
    card,
    files,
    transfer(runtime, [runtime.buffer]),
  )) as unknown as Remote<MeaningEngine>;
  return {
    model: card.name,
    source: card.source,
    engine: {
      hold: (collection, records, onProgress) => engine.hold(collection, records, onProgress && proxy(onProgress)),
      find: (...query) => engine.find(...query),
    },
    lend: async () => ({ id: card.id, port: await engine[createEndpoint]() }),
  };
}

async function fetchCard(): Promise<ModelCard | undefined> {
  // A mapped folder has no 404: there, a missing file fails the request.
  const response = await fetch(`models/${CARD_FILE}`, { cache: 'no-cache' }).catch(() => undefined);
  if (!response?.ok) return undefined;
  const card = ModelCard.safeParse(await response.json().catch(() => undefined));
  if (!card.success) throw new Error(`models/${CARD_FILE} is damaged, or from a newer Lintel.`);
  return card.data;
}

async function fetchBytes(url: string): Promise<Uint8Array<ArrayBuffer>> {
  // Another model is served under the same names, so a cached copy must be checked.
  const response = await fetch(url, { cache: 'no-cache' });
  if (!response.ok) throw new Error(`${url} could not be read (${response.status}).`);
  return new Uint8Array(await response.arrayBuffer());
}
