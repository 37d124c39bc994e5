const BODIES = 'BS EN ISO|BS EN|BS ISO|EN ISO|DIN EN|AS/NZS|BS|EN|ISO|IEC|DIN|NFPA|ASHRAE|ASCE|ACI|AISC|PAS|AS|NZS';
const CHINESE =
  /(?<![A-Z])(GB|GBJ|JGJ|CJJ|JTG|CECS|DBJ?\d\d(?=[ /_∕-]))(?:[ /_∕-]?([TZ]))?[ /_-]{0,2}(\d{1,5}(?:\.\d{1,2})?)(?: ?[-—–_－ ] ?((?:19|20)\d\d|\d\d(?![\d.])))?(?!\d)/i;
const WESTERN = new RegExp(
  String.raw`(?<![A-Za-z])(${BODIES.replaceAll(' ', '[ _-]')})[ _-]?(\d{1,5}(?:\.\d{1,2})?(?:-\d{1,2}(?!\d)){0,2})(?:[:_ -] ?((?:19|20)\d\d))?(?!\d)`,
  'i',
);
const APPROVED = /(?:approved[ _-]document[ _-]|(?<![a-z])ad[ _-])([a-t7])(?![a-z\d])/i;
const VOLUME = /(?<![a-z])vol(?:ume|\.)?[ _-]?(\d)(?!\d)/i;
/** A paper that is written to a code is not that code. */
const REFERS =
  /\b(?:to|with|per|under|of|on|against|see|replaces|supersedes)(?: the)?[ _-]$|(?:依据|根据|按照?|符合|代替|替代|关于).{0,30}$/i;

export interface CodeNumber {
  code: string;
  year?: string;
}

function match(line: string): [RegExpExecArray, CodeNumber] | undefined {
  const chinese = CHINESE.exec(line);
  if (chinese) {
    const [, body, advisory, number, year] = chinese;
    const code = `${body}${advisory ? `/${advisory}` : ''} ${number}${year ? `-${year}` : ''}`.toUpperCase();
    return [chinese, { code, year: year?.padStart(4, '19') }];
  }
  const approved = APPROVED.exec(line);
  if (approved) return [approved, { code: `Approved Document ${approved[1]?.toUpperCase()}` }];
  const western = WESTERN.exec(line);
  if (!western || /^(?:as|en|pas)$/.test(western[1]?.replace(/^[A-Z](?=[a-z])/, (sign) => sign.toLowerCase()) ?? ''))
    return undefined;
  const [, body = '', number, year] = western;
  return [western, { code: `${body.toUpperCase().replace(/[_-]/g, ' ')} ${number}${year ? `:${year}` : ''}`, year }];
}

/** The first code that one of these lines gives as its own, with the year and volume that any of them gives it. */
export function findCodeNumber(lines: string[]): CodeNumber | undefined {
  const found = lines.flatMap((line) => {
    const [place, number] = match(line) ?? [];
    return place && number && !REFERS.test(line.slice(0, place.index)) ? [number] : [];
  });
  const [first] = found;
  if (!first) return undefined;
  if (!first.code.startsWith('Approved'))
    return found.find(({ code, year }) => year && code.startsWith(first.code)) ?? first;
  const volume = lines.map((line) => VOLUME.exec(line)?.[1]).find(Boolean);
  return volume ? { code: `${first.code} Volume ${volume}` } : first;
}
