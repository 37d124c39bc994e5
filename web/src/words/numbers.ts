const CHINESE_DIGITS = '零一二三四五六七八九';
const CHINESE_POWERS: Record<string, number> = { 十: 10, 百: 100, 千: 1000 };
const ENGLISH =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );

const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');

export const CHINESE_NUMBER =
  '[俩仨]|[零〇一二两三四五六七八九十][零〇一二两三四五六七八九十百千万]*(?:点[零〇一二三四五六七八九]+)?';
const SMALL = `(?:(?:${TENS.join('|')})(?:[- ](?:${ENGLISH.slice(1, 10).join('|')})\\b)?|${ENGLISH.join('|')})\\b`;
const LARGE = `(?:a|${SMALL}) (?:hundred|thousand)\\b`;
export const ENGLISH_NUMBER = `(?:${LARGE}(?: ${LARGE})?(?: (?:and )?${SMALL})?|${SMALL})`;
export const DIGITS = String.raw`[1-9]\d{0,2}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+(?:[.,]\d+)?|\.\d+`;

function chineseDigit(character: string): number {
  return CHINESE_DIGITS.indexOf(
    character
      .replace(/[两俩]/, '二')
      .replace('仨', '三')
      .replace('〇', '零'),
  );
}

function chineseWhole(text: string): number {
  if (!/[十百千万]/.test(text)) return Number([...text].map(chineseDigit).join(''));
  let total = 0;
  let digit = 0;
  // A last digit counts one place below the power before it: 两千四 is 2400, but 两千零四 is 2004.
  let lastPlace = 1;
  for (const character of text) {
    const power = CHINESE_POWERS[character];
    if (character === '万') [total, digit, lastPlace] = [(total + digit) * 10_000, 0, 1000];
    else if (power) [total, digit, lastPlace] = [total + (digit || 1) * power, 0, power / 10];
    else {
      digit = chineseDigit(character);
      if (digit === 0) lastPlace = 1;
    }
  }
  return total + digit * lastPlace;
}

function englishWhole(text: string): number {
  let [total, group] = [0, 0];
  for (const word of text.split(/[- ]/)) {
    if (word === 'thousand') [total, group] = [(group || 1) * 1000, 0];
    else if (word === 'hundred') group = (group || 1) * 100;
    else group += TENS.includes(word) ? (TENS.indexOf(word) + 2) * 10 : Math.max(ENGLISH.indexOf(word), 0);
  }
  return total + group;
}

export function hasThousands(text: string): boolean {
  return /^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(text);
}

/** Reads what `DIGITS`, `CHINESE_NUMBER` or `ENGLISH_NUMBER` matched. */
export function numberOf(text: string): number {
  if (/\d/.test(text)) return Number(text.replaceAll(',', hasThousands(text) ? '' : '.'));
  if (/[a-z]/.test(text)) return englishWhole(text);
  const [whole = '', decimals = ''] = text.split('点');
  return Number(`${chineseWhole(whole)}.${[...decimals].map(chineseDigit).join('')}`);
}

/** Removes the noise of binary fractions, as in 2.7 m times 1000. */
export function tidy(value: number): number {
  return Math.round(value * 1e6) / 1e6 + 0;
}
