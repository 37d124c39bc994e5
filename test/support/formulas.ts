// Random formulas, each with the value that it must have. This shares nothing with the compiler or the host.
import fc from 'fast-check';

export interface Worked {
  text: string;
  value: number;
  /** How tightly it binds: brackets are written only where precedence needs them. */
  rank: number;
}

const ATOM = 9;
const bound = ({ text, rank }: Worked, least: number): string => (rank < least ? `(${text})` : text);
const call = (name: string, value: number, ...parts: Worked[]): Worked => ({
  text: `${name}(${parts.map(({ text }) => text).join(', ')})`,
  value,
  rank: ATOM,
});

const OPERATORS: Record<string, [rank: number, work: (a: number, b: number) => number | boolean]> = {
  or: [1, (a, b) => a || b],
  and: [2, (a, b) => a && b],
  '<': [3, (a, b) => a < b],
  '<=': [3, (a, b) => a <= b],
  '>': [3, (a, b) => a > b],
  '>=': [3, (a, b) => a >= b],
  '==': [3, (a, b) => a === b],
  '!=': [3, (a, b) => a !== b],
  '+': [4, (a, b) => a + b],
  '-': [4, (a, b) => a - b],
  '*': [5, (a, b) => a * b],
  '/': [5, (a, b) => a / b],
  '%': [5, (a, b) => ((a % b) + b) % b],
};

function joined(left: fc.Arbitrary<Worked>, signs: string, right: fc.Arbitrary<Worked>): fc.Arbitrary<Worked> {
  return fc.tuple(left, fc.constantFrom(...signs.split(' ')), right).map(([a, sign, b]) => {
    const [rank, work] = OPERATORS[sign] as (typeof OPERATORS)[string];
    return { text: `${bound(a, rank)} ${sign} ${bound(b, rank + 1)}`, value: Number(work(a.value, b.value)), rank };
  });
}

/** Whole numbers, divided only by powers of two, so that no comparison hangs on rounding. */
const atoms = (units: Record<string, number>, numbers = fc.integer({ min: 1, max: 9 })): fc.Arbitrary<Worked> =>
  fc
    .tuple(numbers, fc.constantFrom(...Object.entries(units)))
    .map(([number, [unit, size]]) => ({ text: `${number}${unit}`, value: number * size, rank: ATOM }));

const UNITS = { number: { '': 1 }, length: { mm: 1, ' cm': 10, ' m': 1000 } };

function exact(kind: keyof typeof UNITS, depth: number): fc.Arbitrary<Worked> {
  if (depth === 0) return atoms(UNITS[kind]);
  return fc.constant(0).chain(() => {
    const [same, step] = [exact(kind, depth - 1), atoms(UNITS[kind])];
    return fc.oneof(
      joined(same, '+ -', same),
      joined(exact('number', depth - 1), '*', same),
      joined(same, '/', atoms(UNITS.number, fc.constantFrom(2, 4))),
      joined(same, '%', step),
      same.map((a) => ({ text: `-${bound(a, ATOM)}`, value: -a.value, rank: 8 })),
      same.map((a) => call('abs', Math.abs(a.value), a)),
      fc
        .tuple(fc.constantFrom('min', 'max'), same, same)
        .map(([name, a, b]) => call(name, Math[name](a.value, b.value), a, b)),
      fc
        .tuple(fc.constantFrom('floor', 'ceil'), same, step)
        .map(([name, a, b]) => call(name, Math[name](a.value / b.value) * b.value, a, b)),
      fc
        .tuple(same, step)
        .map(([a, b]) => call('round', Math.sign(a.value) * Math.round(Math.abs(a.value) / b.value) * b.value, a, b)),
      fc
        .tuple(condition(depth - 1), same, same)
        .map(([test, a, b]) => call('if', test.value ? a.value : b.value, test, a, b)),
    );
  });
}

function condition(depth: number): fc.Arbitrary<Worked> {
  const compared = joined(exact('length', 0), '< <= > >= == !=', exact('length', Math.min(depth, 1)));
  if (depth === 0) return compared;
  const inner = condition(depth - 1);
  return fc.oneof(
    joined(inner, 'and or', inner),
    inner.map((a) => ({ text: `not ${bound(a, ATOM)}`, value: Number(!a.value), rank: 8 })),
  );
}

const geometry = fc
  .tuple(exact('length', 1), exact('length', 1), fc.integer({ min: 0, max: 359 }))
  .chain(([x, y, degrees]) => {
    const [at, turn] = [`point(${x.text}, ${y.text})`, (degrees * Math.PI) / 180];
    const [far, towards] = [Math.hypot(x.value, y.value), Math.atan2(y.value, x.value)];
    const cases: [string, number][] = [
      [`rotate(${at}, ${degrees} deg).y`, far * Math.sin(towards + turn)],
      [`(${at} * 2 - polar(1 ft, ${degrees}°)).x`, 2 * x.value - 304.8 * Math.cos(turn)],
      [`distance(${at}, -${at}) * cos(${degrees} deg)`, 2 * far * Math.cos(turn)],
      [`sqrt(${bound(x, ATOM)} * ${bound(x, ATOM)} + 1 m2)`, Math.hypot(x.value, 1000)],
      [`last(running([${x.text}, ${y.text}, 1 in]))`, x.value + y.value + 25.4],
    ];
    return fc.constantFrom(...cases.map(([text, value]) => ({ text, value, rank: 4 })));
  });

/** Each is a length, and its value is in mm. */
export const lengthFormulas = fc.oneof({ weight: 3, arbitrary: exact('length', 3) }, geometry);
