// Glyphs and words that a PDF's text gives wrongly, put right only where the font or the document settles it.

const pairs = (from: string, to: string): Map<string, string> =>
  new Map([...from].map((glyph, at) => [glyph, [...to][at] ?? glyph]));

/** These fonts have signs where others have digits and letters, and often tell no Unicode for them. */
const SIGN_FONTS: [RegExp, Map<string, string>][] = [
  [/MathematicalPi-?(LTStd-?)?(One|1)|GreekwithMathPi/i, pairs('1234568#$', '+−×÷=±°≤≥')],
  [/dingbats|wingdings/i, pairs('lnu§Ø¨', '••••••')],
];
/** Word puts the Symbol font's signs at U+F000 and up. */
const SYMBOL = pairs('´£³°±·¸-+=<>mfFD', '×≤≥°±•÷−+=<>μφΦΔ');
/** Radicals that a font shares with a whole character, which Unicode normalises to an old form or not at all. */
const RADICALS = pairs(
  '⼾⾭⺠⻄⻅⻆⻉⻋⻓⻔⻘⻙⻚⻛⻜⻝⻢⻣⻤⻥⻦⻧⻨⻩⻬⻮⻰⻳⺟⻁',
  '户青民西见角贝车长门青韦页风飞食马骨鬼鱼鸟卤麦黄齐齿龙龟母虎',
);

export function mendGlyph(glyph: string, font: string): string {
  const code = glyph.charCodeAt(0);
  const isPrivate = code >= 0xe000 && code <= 0xf8ff;
  const plain = isPrivate ? String.fromCharCode(code & 0xff) : glyph;
  const signs =
    SIGN_FONTS.find(([name]) => name.test(font))?.[1] ?? (isPrivate && /symbol/i.test(font) ? SYMBOL : undefined);
  const sign = signs?.get(plain);
  if (sign) return sign;
  if (code < 0x7f && code >= 0x20) return glyph;
  if (glyph === '⸺') return '——';
  if (!RADICALS.has(glyph) && /[\u2f00-\u2fd5\uf900-\ufaff０-９Ａ-Ｚａ-ｚ]/.test(glyph)) return glyph.normalize('NFKC');
  // A sign that cannot be read must still keep the figures on either side of it apart.
  if (isPrivate || /[^\P{Cc}\s]/u.test(glyph)) return '\ufffd';
  return (
    RADICALS.get(glyph) ??
    glyph
      .replace(/[\u200b-\u200d\ufeff]/g, '')
      .replace(/[‐‑]/, '-')
      .replace('˚', '°')
  );
}

export const CHINESE = /[\p{Script=Han}\u3000-\u303f\uff00-\uffef]/u;

/** Joins a paragraph's lines. A hyphen at a line's end goes only if the document has the word without it. */
export function joinLines(lines: string[], words: Set<string>): string {
  let text = '';
  for (const [at, line] of lines.entries()) {
    const next = lines[at + 1];
    const [, stem] = /(\p{L}{1,40})-$/u.exec(line.slice(-41)) ?? [];
    const [rest] = /^\p{Ll}+/u.exec(next ?? '') ?? [];
    if (next === undefined) text += line;
    else if (stem && rest && words.has(`${stem}${rest}`.toLowerCase())) text += line.slice(0, -1);
    else if (stem && /^(and|or)$/.test(rest ?? '')) text += `${line} `;
    else if (/\S[-–/\u00ad]$/.test(line) || CHINESE.test(line.slice(-1)) || CHINESE.test(next.charAt(0))) text += line;
    else text += `${line} `;
  }
  return text.replaceAll('\u00ad', '');
}
