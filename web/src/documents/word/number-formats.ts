const ROMAN = Object.entries({
  m: 1000,
  cm: 900,
  d: 500,
  cd: 400,
  c: 100,
  xc: 90,
  l: 50,
  xl: 40,
  x: 10,
  ix: 9,
  v: 5,
  iv: 4,
  i: 1,
});
/** Above this, every format is given in digits. */
const LARGEST = 3999;

function roman(number: number): string {
  let [left, text] = [number, ''];
  for (const [letters, value] of ROMAN) for (; left >= value; left -= value) text += letters;
  return text;
}

/** After z, Word goes on aa, bb, cc. */
const letter = (number: number) => String.fromCharCode(97 + ((number - 1) % 26)).repeat(Math.ceil(number / 26));

function chinese(number: number, digits = '零一二三四五六七八九', units = ['', '十', '百', '千']): string {
  const places = [...String(number)].map((digit, at, all) =>
    digit === '0' ? '零' : `${digits[Number(digit)]}${units[all.length - 1 - at]}`,
  );
  return places.join('').replace(/零+/g, '零').replace(/零$/, '').replace(/^一十/, '十');
}

function ordinal(number: number): string {
  const isTeen = Math.floor(number / 10) % 10 === 1;
  return `${number}${(!isTeen && ['th', 'st', 'nd', 'rd'][number % 10]) || 'th'}`;
}

const from = (signs: string) => (number: number) => signs[number - 1] ?? String(number);
const circled = from('①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳');

const FORMATS = new Map<string, (number: number) => string>(
  Object.entries({
    lowerLetter: letter,
    upperLetter: (number: number) => letter(number).toUpperCase(),
    lowerRoman: roman,
    upperRoman: (number: number) => roman(number).toUpperCase(),
    decimalZero: (number: number) => String(number).padStart(2, '0'),
    ordinal,
    chineseCounting: chinese,
    chineseCountingThousand: chinese,
    japaneseCounting: chinese,
    taiwaneseCounting: chinese,
    taiwaneseCountingThousand: chinese,
    chineseLegalSimplified: (number: number) => chinese(number, '零壹贰叁肆伍陆柒捌玖', ['', '拾', '佰', '仟']),
    ideographTraditional: from('甲乙丙丁戊己庚辛壬癸'),
    decimalEnclosedCircle: circled,
    decimalEnclosedCircleChinese: circled,
    decimalEnclosedParen: (number: number) => `(${number})`,
  }),
);

export function formatNumber(number: number, format: string): string {
  if (format === 'none') return '';
  return (number > 0 && number <= LARGEST && FORMATS.get(format)?.(number)) || String(number);
}
