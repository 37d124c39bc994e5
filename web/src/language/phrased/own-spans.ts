// A request's spans as one tool reads them: its own words count before the glossary's, and so do the names that it takes.
import type { NamedKind } from '../../bridge/model.ts';
import type { Tool } from '../../bridge/tool.ts';
import { VIEW_KINDS } from '../../words/glossary/project.ts';
import { keyOf } from '../../words/tokens.ts';
import type { Vocabulary } from '../reading.ts';
import { has, type Meaning, type Own, SHEETS, type Span, VIEWS } from '../tag.ts';
import type { Cut } from '../tagging/segment.ts';
import type { Spans } from '../tagging/spans.ts';
import { bareRoom, kindsOf, paperCalled, thingsIn } from './own-names.ts';
import { GAP, NOUNS, phrasesOf, type Stretch, stemOf } from './phrases.ts';

type Place = Stretch & { roles: Own[] };

const VIEWS_BESIDE = new Map(
  VIEW_KINDS.flatMap(([kinds, , beside]) => beside?.split('|').map((noun) => [stemOf(noun), kinds] as const) ?? []),
);

/** A noun or a small word still does its usual work. A verb, or a word that would be passed over, is only the tool's. */
function keepsSense(meaning: Meaning): boolean {
  if (meaning.kind === 'cue') return !has(meaning, 'filler', 'person', 'remark', 'closing');
  return ['category', 'property', 'field'].includes(meaning.kind);
}

function rolesOf(tool: Tool, { key, value }: Stretch): Own[] {
  const nouns = tool.parameters.filter(({ kind }) => kind && NOUNS.get(key) === kind);
  return [
    ...(phrasesOf(tool).roles.get(key) ?? []).map(
      (role): Own => (value !== undefined && role.is === 'lead' ? { ...role, is: 'value', value } : role),
    ),
    ...nouns.map(({ name }): Own => ({ is: 'noun', parameter: name })),
  ];
}

/** Both halves of "take the template off". Only the second of "prefix the marks with" leads to a value. */
function halvesIn(tool: Tool, stretches: Stretch[], text: string): Place[] {
  return [...phrasesOf(tool).roles].flatMap(([key, roles]) => {
    if (!key.includes(GAP)) return [];
    const [verb, particle] = key.split(GAP);
    const first = stretches.find((stretch) => stretch.key === verb);
    // The "on" of "turn the doors on Level 1 red" has other work.
    const isLoose = ({ end }: Stretch): boolean =>
      !/^(on|in)$/.test(particle ?? '') || /^(\W*$|[,，.]| (in|on|for|again|please)\b)/.test(text.slice(end));
    const second =
      first &&
      stretches.find(
        (one) => one.key === particle && one.start >= first.end && (isLoose(one) || one.start === first.end + 1),
      );
    if (!first || !second || /[,，;；。?]/.test(text.slice(first.end, second.start))) return [];
    const isLead = ({ is }: Own): boolean => is === 'lead';
    return [
      { ...first, roles: roles.map((role): Own => (isLead(role) ? { is: 'idle' } : role)) },
      { ...second, roles },
    ];
  });
}

/** One place for each stretch of the text, since "red" is both a word and a `<colour>`. */
function placesIn(tool: Tool, stretches: Stretch[], text: string): Place[] {
  const places = new Map<string, Place>();
  const found = stretches.map((stretch) => ({ ...stretch, roles: rolesOf(tool, stretch) }));
  for (const place of [...found, ...halvesIn(tool, stretches, text)]) {
    const known = places.get(`${place.start} ${place.end}`);
    if (known) known.roles = [...known.roles, ...place.roles];
    else places.set(`${place.start} ${place.end}`, place);
  }
  return [...places.values()];
}

/**
 * The longest phrase wins, so it must keep the work of the tool's words inside it. Whoever names the Door Schedule has
 * said "schedule", whoever says "mirrored copy" has said "mirrored", and 换成 leads to a value as 成 does.
 */
function rolesWithin(tool: Tool, place: Place, places: Place[], isName: boolean): Own[] {
  const all = (role: Own['is']): boolean => place.roles.every(({ is }) => is === role);
  const isPhrase = place.roles.length > 0 && place.roles.every(({ is }) => is !== 'noun');
  const isKept = (role: Own, part: Place): boolean => {
    if (!isPhrase) return isName && role.is === 'ask' && part.roles.some(({ is }) => is === 'noun');
    if (role.is === 'lead') return all('option') && part.end === place.end;
    if (part.end - part.start === 1) return false;
    // An idle phrase may help to ask for the tool, but never does so alone.
    if (role.is === 'ask') return !all('idle') || tool.asks?.[role.way]?.includes('+') === true;
    return (
      role.is === 'option' &&
      place.roles.some(({ is }) => is === 'ask') &&
      place.roles.every(({ is }) => is === 'ask' || is === 'idle')
    );
  };
  return places
    .filter(({ start, end }) => start >= place.start && end <= place.end && end - start < place.end - place.start)
    .flatMap((part) => part.roles.filter((role) => isKept(role, part)));
}

