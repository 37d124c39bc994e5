// Which plans a question means, by their titles. A storey is read as in a request: "second floor" is 二层平面图.
import type { Level } from '../../../bridge/model.ts';
import { matcher } from '../../../documents/drawings/find.ts';
import { Storeys } from '../../../language/tagging/storeys.ts';
import { fold, keyOf } from '../../../words/tokens.ts';

const PLAN = /\bplans?\b|平面图?/g;

/** The leftmost, so that 二层 is not read out of 十二层 or 地下二层. */
function storeyIn(text: string, storeys: Storeys): { said: string; levels: Level[] } | undefined {
  for (const { index } of text.matchAll(/(?<![a-z\d])\S|\p{sc=Han}/gu)) {
    const [storey] = storeys.at(text, index).filter(({ end }) => !/[a-z\d]/.test(text[end] ?? ''));
    if (storey) return { said: text.slice(index, storey.end), levels: storey.found };
  }
  return undefined;
}

/** `rest` is what the words say besides. */
export function titledBy<Thing>(
  words: string[],
  things: Thing[],
  titleOf: (thing: Thing) => string,
): { titled: Thing[]; rest: string[] } {
  const levels = things.map((thing, at): Level => {
    const title = fold(titleOf(thing)).replace(PLAN, '').trim();
    return { id: String(at), name: storeyIn(title, new Storeys([]))?.said ?? title, elevation: 0 };
  });
  const storeys = new Storeys(levels);
  const text = words.join(' ').replace(PLAN, '');
  const numbered = storeyIn(text, storeys);
  const meant = numbered?.levels ?? storeys.byWord().find(([key]) => key && key === keyOf(text))?.[1] ?? [];
  const rest = numbered ? text.replace(numbered.said, ' ').split(' ').filter(Boolean) : [];
  const ofStorey = meant.flatMap(({ id }) => things[Number(id)] ?? []);
  if (numbered && ofStorey.length === 0) return { titled: [], rest: words };

  // "East wing level 2" picks among the plans of that storey, and "fire doors on level 2" among the doors.
  const matches = matcher(ofStorey.length > 0 ? rest : words);
  const titled = (ofStorey.length > 0 ? ofStorey : things).filter((thing) => matches(titleOf(thing)));
  if (titled.length > 0 && words.length > 0) return { titled, rest: [] };
  return { titled: ofStorey, rest: ofStorey.length > 0 ? rest : words };
}
