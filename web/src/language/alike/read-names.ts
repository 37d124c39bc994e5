// A room's name and number, and whatever a sequence's own words lead to.
import { reshapes } from '../talk.ts';
import { readTyped } from '../typed-value.ts';
import type { Filling } from './filling.ts';
import type { Item } from './items.ts';
import { capital } from './outline.ts';
import { isNaming } from './series.ts';

/** The words after a lead, as far as they go. */
function textAfter(filling: Filling, lead: Item): Item[] {
  const rest = filling.after(lead, 'clause').filter(({ key }) => key !== ':');
  const end = rest.findIndex(
    (one) =>
      (one.link && one.link !== 'a' && one.link !== 'measure') ||
      one.kind === 'level' ||
      one.kind === 'point' ||
      one.aspect,
  );
  return rest[0]?.kind === 'label' ? rest.slice(0, 1) : rest.slice(0, end < 0 ? undefined : end);
}

export function readRoomName(filling: Filling): void {
  for (const lead of filling.free(isNaming)) {
    const words = textAfter(filling, lead);
    const text = words.length === 1 ? (words[0]?.text ?? '') : filling.wordsOf(words);
    if (words.length > 0) filling.put([lead.aspect ?? ''], text, [lead, ...words]);
  }
  // "A meeting room" and 值班室 are names as well.
  const noun = filling.items.find(
    ({ thing, key, link }) =>
      thing === 'room' &&
      link !== 'each' &&
      (key !== '间' || filling.items.every((one) => one.thing !== 'room' || one.key === '间')),
  );
  if (!noun) return;
  const number = filling.beside(noun, 1);
  const isNumbered =
    number?.kind === 'length' &&
    !number.label &&
    /^\d{3}$/.test(number.text) &&
    filling.beside(number, 1)?.kind === 'pause';
  if (isNumbered) filling.put(['number'], number.text, [number]);
  const words: Item[] = [];
  for (
    let one = filling.beside(noun, -1);
    one?.kind === 'unknown' &&
    filling.isFree(one) &&
    filling.text.slice(one.end, (words.at(-1) ?? noun).start).trim() === '';
    one = filling.beside(one, -1)
  )
    words.push(one);
  if (noun.key === '间' && words.length === 0)
    for (let one = filling.beside(noun, 1); one?.kind === 'unknown'; one = filling.beside(one, 1)) words.push(one);
  if (words.length === 0 || words.some(({ text }) => reshapes(text) || /round|circ|圆/i.test(text))) return;
  const said = filling.wordsOf(noun.key === '间' && noun.start < (words[0]?.start ?? 0) ? words : [...words, noun]);
  // A Chinese name is one word, though some of its characters mean something alone: 门卫室.
  const word = /(?:^|[，。：,\s间个建做画要])([^\P{Script=Han}间个建做画要的排]{2,4}[室间房厅])$/u.exec(
    filling.text.slice(0, noun.end),
  )?.[1];
  const article = filling.before(noun, 'clause').find(({ key, link }) => key === '间' || link === 'a');
  const whole = article && /^\p{Script=Han}{2,6}$/u.exec(filling.text.slice(article.end, noun.end))?.[0];
  const name = whole && !whole.includes('的') ? whole : (word ?? said);
  filling.use(...words);
  if (!filling.value('name')) filling.put(['name'], capital(noun.isPlural ? name.replace(/s$/, '') : name), []);
}

export function readOwnWords(filling: Filling): void {
  for (const lead of filling.free(({ parameter }) => parameter)) {
    const parameter = filling.slot(lead.parameter ?? '');
    const isValue = (one?: Item): boolean =>
      one !== undefined && filling.isFree(one) && (one.numbers.length > 0 || one.kind === 'point') && !one.shape;
    const next = filling.after(lead, 'phrase').find(({ link, key }) => link !== 'of' && link !== 'at' && key !== ':');
    const value = [next, filling.beside(lead, -1)].find(isValue);
    if (parameter?.type === 'text') {
      const words = textAfter(filling, lead);
      if (words.length > 0)
        filling.put([parameter.name], words.length === 1 ? (words[0]?.text ?? '') : filling.wordsOf(words), [
          lead,
          ...words,
        ]);
    } else if (parameter?.options && 'yes' in parameter.options)
      filling.put([parameter.name], filling.beside(lead, -1)?.link === 'no' ? 'no' : 'yes', [
        lead,
        filling.beside(lead, -1)?.link === 'no' ? filling.beside(lead, -1) : undefined,
      ]);
    else if (parameter?.type === 'length' && value) filling.putLength([parameter.name], value, 0, [lead]);
    else if (parameter && value) {
      const typed = readTyped(parameter, value.text, filling.vocabulary);
      if (typed !== undefined) filling.put([parameter.name], typed, [lead, value]);
    }
  }
}