function viewsCalled(tool: Tool, { key }: Stretch, text: string): Meaning[] {
  const takesViews = tool.parameters.some(({ kind, categories }) => kind === 'view' || categories?.includes(VIEWS));
  const viewKinds = takesViews ? VIEWS_BESIDE.get(key) : undefined;
  return viewKinds ? [{ kind: 'category', ids: [VIEWS], viewKinds, isSingular: /[a-rt-z]$/i.test(text) }] : [];
}

/** A name or a quotation may hold one of the tool's words, and so may a longer noun: the "plan" of "ceiling plan". */
function isWhole(tool: Tool, { isQuoted, meanings }: Span): boolean {
  return (
    isQuoted === true ||
    meanings.some(
      (meaning) =>
        ['field', 'property', 'quantity', 'point'].includes(meaning.kind) ||
        // "Create a door schedule" is not about the Door Schedule that there is.
        (meaning.kind === 'named' && !(meaning.of === 'element' && isOfNew(tool, meaning.categories[0] ?? ''))) ||
        has(meaning, 'activeView') ||
        (meaning.kind === 'category' && meaning.viewKinds !== undefined),
    )
  );
}

const isOfNew = ({ creates, parameters }: Tool, category: string): boolean =>
  creates.includes(category) || parameters.every(({ type }) => type === 'category');

function givesWay(tool: Tool, span: Span, own: Span): boolean {
  if (own.start === span.start && own.end === span.end) return true;
  const overlaps = own.start < span.end && span.start < own.end;
  if (!overlaps || span.isQuoted) return false;
  if (own.own?.some(({ is }) => is === 'value'))
    return own.start < span.start || own.end > span.end || !isWhole(tool, span);
  // One Chinese character is part of too many other words: the 建 of 建筑.
  const isFirm = own.text.length > 1 && own.own?.some(({ is }) => is === 'ask' || is === 'option');
  const isVerb = own.text.length > 1 && span.meanings.every(({ kind }) => kind === 'action');
  return (isFirm || isVerb) && !(span.start >= own.start && span.end <= own.end) && !isWhole(tool, span);
}

export function ownSpans(spans: Spans, tool: Tool, stretches: Stretch[], vocabulary: Vocabulary): Cut {
  const kinds: NamedKind[] = kindsOf(tool);
  const whole = stretches.filter(({ start, end }) => spans.isEdge(start) && spans.isEdge(end));
  const places = placesIn(tool, whole, spans.text);
  const labels = places.filter(({ roles }) => roles.some(({ is }) => is === 'noun' || is === 'lead'));
  const takesSheets = tool.parameters.some(({ categories }) => categories?.includes(SHEETS));
  const own = places.flatMap((place): Span[] => {
    const { start, end } = place;
    const text = spans.text.slice(start, end);
    const plain = spans.startingAt(start).find((span) => span.end === end)?.meanings ?? [];
    // The number of a sheet that exists names that sheet.
    const isSheet = takesSheets && plain.some(({ kind }) => kind === 'named');
    const roles = place.roles.filter(({ is }) => is !== 'value' || !isSheet);
    const isLabelled = labels.some((label) =>
      [start - label.end, label.start - end].some((gap) => gap === 0 || gap === 1),
    );
    const things = thingsIn(kinds, place, isLabelled, vocabulary);
    const names = [...paperCalled(tool, place, text, plain, vocabulary), ...bareRoom(tool, place, spans.text, plain)];
    const views = viewsCalled(tool, place, text);
    if (roles.length + things.length + views.length + names.length === 0) return [];
    const kept =
      views.length > 0
        ? views
        : roles.length > 0
          ? plain.filter((one) => keepsSense(one) || (one.kind === 'trait' && roles.every(({ is }) => is === 'ask')))
          : plain;
    const senses: Meaning[] = kept.length === 0 && roles.length > 0 ? [{ kind: 'own' }] : kept;
    const inherited = rolesWithin(tool, { ...place, roles }, places, things.length > 0);
    const meanings = [...things, ...names, ...(names.length > 0 && text.length > 3 ? [] : senses)];
    return [{ start, end, text, key: keyOf(text), meanings, own: [...roles, ...inherited] }];
  });

  const quoted = (span: Span): Span => {
    const things = span.isQuoted ? thingsIn(kinds, { ...span, key: stemOf(span.text) }, true, vocabulary) : [];
    return things.length > 0 ? { ...span, meanings: [...things, ...span.meanings] } : span;
  };
  const values = own.filter((span) => span.own?.some(({ is }) => is === 'value'));
  const isInValue = (span: Span): boolean =>
    values.some(({ start, end }) => start <= span.start && span.end <= end && end - start > span.end - span.start);
  const startingAt = new Map(
    spans.tokens.map(({ start }) => [
      start,
      [
        ...own.filter((span) => span.start === start && !isInValue(span)),
        ...spans
          .startingAt(start)
          .filter((span) => !own.some((other) => givesWay(tool, span, other)))
          .map(quoted),
      ],
    ]),
  );
  return { text: spans.text, tokens: spans.tokens, startingAt: (start) => startingAt.get(start) ?? [] };
}
