// Indexing the API's words is half of the time to start, so the index is kept beside the pack.
import { seal, unseal } from '../../../index-build/sealed.ts';
import type { Postings } from '../search/bm25.ts';
import type { PackStore } from '../store/pack-store.ts';

type Stored = Omit<Postings, 'numbers'> & { key: string };

/** `key` changes with the records, and with the code and the glossary that made the index. */
export async function readKeywords(store: PackStore, key: string): Promise<Postings | undefined> {
  const bytes = await store.read();
  const [stored, numbers] = (bytes && (await unseal<Stored>(bytes).catch(() => undefined))) ?? [];
  return stored?.key === key && numbers ? { ...stored, numbers } : undefined;
}

export async function keepKeywords(store: PackStore, key: string, { numbers, ...rest }: Postings): Promise<void> {
  await store.write(await seal({ ...rest, key }, numbers));
}
