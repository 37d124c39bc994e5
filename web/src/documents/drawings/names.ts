// What the names of layers and blocks say they hold: the AIA's layers, Revit's exports, Tianzheng's and plain words.
import { ownName } from './entities.ts';

export type Opening = 'door' | 'window';

const DOOR = /\b(doors?|dor lib|tür(en)?|tuer|portes?|puertas?)\b|(?<![阀部专闸风])门(?![厅卫廊诊禁斗牌槛])/;
const WINDOW = /\b(windows?|win|wind?w|winlib|glaz|glazing|fenster|fen[eê]tres?|ventanas?)\b|窗(?![帘台])/;
const OPENING = /\b(openings?|opng|fenestration)\b|洞口/;
const NOTATION =
  /\b(iden|tags?|te?xt|anno|dims?|notes?|marks?|labels?|symb|numbers?|schedules?|legend)\b|编号|标注|标记|文字|名称|门窗表|图例/;
const CURTAIN_WALL = /\b(curt|cwmg|mullions?|system panel)\b|幕墙|竖梃/;
const FITTING =
  /\b(case|casework|cabinets?|furn|furniture|eqpm|equipment|appliances?|spcq|fixt|fixtures?|cars?)\b|家具|柜|设备/;
const WALL = /\b(walls?|partitions?|wand|murs?|muros?)\b|墙/;
const NOT_WALL = /\b(patt|hatch|stem|fndn)\b|填充/;
const TITLE_BLOCK = /\b(title ?block|titleblk|ttlb|tblk|title|border|tk|sheet frame)\b|^frame$|图框|图签|标题栏/;

/** "A-DOOR_Frame2" becomes "a door frame 2". */
export function wordsOf(name: string): string {
  return ownName(name)
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .replace(/\d+/g, ' $& ')
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();
}

/** A drawing has few names and asks about each many times. */
function remembered<Answer>(ask: (words: string) => Answer): (name: string) => Answer {
  const answers = new Map<string, Answer>();
  return (name) => {
    if (answers.size > 10_000) answers.clear();
    if (!answers.has(name)) answers.set(name, ask(wordsOf(name)));
    return answers.get(name) as Answer;
  };
}

/** Whether the name is of something that only goes with doors and windows, or has them as parts. */
export const isOtherThing = remembered((words) => [NOTATION, CURTAIN_WALL, FITTING].some((kind) => kind.test(words)));

export const openingNamed = remembered((words): Opening | 'either' | undefined => {
  if ([NOTATION, CURTAIN_WALL, FITTING].some((kind) => kind.test(words))) return undefined;
  const [isDoor, isWindow] = [DOOR.test(words), WINDOW.test(words)];
  if (isDoor !== isWindow) return isDoor ? 'door' : 'window';
  return isDoor || OPENING.test(words) ? 'either' : undefined;
});

export const isWallLayer = remembered((words) => WALL.test(words) && !NOT_WALL.test(words) && !NOTATION.test(words));

export const isRoomLayer = remembered((words) => /\b(rooms?|space|area)\b|房间/.test(words));

export const isTitleBlockName = remembered((words) => TITLE_BLOCK.test(words) && !/\b(view|logo)\b/.test(words));

/** Revit exports one type under many block names, each "family - type-id-view". */
export function revitTypeOf(block: string): string | undefined {
  return /^(.+? - .+?)-(?:\d{4,}|V\d+)-./.exec(block)?.[1];
}

/** Chinese practice marks a door M1021 or FM1021, and a window C1815. */
export function openingTagged(tag: string): Opening | undefined {
  if (/^[A-Z]{0,2}M[甲乙丙A-C]?-?\d/.test(tag)) return 'door';
  return /^[A-LN-Z]{0,2}C-?\d/.test(tag) ? 'window' : undefined;
}
