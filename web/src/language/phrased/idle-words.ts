// The words that a tool with its own words may pass over.
import type { Tool } from '../../bridge/tool.ts';
import { LIGHT_WORDS, OPENS_PURPOSE } from '../../words/glossary/asking.ts';
import { keysOf } from '../../words/glossary.ts';
import { COST, type Draft } from '../draft.ts';
import { has, is, type Tag } from '../tag.ts';
import { isNoun, isVerbOf } from './asking.ts';
import { isActiveViewByDefault } from './fill-values.ts';
import { plays } from './leads.ts';
import { phrasesOf, stemOf } from './phrases.ts';

const QUESTIONS = ['list', 'describe', 'context'];
const SUMS = ['count', 'sum'];
/** "Each one", 一个 and 及其 count nothing. */
const SMALL_TALK = /^(一|one|其|anyone|anybody|someone)$/;
const NEW = /^(new|newly added|added|created|新|新 的|新? ?[加建增画放])$/;
const HERE = /^(here|这 里|这 儿)$/;

const ANY = new Set(keysOf(LIGHT_WORDS.any));
const ORDER = new Set(keysOf(LIGHT_WORDS.order));
const MAKING = new Set(keysOf(LIGHT_WORDS.making));
const QUESTION = new Set(keysOf(LIGHT_WORDS.question));

const descriptions = new WeakMap<Tool, string>();

/** "With their scale and template" asks for what the tool's description says that it lists. */
export function isDescribed(tool: Tool, tag: Tag): boolean {
  const text = descriptions.get(tool) ?? ` ${Object.values(tool.description).map(stemOf).join(' . ')} `;
  descriptions.set(tool, text);
  return tool.effect === 'read' && !tag.isQuoted && text.includes(` ${stemOf(tag.key)} `);
}

function isShownAnyway(tool: Tool, tag: Tag): boolean {
  const isWord = is(tag, 'action')
    ? tag.actions.includes('document') || tag.isParticiple
    : is(tag, 'property', 'field', 'unknown', 'boundary', 'option');
  return isWord === true && isDescribed(tool, tag);
}

/** A bare noun, as "schedule" is, leaves it to such words to say what is wanted. */
function passLightWords(draft: Draft): void {
  const { sentence, tool, asking } = draft;
  if (asking.length === 0 || (tool.effect === 'read' && asking.every(isNoun))) return;
  const sets = [ANY, tool.effect === 'read' ? QUESTION : ORDER];
  // "A new door schedule" is the schedule that is made, but "a section through the new walls" says which walls.
  const isOfMade = (tag: Tag): boolean => {
    const next = sentence.after(tag);
    const noun = is(next, 'category') && draft.takes('category') && !plays(next, 'ask') ? sentence.after(next) : next;
    return tool.effect === 'write' && (plays(noun, 'ask') || plays(noun, 'option') || plays(noun, 'lead'));
  };
  const isLight = (key: string): boolean => sets.some((set) => set.has(key));
  const light = sentence
    .remaining()
    .filter((tag) => !tag.isQuoted && !plays(tag, 'option') && !is(tag, 'named', 'thing', 'value'))
    .filter(
      (tag) =>
        isLight(tag.key) ||
        (MAKING.has(tag.key) && isOfMade(tag)) ||
        (is(tag, 'unknown') && tag.key.split(' ').every(isLight)),
    );
  sentence.take(...light);
  draft.cost += light.length * COST.slight;
}

/** "So that nobody drags it" and "I need to move them" give a reason, unless they name or measure something. */
function passPurpose({ sentence }: Draft): void {
  const opens = (tag: Tag): boolean =>
    OPENS_PURPOSE.test(sentence.text.slice(tag.start)) &&
    sentence.tags.some((other) => other.start < tag.start && (plays(other, 'ask') || is(other, 'action')));
  const opener = sentence.tags.find(opens);
  const tail = opener ? sentence.clauseOf(opener).filter((tag) => tag.start >= opener.start) : [];
  const says = (tag: Tag): boolean =>
    is(tag, 'named', 'thing', 'quantity', 'category', 'point') || tag.isQuoted === true;
  const isAskedElsewhere = sentence.tags.some((tag) => !tail.includes(tag) && plays(tag, 'ask'));
  if (isAskedElsewhere && !tail.some((tag) => says(tag) || plays(tag, 'option') || plays(tag, 'value')))
    sentence.passOver(...tail);
}

