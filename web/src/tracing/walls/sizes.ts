/** Gives each size the weightiest one within the tolerance, in whole mm, so that few types are needed. */
export function commonSizes(sizes: [size: number, weight: number][], tolerance: number): (size: number) => number {
  const weights = new Map<number, number>();
  for (const [size, weight] of sizes) weights.set(Math.round(size), (weights.get(Math.round(size)) ?? 0) + weight);
  const common = new Map<number, number>();
  for (const [size] of [...weights].sort((a, b) => b[1] - a[1] || a[0] - b[0])) {
    if (common.has(size)) continue;
    for (let near = size - tolerance; near <= size + tolerance; near++) if (!common.has(near)) common.set(near, size);
  }
  return (size) => common.get(Math.round(size)) ?? Math.round(size);
}
