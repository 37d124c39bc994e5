import { env, InferenceSession, Tensor } from 'onnxruntime-web';
import type { ModelFiles, ModelSettings } from './model-card.ts';
import { createTokenizer } from './tokenizer.ts';

/** Below this, a vector says only "words I do not know", and is near every other text in the same script. */
const MIN_KNOWN = 0.7;

/** Gives a vector of length 1, so that a dot product is a cosine, or undefined for text that the model cannot read. */
export type Embed = (text: string, role: 'query' | 'text') => Promise<Float32Array | undefined>;

/** `runtime` is onnxruntime's WASM file. Everything comes as bytes, so nothing here makes a request. */
export async function createEmbedder(settings: ModelSettings, files: ModelFiles, runtime: Uint8Array): Promise<Embed> {
  // Importing the tokenizer has pointed this at a CDN.
  env.wasm.wasmPaths = undefined;
  env.wasm.wasmBinary = runtime;
  // Threads need cross-origin isolation, which Revit's pane cannot have.
  env.wasm.numThreads = 1;
  const tokenize = createTokenizer(files.tokenizer, settings);
  const session = await InferenceSession.create(files.weights, { executionProviders: ['wasm'] });

  // One text a run: a query then waits behind one text at most, and no vector depends on its batch.
  const run: Embed = async (text, role) => {
    const { ids, known } = tokenize(((role === 'query' ? settings.queryPrefix : settings.textPrefix) ?? '') + text);
    if (known < MIN_KNOWN) return undefined;
    const outputs = await session.run(inputsFor(session, ids));
    const output = outputs.last_hidden_state ?? Object.values(outputs)[0];
    if (!(output?.data instanceof Float32Array) || output.dims.at(-1) !== settings.dimensions) {
      throw new Error(`The model does not give the ${settings.dimensions} dimensions that its manifest entry states.`);
    }
    return pool(output.data, settings);
  };

  // A session takes one run at a time. The first is slow, so it is spent here and not on a user's request.
  let last: Promise<unknown> = run('wall', 'query');
  await last;
  return (text, role) => {
    const result = last.then(() => run(text, role));
    last = result.catch(() => undefined);
    return result;
  };
}

function inputsFor(session: InferenceSession, ids: number[]): InferenceSession.FeedsType {
  const values: Record<string, number[]> = { input_ids: ids, attention_mask: ids.map(() => 1) };
  return Object.fromEntries(
    session.inputNames.map((name) => {
      const data = BigInt64Array.from(values[name] ?? ids.map(() => 0), BigInt);
      return [name, new Tensor('int64', data, [1, ids.length])];
    }),
  );
}

/** The mean of the tokens' vectors points the same way as their sum. */
function pool(tokens: Float32Array, { dimensions, pooling }: ModelSettings): Float32Array {
  const sum = new Float32Array(dimensions);
  (pooling === 'cls' ? tokens.subarray(0, dimensions) : tokens).forEach((value, at) => {
    sum[at % dimensions] = (sum[at % dimensions] ?? 0) + value;
  });
  const length = Math.hypot(...sum);
  if (!(length > 0 && Number.isFinite(length))) throw new Error('The model gives invalid numbers.');
  return sum.map((value) => value / length);
}
