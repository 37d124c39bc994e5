// Which of the tools that bring their own words are tried, believed, or only offered.
import type { Tool } from '../../bridge/tool.ts';
import type { Attempt } from '../attempt.ts';
import { toolChoices } from '../choices.ts';
import { COST, type Situation } from '../draft.ts';
import type { Question } from '../reading.ts';
import { categoriesIn, has, is, isOfModel, PAPER, type Tag } from '../tag.ts';
import type { Tagger, Tagging } from '../tagging/taggings.ts';
import { isNoun } from './asking.ts';
import { attemptPhrased } from './attempt-phrased.ts';
import { impliedNouns } from './own-names.ts';
import { ownSpans } from './own-spans.ts';
import { phrasesOf, type Stretch, stretchesIn, toolsPhrased } from './phrases.ts';

const TOOLS_OFFERED = 5;
/** How many of the search's hits are tried on the request. */
const TOOLS_TRIED = 8;
/** Of more tools than this whose words were said, those that know most of the request are tried. */
const MOST_ASKED = 20;

export class PhrasedReader {
  private readonly stretches: Stretch[];

  constructor(
    readonly text: string,
    private readonly tagger: Tagger,
    private readonly situation: Situation,
  ) {
    this.stretches = stretchesIn(text);
  }

  asked(tools: Tool[], taggings: Tagging[]): Attempt[] {
    const tags = taggings.flatMap((tagging) => tagging.tags);
    const implied = impliedNouns(tags, this.stretches, this.situation.vocabulary);
    return toolsPhrased(this.stretches, tools, implied)
      .map((tool) => ({ tool, known: this.lettersKnownTo(tool) }))
      .sort((a, b) => b.known - a.known)
      .slice(0, MOST_ASKED)
      .flatMap(({ tool }) => this.attemptsAt(tool, false));
  }

  private lettersKnownTo(tool: Tool): number {
    const { roles } = phrasesOf(tool);
    const known = new Uint8Array(this.text.length);
    for (const { start, end, key } of this.stretches) if (roles.has(key)) known.fill(1, start, end);
    return known.reduce((sum, one) => sum + one, 0);
  }

  attemptsAt(tool: Tool, isChosen: boolean): Attempt[] {
    const { text, stretches, situation } = this;
    if (!tool.asks) return [];
    return this.tagger((spans) => ownSpans(spans, tool, stretches, situation.vocabulary))
      .flatMap((tagging) => attemptPhrased(text, tagging, tool, situation, isChosen) ?? [])
      .map((one) => ({ ...one, isPhrased: true }));
  }
}

const isOfRevit = (tag: Tag): boolean =>
  isOfModel(tag) || is(tag, 'thing') || has(tag, 'activeView') || /\b(model|revit)\b|模 型/.test(tag.key);

/** A tool's own words are common enough, so they count only where no other verb or foreign subject is left over. */
export function isCredible({ leftOver, tagging, draft: { asking, sentence } }: Attempt): boolean {
  const unknown = leftOver.filter((tag) => is(tag, 'unknown', 'boundary'));
  // "Hide the body" has one word of a tool's, and "diff against the old snapshot" two.
  const words = asking.reduce((sum, { key }) => sum + key.split(' ').length / (/[a-z]/.test(key) ? 1 : 2), 0);
  const isForeign = !tagging.tags.some(isOfRevit) && unknown.length > 0 && words <= unknown.length;
  return (
    !isForeign && !leftOver.some((tag) => is(tag, 'action') && tag.actions.length > 0 && !sentence.doubted.has(tag))
  );
}

/** The words that only this tool makes something of. */
function ownWords({ tagging, leftOver, draft }: Attempt): Tag[] {
  return tagging.tags.filter(
    (tag) =>
      !leftOver.includes(tag) &&
      !draft.sentence.isRemark(tag) &&
      (is(tag, 'thing') || (!is(tag, 'cue') && tag.own?.some(({ is: role }) => role !== 'idle'))),
  );
}

/** A question counts for little here: the right tool may well have to ask. */
const unfitness = (one: Attempt): number =>
  one.leftOver.length +
  one.draft.questions.length / 2 -
  ownWords(one).length -
  Number(one.draft.hasVerb) +
  one.draft.cost / COST.leftOver / 10;

/**
 * The general tools make some sense of any words, and so does a list of views. Where that sense is poor, search proposes
 * tools, and each is tried on the request. If one makes more of it, a choice of tools serves the user better than
 * questions about the wrong one.
 */
export async function nearMiss(
  reader: PhrasedReader,
  best: Attempt | undefined,
  asked: Attempt[],
  nearest: (text: string) => Promise<Tool[]>,
): Promise<Question | undefined> {
  const isPoor =
    !best ||
    best.leftOver.length > 0 ||
    best.draft.questions.some(({ about, reason }) => about === 'parameter' && reason === 'unknown');
  if (!isPoor || (best?.isPhrased && !best.draft.asking.every(isNoun))) return undefined;
  const found = await nearest(reader.text);
  const proposed = found.slice(0, TOOLS_TRIED).flatMap((tool) => reader.attemptsAt(tool, true));
  const rankOf = ({ draft: { tool } }: Attempt): number => (found.includes(tool) ? found.indexOf(tool) : TOOLS_TRIED);
  const others = [...asked, ...proposed]
    .filter((one) => one.draft.tool !== best?.draft.tool && ownWords(one).length > 0)
    .map((one) => ({ one, score: unfitness(one) + rankOf(one) / 3 }))
    .sort((a, b) => a.score - b.score)
    .map(({ one }) => one);
  const isBetter = (one: Attempt): boolean => {
    const { leftOver, tagging, draft } = one;
    if (!best)
      return tagging.tags.some(isOfRevit)
        ? true
        : ownWords(one).length >= Math.max(leftOver.length, 1) + Number(!draft.hasVerb);
    if (!best.tagging.tags.some(isOfModel)) return false;
    if (best.isPhrased) return leftOver.length < best.leftOver.length || (draft.hasVerb && !draft.asking.every(isNoun));
    // A level that the model lacks is worth asking about, unless another tool was really asked for.
    const lacksLevel = best.draft.questions.some(({ about, reason }) => about === 'level' && reason === 'unknown');
    if (lacksLevel && draft.asking.every(isNoun)) return false;
    return draft.hasVerb ? leftOver.length <= best.leftOver.length + 1 : leftOver.length < best.leftOver.length;
  };
  const isOnPaper =
    best?.draft.tool.effect === 'write' &&
    best.tagging.tags.some((tag) => has(tag, 'activeView') || categoriesIn(tag).some((id) => PAPER.includes(id)));
  if (!isOnPaper && !others.some(isBetter)) return undefined;
  const fitting = [...new Set(others.map(({ draft }) => draft.tool))].slice(0, TOOLS_OFFERED - 2);
  const tools = [...new Set([...fitting, ...found])].slice(0, TOOLS_OFFERED - Number(best !== undefined));
  const choices = toolChoices([...new Set(best ? [...tools, best.draft.tool] : tools)]);
  return { id: 'tool', about: 'tool', reason: 'no-tool', choices };
}
