/** Adds a place to the list that a key has, or begins that list. */
export function addTo<Key>(lists: Map<Key, number[]>, key: Key, at: number): void {
  if (!lists.get(key)?.push(at)) lists.set(key, [at]);
}
