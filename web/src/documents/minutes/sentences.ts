const NUMBERING =
  /^\s*(?:[•·▪◦*☐-]\s*|\[ \]\s*|[A-Z]{0,2}\d+(?:\.\d+)+\.?\s+|\d+(?:\.\d+)+(?=\p{Script=Han})(?![日前])|[A-Z]{0,2}\d{1,3}(?:[)）、．]|\.(?!\d))\s*|[(（](?:\d{1,2}|[a-z]|[一二三四五六七八九十]+)[)）]\s*|[a-z][.)]\s+|[一二三四五六七八九十]+[、.．]\s*|[①-⑳]\s*)+/u;
const END =
  /(?<=[。！？；])|(?<=(?<!\b(?:Mrs?|Ms|Dr|No|St|Rev|approx|e\.g|i\.e|incl|dwg|ref|(?<![a-z] )[A-Z]))[.!?])\s+(?=[\p{Lu}\d"“])|(?<=;)\s+|\n/u;
/** No sentence of real minutes is longer, and the patterns that read one would slow down. */
const LONGEST = 1500;

export function withoutNumber(text: string): string {
  return text.replace(NUMBERING, '').trim();
}

export function sentencesOf(text: string): string[] {
  return text
    .split(END)
    .map(withoutNumber)
    .filter((sentence) => /\p{L}/u.test(sentence) && sentence.length <= LONGEST);
}

/** Without the marks that parted it from its neighbours, or a bracket whose other half went with them. */
export function trimmed(text: string): string {
  const plain = text
    .replace(/^[\s,，;；:：|.。、–—-]+/, '')
    .replace(/(?<![\s,，;；:：|.。、([（【–—-])[\s,，;；:：|.。、([（【–—-]+$/, '');
  return /[)\]）】]$/.test(plain) && !/[([（【]/.test(plain) ? trimmed(plain.slice(0, -1)) : plain;
}
