/** The name, or else the name with the first number that makes it another than those taken. */
export function freeAmong(taken: string[], name: string): string {
  for (let count = 1; ; count++) {
    const free = count === 1 ? name : `${name}${count}`;
    if (!taken.includes(free)) return free;
  }
}
