// Whether a skill applies to a request. docs/skills.md states the rules.
import { keyOf } from '../words/tokens.ts';
import {
  type Gist,
  gistOf,
  isCharacter,
  type Piece,
  POSITION,
  piecesOf,
  stemsOf,
  synonymsOfPiece,
  topicsIn,
} from './gist.ts';
import type { Occasion, WholeSkill } from './skills.ts';
import type { Subject } from './subject.ts';
import { hasTradeTopic, type Topics, topicsOf } from './topics.ts';

const MOST_NAMED = 5;
/** The cosine similarity at which meaning begins to count, and that at which it is enough alone. */
const [AKIN, ALIKE] = [0.3, 0.55];
/** What naming the same category adds to it, whatever else two texts say. */
const SAME_NOUN = 0.15;
const LONGEST_REQUEST = 2000;

/** These decide everything about an element at once. */
const MAKING = ['create', 'copy', 'swap'];
const EDITING = ['set', 'increase'];
const PLACING = ['move', 'delete', 'rotate', 'mirror'];
const ASKING = ['ask', 'count', 'sum', 'list', 'describe', 'context', 'select'];
const LABELS = ['comments', 'number', 'name', 'typeMark', 'typeComments', 'description'];
/** Another type changes none of these. */
const OF_INSTANCE = [POSITION, 'number', 'name', 'comments'];
const SIZES = ['width', 'height', 'thickness', 'length', 'area', 'diameter'];

/** "All doors except the cupboard ones" is not about cupboards. */
const LEFT_OUT =
  /\b(?:except|excluding|other than|apart from|but (?:not|leave|skip)|ignor(?:e|ing)|skip(?:ping)?)\b[^,;.]*|除了?[^，,；。]*?(?:以外|之外)|除了[^，,；。]*|(?<=[，,；（(])[^，,；。]*(?:除外|不要动|别动|不用管|不动|跳过|不包括)[^，,；。]*/gi;
const QUOTED = /"[^"]*"|“[^”]*”/g;

/** What a request will do. */
interface Work extends Gist {
  tools: string[];
  stems: string;
  topics: Topics;
  /** Its categories, and those that it names in passing. */
  mentioned: Set<string>;
}

function overlap(some: Iterable<string>, others: Set<string>): boolean {
  return [...some].some((one) => others.has(one));
}

/** What was rehearsed is known, and counts for more than what the words might mean. */
function workOf({ text, tools, categories, types = [] }: Occasion): Work {
  const request = text.slice(0, LONGEST_REQUEST).replace(LEFT_OUT, ' ');
  const pieces = piecesOf(request.replace(QUOTED, ' '));
  const said = gistOf(pieces);
  const done = gistOf(tools.flatMap(piecesOf));
  const actions = done.actions.size > 0 ? done.actions : said.actions;
  const { properties } = said;
  // "Add" makes a door, and sets a comment.
  if (actions.has('create') && overlap(EDITING, actions) && tools.length === 0)
    for (const action of overlap(LABELS, properties) ? ['create'] : EDITING) actions.delete(action);
  // A verb that the glossary lacks may make anything, unless the request speaks of a parameter.
  if (actions.size === 0 && tools.length === 0) actions.add(properties.size > 0 ? 'set' : 'create');
  if (actions.has('rename')) properties.add('name');
  if (overlap(PLACING, actions)) properties.add(POSITION);
  if (properties.has('size')) for (const size of SIZES) properties.add(size);
  if (overlap(SIZES, properties)) properties.add('size');
  return {
    categories: categories.length > 0 ? new Set(categories) : said.categories,
    actions,
    properties,
    tools,
    topics: topicsOf(pieces),
    mentioned: new Set([...categories, ...pieces.flatMap((piece) => [...gistOf([piece]).categories])]),
    stems: stemsOf([request, ...new Set(types)].join(' ')),
  };
}

function isMentioned(piece: Piece, work: Work): boolean {
  const { categories, actions, properties } = gistOf([piece]);
  const synonyms = synonymsOfPiece(piece.key);
  if (categories.size > 0 && synonyms.length === 1)
    return overlap(categories, work.mentioned) && (properties.size === 0 || overlap(properties, work.properties));
  if (synonyms.some((key) => work.stems.includes(stemsOf(key)))) return true;
  // One character is too often part of another word.
  if (isCharacter(piece) || synonyms.length > 1) return false;
  return overlap(actions, work.actions) || overlap(properties, work.properties) || isDoing(piece, work);
}

/** "Moving" and "deleted" are not in the glossary, whose verbs give orders. */
function isDoing({ key }: Piece, { actions }: Work): boolean {
  return [...actions].some((action) => stemsOf(action) === stemsOf(key));
}

/** An exception that names only a category or a tool counts once nothing else is left of the work. */
function isExcepted({ exceptions, categories }: Subject, work: Work): boolean {
  const written = new Set(exceptions.map((exception) => exception.written));
  if (work.tools.length > 0 && work.tools.every((tool) => written.has(tool))) return true;

  const concerned = [...work.categories].filter((id) => categories.size === 0 || categories.has(id));
  const spared = new Set<string>();
  for (const { written, pieces } of exceptions) {
    const [first] = pieces;
    if (written.includes('_') || !first) spared.add(written);
    else if (pieces.length === 1 && synonymsOfPiece(first.key).length === 1 && gistOf(pieces).categories.size > 0) {
      for (const id of gistOf(pieces).categories) spared.add(id);
    } else if (pieces.every((piece) => isMentioned(piece, work))) return true;
  }
  return concerned.length > 0 && concerned.every((id) => spared.has(id));
}

