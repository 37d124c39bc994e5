// What each stage of the pipeline adds. Each gets the weights that suit it best, fitted on other questions.
import { Catalog } from '../../../web/src/api/catalog.ts';
import { candidatesFor } from '../../../web/src/api/finder.ts';
import { readGlossary } from '../../../web/src/api/glossary.ts';
import { ranked } from '../../../web/src/api/ranking.ts';
import { RULES, WITH_MEANING } from '../../../web/src/api/weights.ts';
import { COMMON } from '../../../web/src/words/api-glossary/common.ts';
import { isAnswer, type Question, type Rig, scoreOf } from './rig.ts';

const STEPS = 1500;
const RATE = 2;
const SHRINKING = 0.3;
const ALL = Object.keys(WITH_MEANING).filter((name) => !(name in RULES));

/** Gradient ascent on the chance that a softmax over the candidates picks an answer. */
async function fitted(questions: Question[], sources, names: string[]) {
  const lists = [];
  for (const question of questions) {
    const { candidates } = await candidatesFor(question.say, sources);
    const list = candidates.map(({ entry, signals }) => ({
      values: names.map((name) => signals[name]),
      isRight: isAnswer(question, entry.record.name),
    }));
    if (list.some(({ isRight }) => isRight)) lists.push(list);
  }
  const weights = names.map(() => 0);
  for (let step = 0; step < STEPS; step++) {
    const slopes = weights.map((weight) => -SHRINKING * weight);
    for (const list of lists) {
      const odds = list.map(({ values }) => Math.exp(values.reduce((sum, value, at) => sum + value * weights[at], 0)));
      const all = odds.reduce((sum, odd) => sum + odd, 0);
      const right = odds.reduce((sum, odd, at) => sum + (list[at].isRight ? odd : 0), 0);
      for (const [at, { values, isRight }] of list.entries()) {
        const pull = (isRight ? odds[at] / right : 0) - odds[at] / all;
        for (let signal = 0; signal < values.length; signal++) slopes[signal] += pull * values[signal];
      }
    }
    for (const [at, slope] of slopes.entries()) weights[at] += (RATE * slope) / lists.length;
  }
  return Object.fromEntries(names.map((name, at) => [name, Number(weights[at].toFixed(1))]));
}

export async function stages({ pack, product, sourcesOf }: Rig, fitting: Question[], sets: Record<string, Question[]>) {
  const noModel = { askModel: async () => undefined };
  const sentences = product.catalog.toEmbed().map(({ id, texts }) => ({ id, texts: texts.slice(0, 1) }));
  const noJobs = await sourcesOf(new Catalog(pack.records, undefined, { common: COMMON, jobs: '' }), sentences);
  const rows = [
    ['BM25', { ...noJobs, ...noModel, glossary: readGlossary('') }, { keywords: 1 }],
    ['+ glossary', { ...noJobs, ...noModel }, { keywords: 1 }],
    ['+ meaning, fused', noJobs, await fitted(fitting, noJobs, ['keywords', 'meaning'])],
    ['+ rerank', noJobs, { ...RULES, ...(await fitted(fitting, noJobs, ALL)) }],
    ['+ jobs: the product', product],
    ['the product with no model', { ...product, ...noModel }],
    ['the product with no rerank', product, await fitted(fitting, product, ['keywords', 'meaning'])],
  ];
  const lines = [];
  for (const [label, sources, weights] of rows) {
    const search = async (say) =>
      ranked(await candidatesFor(say, sources), 10, weights).map(({ record }) => record.name);
    for (const [set, questions] of Object.entries(sets))
      lines.push(`${label.padEnd(28)}${set.padEnd(12)}${await scoreOf(questions, search)}`);
  }
  lines.push(`Fitted with meaning: ${JSON.stringify(await fitted(fitting, product, ALL))}`);
  lines.push(`Fitted without: ${JSON.stringify(await fitted(fitting, { ...product, ...noModel }, ALL))}`);
  return lines;
}
