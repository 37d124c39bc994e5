// Where in the building or on the site an action is, in the minutes' own words.
const FLOOR = String.raw`(?:(?:lower |upper )?ground|first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|top|\d+(?:st|nd|rd|th))[ -](?:floor|storey)`;
const TAG = String.raw`(?:[a-z]{0,2}[-.]?\d+(?:[-.]\d+)*[a-z]?|[b-z]|a(?! (?!and|to|by|on|in|at|before|is)\w+ of\b))`;
const GRID = String.raw`[a-z]{0,2}\d{0,2}(?<! )`;
const SIDE = '(?:north|south|east|west)(?:[- ]?(?:east|west))?(?:ern)?|main|side|front|rear|central|lower|upper';
const KIND =
  'plant|boiler|pump|switch|server|comms|meeting|store|tank|motor|mechanical|electrical|changing|staff|dining|living|waiting|conference|machine|utility|break|lift|elevator|stair|entrance|sports|service|loading|bin|cycle|site|assembly|operating|accessible';
const SPACE =
  'lobby|lobbies|corridors?|kitchens?|atrium|reception|foyer|car ?park|parking garage|courtyard|garden|playground|stairwell|staircase|canteen|cafeteria|gym|gymnasium|library|auditorium|toilets?|wcs?|bathrooms?|restrooms?|bedrooms?|classrooms?|plantroom|switchroom|substation|basement|mezzanine|podium|penthouse|roof(?:top)?|loft|attic|terrace|balcony|balconies|hallway|laboratory';
const PART =
  'rooms?|hall|core|stairs?|wing|elevation|fa[cç]ade|entrance|gate|boundary|riser|shaft|pit|bay|yard|dock|store|compound|block|corner|wall|porch';
const ENGLISH = [
  String.raw`(?:levels?|floors?|lvl|basement(?: level)?|blocks?|buildings?|towers?|zones?|areas?|cores?|stair(?:s|well|case| core)?|rooms?|rm|flats?|apartments?|units?|plots?|wards?|risers?|bays?|wing|suite|classrooms?|bedrooms?|corridor|office|lab|theatre|gate|lift) ${TAG}(?:(?:, | and | to | ?[-–&] ?)\d{1,3}(?![\w/]| (?:days|weeks|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)))*`,
  `grid(?: ?lines?|s)? ${GRID}(?:(?:[-–/]| to )${GRID})*`,
  FLOOR,
  String.raw`[lb]\d\d?(?!层)`,
  `(?:(?:${SIDE}) )?(?:(?:${KIND}) )?(?:${SPACE})(?: level)?`,
  `(?:(?:${SIDE}) (?:(?:${KIND}) )?|(?:${KIND}) )(?:${PART})(?: ${TAG})?`,
];

const COUNT = String.raw`(?:\d+|[一二三四五六七八九十]+)`;
const CHINESE = [
  `(?:${COUNT}|[A-Z]\\d*) ?(?:[#＃]|号)?(?:楼梯间?|楼|栋|幢|座|塔楼|厂房|单元|车间|地块|大门)(?!板)`,
  `(?:地下|地上|负|[BL])?${COUNT}(?:[-~～至到、]${COUNT})?(?:层|F)|首层|顶层|标准层|夹层|设备层|避难层|转换层`,
  `(?:[A-Z]\\d*|${COUNT}|[东南西北])(?:区|段)`,
  String.raw`[A-Z\d①-⑳]+(?:轴?[-~～/至交][A-Z\d①-⑳]+)* ?轴线?`,
  String.raw`[A-Z]?\d{3,4} ?(?:室|房间?|教室|会议室)`,
  '[东南西北]{1,2}(?:侧|立面|角|门|塔|楼)',
  '(?:地下)?车库|地下室|[前后庭内]院|堆场|屋面|屋顶|裙[房楼]|塔楼|基坑|中庭|门厅|大[堂厅]|走[廊道]|连廊|楼梯间|电梯(?:厅|井[口道]?)|前室|卫生间|厨房|阳台|[管风]井|[强弱]电[井间]|核心筒|主?[出入]+口|食堂|餐厅|宴会厅|客房|雨[棚篷]|报告厅|生活区|办公区|加工[区棚]|样板[间房]|设备间',
  '(?:消防|生活|制冷|冷冻|空调|电梯|水|[排送新]风|排烟|发电|弱电|换热)*[机泵]房|(?:变?配电|锅炉|消防控制|消控|会议|手术|实验|办公)[室房间]|(?:门诊|住院|教学|综合|办公|宿舍|实验|医技|主)楼',
];

const PLACE = new RegExp(`\\b(?:${ENGLISH.join('|')})\\b(?!['’])|${CHINESE.join('|')}`, 'gi');
const BETWEEN = /^(?:,? ?(?:(?:on|in|at|of|to|near|and) (?:the )?)?|[的与和及至、]| ?\()$/i;

/** The first place that is named, with those that narrow it, as in "the kitchen on Level 2". */
export function placeIn(text: string): string {
  const runs: { start: number; end: number }[] = [];
  for (const { index, 0: words } of text.matchAll(PLACE)) {
    const last = runs.at(-1);
    if (last && BETWEEN.test(text.slice(last.end, index))) last.end = index + words.length;
    else runs.push({ start: index, end: index + words.length });
  }
  const places = runs.map(({ start, end }) => text.slice(start, end).replace(/\([^)]*$/, '$&)'));
  return places.find((place) => /[\d一二三四五六七八九十]|\b[A-Z]\b|floor/.test(place)) ?? places[0] ?? '';
}