/** A rule on the width of doors bears on a new door and on a new width, and not on a door's comment. */
function bearsOn({ skill, categories, actions, properties, isNarrow }: Subject, work: Work): boolean {
  const isOfCategory = overlap(categories, work.categories);
  if (actions.size > 0) return overlap(actions, work.actions) && (isOfCategory || categories.size === 0);
  const isOfProperty = overlap(properties, work.properties);
  if (!isOfCategory) return categories.size === 0 && !isNarrow && isOfProperty;
  if (work.actions.size > 0 && [...work.actions].every((action) => ASKING.includes(action))) return isOfProperty;
  if (properties.size === 0 && !isNarrow) return overlap(MAKING, work.actions) || !work.properties.has('comments');
  // "Add insulation to the ducts" makes no duct.
  if (work.tools.length === 0 && skill.checks.length === 0 && hasTradeTopic(work.topics)) return isOfProperty;
  const isOfType = [...properties].some((property) => !OF_INSTANCE.includes(property));
  return isOfProperty || overlap(isOfType ? MAKING : ['create', 'copy'], work.actions);
}

function hasKeyword({ skill }: Subject, work: Work): boolean {
  return skill.scope.keywords.some((keyword) => {
    const [first, ...others] = piecesOf(keyword);
    // By stems, a "drawing" would be found in "draw a wall".
    const [topic] = first && others.length === 0 ? topicsIn(first) : [];
    if (topic) return work.topics.has(topic);
    return synonymsOfPiece(keyOf(keyword))
      .map(stemsOf)
      .some((stems) => stems.trim() && work.stems.includes(stems));
  });
}

/**
 * How far the request's words speak for a skill, where 1 is enough. A word that other skills make as much of counts for less.
 * An author who lists keywords has said which words count.
 */
function byWords(subject: Subject, work: Work, shelf: Subject[]): number {
  if (subject.skill.scope.keywords.length > 0) return 0;
  let sum = 0;
  for (const word of work.topics.keys()) {
    const weight = subject.topics.get(word);
    if (weight) sum += weight / Math.sqrt(shelf.filter(({ topics }) => (topics.get(word) ?? 0) >= weight).length);
  }
  const isOfProperty = overlap(subject.properties, work.properties);
  // A rule on the names of views is not about a view's scale.
  if (subject.properties.size > 0 && !isOfProperty && subject.categories.size === 0 && !work.actions.has('create'))
    sum /= 2;
  const isOfCategory = (sum > 0 || isOfProperty) && overlap(subject.categories, work.categories);
  return sum + (Number(isOfProperty) + Number(isOfCategory)) / 2;
}

/** On the scale of `byWords`. */
function byMeaning({ skill, categories }: Subject, work: Work, similarities: Map<string, number>): number {
  const similarity = (similarities.get(skill.name) ?? 0) - (overlap(categories, work.mentioned) ? SAME_NOUN : 0);
  return Math.max(0, similarity - AKIN) / (ALIKE - AKIN);
}

/** Zero for one that does not apply. */
function scoreOf(subject: Subject, work: Work, closeness: number): number {
  const { skill, categories, actions, properties } = subject;
  const isOtherCategory = categories.size > 0 && work.categories.size > 0 && !overlap(categories, work.categories);
  if (isExcepted(subject, work) || (isOtherCategory && subject.isConfined)) return 0;

  const isCalled = skill.scope.isAlways || overlap(skill.scope.tools, new Set(work.tools)) || hasKeyword(subject, work);
  // Meaning cannot tell a door's width from its mark, so it speaks only where the glossary has nothing against it.
  const isOtherProperty = properties.size > 0 && work.properties.size > 0 && !overlap(properties, work.properties);
  const isWorkflow = skill.kind === 'workflow';
  const isOpen = !isOtherCategory && actions.size === 0 && (isWorkflow || !isOtherProperty);
  const signs = [
    isCalled,
    (!isWorkflow || actions.size > 0) && bearsOn(subject, work),
    isOpen && closeness >= 1,
  ].filter(Boolean).length;
  return signs && signs + Math.min(closeness, 2) / 2 + (skill.kind === 'rule' ? 1 : 0);
}

/** Best first. `similarities` are by name, and hold what the search model has had time to say. */
export function match(all: Subject[], occasion: Occasion, similarities: Map<string, number>): WholeSkill[] {
  const work = workOf(occasion);
  const subjects = all.filter(({ skill }) => !skill.scope.isPromptOnly);
  return subjects
    .map((subject) => {
      const closeness = byMeaning(subject, work, similarities) + byWords(subject, work, subjects);
      return { subject, score: scoreOf(subject, work, closeness) };
    })
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_NAMED)
    .map(({ subject }) => subject.skill);
}
