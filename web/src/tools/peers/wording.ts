// Names and titles for what a peer calls `wall_type_name`.
import type { Localized } from '../../words/localized.ts';
import { wordsIn } from './meaning.ts';

const LONGEST_TITLE = 28;
const CHINESE = /\p{Script=Han}/u;
/** C#'s keywords that could name a parameter, and the variables that every script has. */
const RESERVED =
  `abstract as base bool break byte case catch char checked class const context continue decimal default delegate do
  document double else enum event explicit extern false finally fixed float for foreach goto if implicit in int interface
  internal is lock long namespace new null object operator out override params private protected public readonly ref
  return sbyte sealed short sizeof stackalloc static string struct switch this throw true try typeof uint ulong unchecked
  unsafe ushort using virtual void volatile while`.split(/\s+/);
/** The commonest inputs, since the peers' files are mostly in English only. */
const IN_CHINESE = new Map(
  Object.entries({
    Start: '起点',
    End: '终点',
    Point: '点',
    Points: '点',
    Center: '中心',
    Offset: '偏移',
    Level: '标高',
    Type: '类型',
    'Wall type': '墙类型',
    'Floor type': '楼板类型',
    Height: '高度',
    Width: '宽度',
    Length: '长度',
    Elevation: '高程',
    Angle: '角度',
    Name: '名称',
    Category: '类别',
    Wall: '墙',
    Element: '图元',
    Elements: '图元',
  }),
);

const capital = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** Without the ending that says how it was pasted: the user gives a wall, not its id. */
function plainWords(name: string): string[] {
  const words = wordsIn(name);
  const last = words.at(-1) ?? '';
  if (words.length < 2) return words;
  if (last === 'ids') return [...words.slice(0, -2), `${words.at(-2)}s`];
  const isPasted = /^(?:id|mm|deg)$/.test(last) || (last === 'name' && /^(?:level|type)$/.test(words.at(-2) ?? ''));
  return isPasted ? words.slice(0, -1) : words;
}

/** A variable's name that is not in `taken`, to which it is added. */
export function localName(name: string, taken: Set<string>): string {
  const joined = plainWords(name).map(capital).join('');
  const stem =
    joined
      .replace(/[^A-Za-z\d]/g, '')
      .replace(/^\d+/, '')
      .slice(0, 30) || 'Input';
  const candidate = (turn: number): string =>
    turn === 0 ? stem.charAt(0).toLowerCase() + stem.slice(1) : `given${stem}${turn > 1 ? turn : ''}`;
  for (let turn = 0; ; turn++) {
    const local = candidate(turn);
    if (taken.has(local) || RESERVED.includes(local)) continue;
    taken.add(local);
    return local;
  }
}

/** Their authors write two languages as "墙高 / Wall height". */
export function inLanguages(text: string): Localized {
  const parts = text.split(' / ').map((part) => part.trim());
  const [zh, en] = [parts.find((part) => CHINESE.test(part)), parts.find((part) => !CHINESE.test(part))];
  return parts.length === 2 && zh && en ? { en, zh } : { en: text };
}

/** A tool that is shown only in Chinese answers in English to its name. */
export function toolTitle(shown: string, named: Localized): Localized {
  if (!shown) return named;
  const title = inLanguages(shown);
  return !title.zh && CHINESE.test(shown) && !CHINESE.test(named.en) ? { en: named.en, zh: shown } : title;
}

export function titleOf({ name, description = '' }: { name: string; description?: string }): Localized {
  const en = capital(plainWords(name).join(' ')) || name;
  // The form shows the project's unit, which may not be the author's.
  const said = inLanguages(description.replace(/ ?[(（][^()（）]*[)）]/g, '').trim() || en);
  const chinese = said.zh ?? (CHINESE.test(said.en) ? said.en : undefined);
  const zh = chinese && chinese.length <= LONGEST_TITLE ? chinese : IN_CHINESE.get(en);
  return zh ? { en, zh } : { en };
}
