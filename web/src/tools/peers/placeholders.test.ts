import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bound, marked } from './placeholders.ts';

const BINDINGS = [
  { name: 'n', text: 'TN', value: 'VN' },
  { name: 's', text: 'TS' },
];
const bind = (template) => bound(marked(template, ['n', 's']), BINDINGS);
const from = (...pieces) => fc.array(fc.constantFrom(...pieces), { maxLength: 30 }).map((parts) => parts.join(''));

test.each([
  ['f({n} / 2, -{n})', 'f(VN / 2, -VN)'],
  ['f({n}.0, {n}f, {n}.ToString())', 'f(((double)VN), ((float)VN), VN.ToString())'],
  ['new[] { n }; new[] {m}; new[] {{n}}', 'new[] { n }; new[] {m}; new[] {VN}'],
  ['"{s}".Trim()', 'TS.Trim()'],
  [String.raw`"a \"{s}\" {0} {n}"`, String.raw`("a \"" + TS + "\" {0} " + TN)`],
  [String.raw`@"C:\{s}\""x"""`, String.raw`(@"C:\" + TS + @"\""x""")`],
  ['$"{s}: {other} {{x}} {{n} * 2:0.0} {{{n}}}"', '$"{TS}: {other} {{x}} {VN * 2:0.0} {{{TN}}}"'],
  ['$"{(a ? "{s}" : $"{n}")} {d:h\'m} {s}"', '$"{(a ? TS : $"{TN}")} {d:h\'m} {TS}"'],
  ['$@"a ""{s}""\\" + {n}', '$@"a ""{TS}""\\" + VN'],
  ['// it\'s "{s}\n/* {n} */ \'"\' + {n} + "//{s}"', '// it\'s "{s}\n/* {n} */ \'"\' + VN + ("//" + TS)'],
])('%s becomes %s', (template, script) => expect(bind(template)).toBe(script));

test.each(['f({s})', 'wall{n}', '0.{n}', '{n}{n}', '{n}.5', "'{s}'", '"""{s}"""', '$"{x:F{n}}"'])(
  '%s pastes code, and is refused',
  (template) => expect(() => bind(template)).toThrow('pastedCode'),
);

test('whatever has no placeholder comes back as it was, finished or not', () => {
  const code = from('{', '}', '"', '$"', '@"', '$@"', "'", '\\', '//', '/*', '*/', '\n', ':', '(', ')', 'n ', ' ');
  fc.assert(
    fc.property(code, (text) => bound(text, BINDINGS) === text),
    { seed: 7, numRuns: 2000 },
  );
});

test('a string has the value that pasting would have given it, whatever the argument holds', () => {
  const content = from('{s}', '{n}', '{', '}', '{0}', '\\"', '\\\\', '//', '/*', "'", '$', ' ', '墙');
  const same = fc.property(content, fc.string(), (inside, argument) => {
    // An ordinary string and + mean the same in JavaScript.
    const value = new Function('TS', 'TN', `return ${bind(`"${inside}"`)}`)(argument, '12');
    const pasted = JSON.parse(`"${inside}"`).replace(/\{([sn])\}/g, (_, name) => (name === 's' ? argument : '12'));
    expect(value).toBe(pasted);
  });
  fc.assert(same, { seed: 7, numRuns: 500 });
});
