// Ask loads this for every sentence, so it knows only words, and nothing of any drawing's contents.

const SAYS_DRAWING =
  /\bd(xf|wg)s?\b|\bcad\b|\b(the|this|that|imported|consultant'?s|two|both) (\w+ ){0,3}drawing\b(?! (list|index|register|set|sheets?|area))|\b(imported|two|both|these) drawings\b|图层|图块|(?<![视面详意])图纸?(里|中|上|内)|图纸(的|有)|[这那该两][张份个版]?图(?!元)|底图/;
const SAYS_LAYERS =
  /\bentities\b|\b(on|per|by|each) layer\b|\bon (the )?\S+ layers?\W*$|\b(what|which|list|many)( the| all)? (layers|blocks)( are( there| used)?)?\W*$/;
const SAYS_ELSE =
  /\b(model(?! space)|views?|viewports?|wall types?|must|shall|should|required?|minutes|meeting|clause)\b|^(who (will|is to|has to)|when (is|will))\b|\bsheet \w*\d|多少张|几张|模型(?!空间)|视图|视口|图元|必须|应当|规范|规定|要求|纪要|会议|负责/;
const ORDERS =
  /^(please |can you |could you )?(create|make|build|add|place|put|draw|rename|replace|renumber|delete|remove|move|copy|set|change|export|import|link|print|duplicate|pin|unpin)\b|^(请|帮我)*(把|将|给)|创建|新建|生成|翻模|放置|重命名|替换|删除(?![了的])|导出|导入(?!的)|链接(?!的)|打印/;

const DRAWING = String.raw`(?:\S+ ){0,4}?\S*(?:drawing|dxf|dwg|cad)\b(?! (?:list|index|register|set|sheets?|area))`;
const FLOOR = String.raw`(?:\S+ ){0,4}?(?:floor(?! plans?| types?)|storey|story|level|model|building|walls)\b`;
const ORDERS_FLOOR = new RegExp(
  [
    `^(?:please |can you |could you |i want to )*(?:(?:build|make|create|model|generate|draw|trace) (?:${FLOOR}.* )?(?:from|out of|based on|according to|using) ${DRAWING}`,
    `(?:trace|model) (?:over )?${DRAWING}`,
    `(?:turn|convert) ${DRAWING}.* (?:in)?to ${FLOOR})`,
    '(?:图纸|[底这那该张]图|平面图|dxf|dwg|cad).{0,16}(?:建模|(?:建|生成|转成|转为|转换[成为]).{0,6}(?:楼层|模型|墙|一层楼))(?!.*(?:吗|多少|哪))',
    '翻模(?!.*(?:吗|多少|哪))',
  ].join('|'),
);

export function normal(text: string): string {
  return text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();
}

export function stemOf(name: string): string {
  return normal(name).replace(/\.dxf$/, '');
}

/** A file called "Level 1" or "plan" is not named by those words alone. */
export function namesFile(say: string, name: string): boolean {
  const stem = stemOf(name);
  return normal(say).includes(/[a-z][-_]\w/.test(stem) ? stem : normal(name));
}

export function asksForFloor(say: string, files: { name: string }[]): boolean {
  const named = files.filter(({ name }) => namesFile(say, name));
  return ORDERS_FLOOR.test(named.reduce((words, { name }) => words.replace(stemOf(name), 'dxf'), normal(say)));
}

export function isAboutDrawing(say: string, files: { name: string }[]): boolean {
  if (asksForFloor(say, files)) return true;
  const words = normal(say);
  if (files.length === 0 || ORDERS.test(words)) return false;
  if (files.some(({ name }) => namesFile(say, name)) || /\bdxf\b/.test(words)) return true;
  return (SAYS_DRAWING.test(words) || SAYS_LAYERS.test(words)) && !SAYS_ELSE.test(words);
}
