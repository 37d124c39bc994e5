// Names and other free texts of a tool that brings its own words.
import type { ToolParameter } from '../../bridge/tool.ts';
import { FILE_NAME_PARTS } from '../../words/glossary/asking.ts';
import type { Draft } from '../draft.ts';
import { isColon, pointsAtElements } from '../filling/free-text.ts';
import { has, is, type Tag } from '../tag.ts';
import { mayBeLeftOut, twinsOf } from './fill-values.ts';
import { leadsTo, plays, textLed } from './leads.ts';

const isCapital = (tag: Tag | undefined): boolean => /^[A-Z]/.test(tag?.text ?? '') && tag?.text !== 'I';

/** "Named by sheet number and revision" is a pattern, and not the name. */
function namingOf(text: string): string | undefined {
  let pattern = text.replace(/^(?:by|after|using) /i, '').replace(/,? and |, |[和加、+]/g, ' - ');
  for (const [blank, words] of Object.entries(FILE_NAME_PARTS)) pattern = pattern.replace(words, `{${blank}}`);
  return /^(?:\{[a-z]+\}|[-_ .])+$/.test(pattern) ? pattern : undefined;
}

function giveText(draft: Draft, parameter: ToolParameter, tags: Tag[], lead?: Tag): void {
  const { sentence } = draft;
  const [first, last] = [tags[0] as Tag, tags.at(-1) as Tag];
  sentence.take(...(lead ? sentence.stretch(lead, first) : []), ...tags);
  sentence.newText = [...sentence.newText, ...tags];
  // The dash of "A-" and "-N" is part of the text.
  const before = (!first.isQuoted && /(?<![A-Za-z\d])[-_]+$/.exec(sentence.text.slice(0, first.start))?.[0]) || '';
  const after = (!last.isQuoted && /^[-_]+(?![A-Za-z\d])/.exec(sentence.text.slice(last.end))?.[0]) || '';
  const text = `${before}${sentence.textOf(tags)}${after}`;
  const isList = parameter.roles?.includes('list');
  const naming = parameter.roles?.includes('naming') ? namingOf(text) : undefined;
  if (naming) draft.give(parameter, naming);
  else draft.give(parameter, isList ? text.replace(/["“”]/g, '').replace(/,? and |[和及]/g, ', ') : text);
}

/** "Shell, Core and Fit-out" runs on over its commas, for as long as each piece is short. */
function listAfter({ sentence }: Draft, first: Tag): Tag[] {
  const rest = sentence.tags.slice(sentence.tags.indexOf(first));
  const isEnd = (tag: Tag, at: number): boolean =>
    has(tag, 'closing') ||
    /^[.。?？]$/.test(tag.text) ||
    (has(rest[at - 1], 'pause') && /^(can|could|please|thanks|so|then|请|帮|谢)/.test(tag.key)) ||
    (plays(tag, 'ask') && !isCapital(tag) && tag.text.length > 2);
  const end = rest.findIndex((tag, at) => at > 0 && isEnd(tag, at));
  const tags = end < 0 ? rest : rest.slice(0, end);
  while (tags.length > 1 && has(tags.at(-1), 'pause', 'of')) tags.pop();
  return tags;
}

function longestNaming({ sentence }: Draft, first: Tag): Tag[] | undefined {
  const rest = sentence.tags.slice(sentence.tags.indexOf(first)).slice(0, 12);
  return rest
    .map((_, at) => rest.slice(0, at + 1))
    .findLast((tags) => !is(tags.at(-1), 'cue') && namingOf(sentence.textOf(tags)));
}

export function ledText(draft: Draft, parameter: ToolParameter): [lead: Tag, text: Tag[]] | undefined {
  const { sentence } = draft;
  const isOther = (tag: Tag | undefined): boolean =>
    !tag?.isQuoted &&
    (pointsAtElements(tag) || is(tag, 'property', 'field', 'thing', 'own') || has(tag, 'all', 'activeView'));
  return leadsTo(sentence, parameter)
    .map((lead): [Tag, Tag[]] => [lead, textLed(sentence, lead)])
    .find(([lead, tags]) => {
      const first = tags.find((tag) => !has(tag, 'filler') && !/^an?$/.test(tag.text));
      // "As a print set" says what is made, and not its name.
      if (is(lead, 'cue') && !has(lead, 'named') && plays(first, 'ask') && !plays(first, 'value') && !isCapital(first))
        return false;
      // "Text in the legend" says where.
      if (has(first, 'in') && !isCapital(first) && plays(lead, 'ask')) return false;
      // A sheet may be numbered as one that exists, which the tool will refuse.
      const isCode = (is(first, 'named') && first.of === 'element') || plays(first, 'value', parameter);
      const isName =
        is(first, 'field', 'property') &&
        !is(lead, 'action') &&
        !draft.takes('field', 'fields') &&
        !has(lead, 'in', 'to', 'with');
      const isNewType = is(first, 'named') && first.of === 'type' && draft.takes('type') && !draft.takes('elements');
      return (
        first &&
        (isCode ||
          isName ||
          (isCapital(first) && is(first, 'category')) ||
          isNewType ||
          !isOther(first) ||
          (!is(lead, 'cue') && !plays(lead, 'ask')) ||
          has(lead, 'named'))
      );
    });
}

const isHan = (tag: Tag): boolean => /\p{Script=Han}/u.test(tag.text);

/** How far a text goes depends on what it is. */
function extentOf(draft: Draft, { name, roles = [] }: ToolParameter, tags: [Tag, ...Tag[]]): Tag[] {
  const { text } = draft.sentence;
  const [first] = tags;
  if (roles.includes('list')) return listAfter(draft, first);
  const naming = roles.includes('naming') && longestNaming(draft, first);
  if (naming) return naming;
  // A first number has no spaces, so the rest of "from 101 top to bottom" says something else.
  const isCode = /^(start|number|prefix|suffix)$/.test(name);
  const endsCode = (tag: Tag): boolean =>
    isCode && (/\s/.test(text.charAt(tag.start - 1)) || isHan(tag) !== isHan(first));
  // A name with capitals ends where small words go on: "Client Review for printing".
  const isTitled = name === 'name' && /^[A-Z{]/.test(first.text);
  const endsTitle = (tag: Tag): boolean =>
    isTitled && /^(for|with|using|on|in|from|at) [a-z]/.test(text.slice(tag.start));
  const end = tags.findIndex((tag) => tag !== first && (endsCode(tag) || endsTitle(tag)));
  return end < 0 ? tags : tags.slice(0, end);
}

export function fillLedText(draft: Draft, parameter: ToolParameter): void {
  // The name of one of the model's parameters needs no word before it.
  const field =
    parameter.roles?.includes('parameter') && draft.sentence.free('field', 'property').find((tag) => !tag.own?.length);
  const [lead, [first, ...rest] = []] = (field ? [undefined, [field]] : ledText(draft, parameter)) ?? [];
  if (first) giveText(draft, parameter, extentOf(draft, parameter, [first, ...rest]), lead);
}

/** The name straight after the tool's noun: "new material Corten Steel", "rev: Client comments". */
export function fillNameAfterNoun(draft: Draft, parameter: ToolParameter): void {
  const { sentence, asking } = draft;
  const owed = twinsOf(draft, parameter).filter((other) => !draft.isSettled(other) && !mayBeLeftOut(other));
  const isAlone = owed.length === 0 && draft.tool.parameters.length === 1;
  const noun = asking.at(-1);
  if (!noun || !(isAlone || (owed[0] === parameter && owed.length === 1)) || is(noun, 'named', 'thing')) return;
  const [next, second] = sentence.tags.slice(sentence.tags.indexOf(noun) + 1);
  const isList = parameter.roles?.includes('list') === true;
  const isAnnounced = isColon(next) || (isList && has(next, 'pause'));
  const first = isAnnounced ? second : next;
  const isName =
    isAnnounced ||
    (first?.isQuoted && !is(first, 'thing')) ||
    (isCapital(first) && !is(first, 'thing') && !(is(first, 'named') && /\d/.test(first.text)));
  if (!first || !sentence.isFree(first) || !isName || plays(first, 'value')) return;
  const all = isList ? listAfter(draft, first) : textLed(sentence, isAnnounced ? (next as Tag) : noun);
  const end = all.findIndex(
    (tag) => !isAnnounced && !isList && !isCapital(tag) && is(tag, 'cue') && !has(tag, 'pause'),
  );
  const tags = end < 0 ? all : all.slice(0, end);
  if (tags.length > 0) giveText(draft, parameter, tags);
}

/** In 把A换成B and "change A to B", what is found stands before the word that leads to its replacement. */
function textBeforeReplacement(
  { sentence, tool, arguments: given }: Draft,
  parameter: ToolParameter,
): Tag[] | undefined {
  const replacement = tool.parameters.find(({ name }) => name === 'replacement');
  const [first] = sentence.newText;
  if (parameter.name !== 'find' || !replacement || !given.replacement || !first) return undefined;
  const between = sentence.tags.slice(0, sentence.tags.indexOf(first));
  const last = between.findLast(
    (tag) => sentence.isFree(tag) && !has(tag, 'filler', 'all', 'pause') && !is(tag, 'own', 'action'),
  );
  const isWord = (tag: Tag): boolean =>
    !!tag.isQuoted || is(tag, 'unknown', 'value') || (tag === last && is(tag, 'named', 'trait'));
  return sentence.runs(isWord).find((run) => run.at(-1) === last);
}

/** A quotation that nothing leads to, or the words straight after the tool's: "create workset Interiors". */
export function fillBareText(draft: Draft, parameter: ToolParameter): void {
  const { sentence } = draft;
  const found = textBeforeReplacement(draft, parameter);
  if (found) {
    giveText(draft, parameter, found.at(-1)?.isQuoted ? found.slice(-1) : found);
    return;
  }
  const open = twinsOf(draft, parameter).filter((other) => !draft.isSettled(other));
  const colon = sentence.remaining().findLast(isColon);
  const announced =
    colon && !mayBeLeftOut(parameter) && open.length === 1 ? sentence.tags.slice(sentence.tags.indexOf(colon) + 1) : [];
  if (announced.length > 0 && announced.every((tag) => sentence.isFree(tag) && !is(tag, 'point'))) {
    giveText(draft, parameter, announced);
    return;
  }
  const owed = open.filter((other) => !mayBeLeftOut(other));
  const isTested = (tag: Tag): boolean =>
    is(sentence.before(tag, 'is'), 'comparison', 'property', 'field') || has(sentence.before(tag), 'type', 'family');
  const quoted = sentence.remaining().filter((tag) => tag.isQuoted && is(tag, 'unknown', 'value') && !isTested(tag));
  const names = open.filter(({ name }) => name === 'name');
  const rivals = owed.length > 0 ? owed : names.length > 0 ? names : open;
  if (rivals[0] !== parameter) return;
  const isWord = (tag: Tag): boolean => is(tag, 'unknown', 'value') || (is(tag, 'quantity') && !tag.quantity.unit);
  const run = sentence
    .runs(isWord)
    .find(
      (tags) =>
        (plays(sentence.before(tags[0]), 'ask') || /^[把将]$/.test(sentence.text.charAt((tags[0]?.start ?? 0) - 1))) &&
        !is(sentence.after(tags.at(-1), 'of'), 'category'),
    );
  if (quoted.length === rivals.length) giveText(draft, parameter, quoted.slice(0, 1));
  else if (
    run &&
    owed.length === 1 &&
    !run.every((tag) => is(tag, 'quantity')) &&
    !(parameter.roles?.includes('parameter') && /^[a-z]/.test(run[0]?.text ?? ''))
  )
    giveText(draft, parameter, run);
}
