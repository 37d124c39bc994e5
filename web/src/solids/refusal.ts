// Why a part cannot be made, in the host's own sentences. A blank with a capital holds another of them.
export const REFUSALS = {
  'Change one of these figures.': '请修改其中一个尺寸。',
  'Ø{diameter} {Kind} at ({x}, {y})': '({x}, {y}) 处 Ø{diameter} 的{Kind}',
  '{length} × {width} {Kind} at ({x}, {y})': '({x}, {y}) 处 {length} × {width} 的{Kind}',
  hole: '孔',
  counterbore: '沉孔',
  countersink: '锥形沉孔',
  pocket: '凹槽',
  slot: '长圆孔',
  notch: '缺口',
  groove: '通槽',
  boss: '凸台',
  'The part would have an edge or a wall of {size} mm, and Revit needs at least 0.8 mm.':
    '零件会有 {size} mm 的边或壁，而 Revit 要求至少 0.8 mm。',
  'A corner is either rounded or chamfered, not both.': '一个角只能倒圆角或倒斜角，不能两者都做。',
  'Corners of {size} need {need} mm of a side that is {side} mm long.':
    '{size} 的角要占用 {need} mm，而这条边只有 {side} mm 长。',
  'A tube has either a bore or a wall thickness, not both.': '圆管只能给内径或壁厚之一。',
  'A wall of {wall} mm leaves no bore in Ø{diameter}.': '壁厚 {wall} mm 时，Ø{diameter} 已没有内孔。',
  'A bore of Ø{bore} does not fit in Ø{diameter}.': '内径 Ø{bore} 不小于外径 Ø{diameter}。',
  "A profile's radii and heights cannot be negative.": '轮廓的半径和高度不能为负。',
  'A profile may meet the axis only along one of its edges.': '轮廓只能沿它的一条边与轴线相接。',
  'The outline crosses itself or encloses nothing.': '轮廓自相交或未围合任何区域。',
  'Give at least three corners, in order.': '请按顺序给出至少三个角点。',
  'A boss cannot be added once the part is cut.': '零件切削之后不能再加凸台。',
  'Add it before the holes and cuts.': '请在钻孔和切槽之前添加。',
  'The part has no one flat top for a boss to stand on.': '零件没有可放置凸台的单一平顶面。',
  'A part can have at most 500 holes and cuts.': '一个零件最多有 500 个孔和切口。',
  'The {Cut} misses the {size} mm part.': '{Cut}不在 {size} mm 的零件上。',
  'The {Cut} cuts right across the {size} mm part.': '{Cut}会把 {size} mm 的零件整个切断。',
  'The {Cut} runs into the Ø{diameter} step.': '{Cut}碰到了 Ø{diameter} 的台阶。',
  'The {Cut} breaks through an edge of the {size} mm part by {by} mm.': '{Cut}超出 {size} mm 零件的边缘 {by} mm。',
  'The {Cut} leaves a wall of {gap} mm, and Revit needs at least 0.8 mm.':
    '{Cut}只留下 {gap} mm 的壁，而 Revit 要求至少 0.8 mm。',
  'The {Cut} is {depth} mm deep, and the part is only {thickness} mm thick there.':
    '{Cut}深 {depth} mm，而零件在该处只有 {thickness} mm 厚。',
  'The {Cut} overlaps the {Other}.': '{Cut}与 {Other}重叠。',
  'Holes {inset} mm from the edges meet or cross on the {size} mm part.':
    '在 {size} mm 的零件上，距边 {inset} mm 的孔会重合或交错。',
  'A slot {width} mm wide must be longer than that overall, and this one is {length} mm.':
    '宽 {width} mm 的长圆孔，总长必须大于宽度，而它只有 {length} mm。',
  'A notch in a corner has no offset.': '角上的缺口不能有偏移。',
  'Only a rectangular plate has these corners and sides.': '只有矩形板件才有这些角和边。',
  "Give positions from the part's centre.": '请给出相对零件中心的位置。',
  'A row of {count} holes at a pitch of {pitch} mm spans {span} mm, and there is room for {room} mm.':
    '一排 {count} 个孔、孔距 {pitch} mm，跨度为 {span} mm，而可用长度只有 {room} mm。',
  'A hole has either a counterbore or a countersink, not both.': '一个孔只能有柱形沉孔或锥形沉孔之一。',
  'A {Kind} of Ø{mouth} is no wider than its Ø{diameter} hole.': '{Kind} Ø{mouth} 不大于它的孔 Ø{diameter}。',
  'A {Kind} {sunk} mm deep is no shallower than its hole, which is {depth} mm deep.':
    '{Kind}深 {sunk} mm，不浅于它的孔（深 {depth} mm）。',
};

type Sentence = keyof typeof REFUSALS;

export interface Said {
  en: string;
  zh: string;
}

type Blanks = Record<string, number | string | Said>;

export function figure(length: number): string {
  return String(Math.floor(length * 100 + 0.501) / 100);
}

export function say(sentence: Sentence, blanks: Blanks = {}): Said {
  const filled = (text: string, language: keyof Said): string =>
    text.replace(/\{(\w+)\}/g, (_, name: string) => {
      const value = blanks[name] ?? '';
      return typeof value === 'number' ? figure(value) : typeof value === 'string' ? value : value[language];
    });
  return { en: filled(sentence, 'en'), zh: filled(REFUSALS[sentence], 'zh') };
}

export function nounOf(kind: string): Said {
  return say(kind as Sentence);
}

export class Impossible extends Error {
  readonly why: Said;
  readonly next: Said;

  constructor(sentence: Sentence, blanks: Blanks = {}, next: Sentence = 'Change one of these figures.') {
    const why = say(sentence, blanks);
    super(why.en);
    this.why = why;
    this.next = say(next);
  }
}