/** What is passed over before anything is filled, so that it fills nothing. */
export function passAsides(draft: Draft): void {
  passPurpose(draft);
  const { sentence, tool } = draft;
  // "The new doors" says which doors, in a way that no filter can.
  for (const tag of sentence.tags) {
    const noun = sentence.after(tag, 'of', 'pronoun');
    const isOfSet = draft.takes('elements') && is(noun, 'category') && !plays(noun, 'ask');
    if (NEW.test(tag.key) && (isOfSet || sentence.after(tag)?.key === 'ones') && !sentence.isRemark(tag))
      sentence.doubted.add(tag);
  }
  const isOnView = tool.parameters.some(isActiveViewByDefault);
  if (isOnView || !draft.takes('elements')) sentence.take(...sentence.remaining().filter(({ key }) => HERE.test(key)));
}

/** The file says what is imported, and each cell is shown. */
function passContents({ sentence }: Draft): void {
  if (sentence.tags.some((tag) => has(tag, 'except', 'not') || /^(only|just|只|仅)$/.test(tag.key))) return;
  sentence.take(...sentence.free('category', 'property', 'field'), ...sentence.cued('everything', 'parameters'));
}

/** Its other words change nothing, and nor do the verbs of a question. A lead with no value is left over. */
export function passIdleWords(draft: Draft): void {
  const { sentence, tool } = draft;
  const { idle, ways } = phrasesOf(tool);
  // "Create a new sheet" says its verb twice.
  const verbs = [idle, ...ways.flat()];
  const isQuestion = (tag: Tag, actions: string[]): boolean => tool.effect === 'read' && isVerbOf({ actions }, tag);
  const isLeadOfGiven = (tag: Tag): boolean =>
    tool.parameters.some(
      (parameter) => (plays(tag, 'lead', parameter) || plays(tag, 'noun', parameter)) && draft.isSettled(parameter),
    );
  // A word that asks for the tool may be a value as well, and then it must fill something.
  const isOwed = (tag: Tag): boolean =>
    plays(tag, 'option') ||
    plays(tag, 'value') ||
    (is(tag, 'property', 'field') && draft.takes('field') && !draft.asking.includes(tag) && tool.effect !== 'read');
  // 标高 is more likely the levels that are meant than a word in vain.
  draft.cost += sentence.free('property').filter((tag) => plays(tag, 'ask')).length * COST.slight * 2;
  // "How many sheets" is better answered by counting than by a list of them.
  if (sentence.free('action').some((tag) => isQuestion(tag, SUMS) && !isQuestion(tag, QUESTIONS)))
    draft.cost += COST.unsaid;
  sentence.take(
    ...sentence
      .remaining()
      .filter(
        (tag) =>
          plays(tag, 'idle') ||
          (plays(tag, 'ask') && !isOwed(tag)) ||
          isLeadOfGiven(tag) ||
          SMALL_TALK.test(tag.key) ||
          verbs.some((part) => isVerbOf(part, tag)) ||
          (tool.effect === 'read' && has(tag, 'everything')) ||
          (is(tag, 'thing') && tool.parameters.length === 0) ||
          isQuestion(tag, [...QUESTIONS, ...SUMS]),
      ),
  );
  const shown = sentence.remaining().filter((tag) => isShownAnyway(tool, tag));
  sentence.take(...shown);
  draft.cost += shown.length * COST.slight * 3;
  passLightWords(draft);
  if (draft.takes('table')) passContents(draft);
  const isPassed = (tag: Tag | undefined): boolean =>
    tag !== undefined && !sentence.isFree(tag) && !draft.claims.has(tag);
  const joins = (tag: Tag): boolean =>
    [sentence.before(tag, 'pause'), sentence.after(tag)].every((other) => other?.own?.length) ||
    (tool.effect === 'read' && [sentence.before(tag, 'pause'), sentence.after(tag)].some(isPassed));
  sentence.take(...sentence.cued('or').filter(joins));
  for (const tag of sentence.doubted) if (!draft.claims.has(tag)) sentence.release(tag);
}
