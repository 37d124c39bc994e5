// What the request box offers for the text as it stands.
import type { Tool } from '../../bridge/tool.ts';
import { isBaked } from '../../tools/baked.ts';
import type { Healths } from '../../tools/habits/health.ts';
import { keyOf } from '../../words/tokens.ts';
import { t } from '../text/later-text.ts';
import { local } from '../text/text.ts';
import { completeName } from './complete-name.ts';
import { savedToolsSaying, toolsMatching, toolsStarting } from './match-tools.ts';
import type { KnownName } from './name-index.ts';

const MOST_NAMES = 6;
const MOST_TOOLS = 3;
/** A Chinese input method types 、 for the slash key. */
const SLASH = /^\s*[/／、]/;

export interface Draft {
  text: string;
  caret: number;
}

export type Offer = { label: string; detail?: string; kind: string } & ({ tool: Tool } | { draft: Draft });

export interface Offers {
  list: Offer[];
  /** How many more names fit than are listed. */
  more: number;
  /** The text is a search for a tool, and no request. */
  isMenu: boolean;
  /** Says which tool would be offered, had it not been withdrawn. */
  leftOut?: string;
}

function replaced({ text, caret }: Draft, from: number, name: string): Draft {
  const [before, after] = [text.slice(0, from), text.slice(caret)];
  // Chinese runs on without a space, but a name that ends in a digit would run into the next number.
  const gap = /\p{Script=Han}$/u.test(name) || /^[\s\p{P}]/u.test(after) ? '' : ' ';
  return { text: before + name + gap + after, caret: from + name.length + gap.length };
}

function formOffer(tool: Tool): Offer {
  const kind = tool.origin === 'user' ? t().typing.savedTool : t().typing.form;
  return { label: local(tool.title), detail: local(tool.description), kind, tool };
}

/** A saved tool is run by its title, so the title is completed. Any other opens as a form. */
function titleOffers(draft: Draft, tools: Tool[]): Offer[] {
  return tools
    .flatMap((tool): Offer | [] => {
      if (!isBaked(tool)) return formOffer(tool);
      const label = local(tool.title);
      if (keyOf(label) === keyOf(draft.text)) return [];
      return { label, detail: local(tool.description), kind: t().typing.savedTool, draft: replaced(draft, 0, label) };
    })
    .slice(0, MOST_TOOLS);
}

function leftOutOf(fitting: Tool[], healths?: Healths): string | undefined {
  const tool = fitting.slice(0, MOST_TOOLS).find((one) => healths?.isWithdrawn(one));
  return tool && t().habits.leftOut(local(tool.title), healths?.of(tool).withdrawn?.count ?? 0);
}

export function offersFor(draft: Draft, index: KnownName[], tools: Tool[], healths?: Healths): Offers {
  const { text, caret } = draft;
  const isMenu = SLASH.test(text);
  const whole = caret === text.length ? text : '';
  const starting = isMenu
    ? toolsMatching(text.replace(SLASH, ''), tools, healths)
    : toolsStarting(whole, tools, healths);
  const fitting = isMenu ? starting : [...new Set([...starting, ...savedToolsSaying(whole, tools, healths)])];
  const [offered, leftOut] = [healths?.matchable(fitting) ?? fitting, leftOutOf(fitting, healths)];
  if (isMenu) return { list: offered.map(formOffer), more: 0, isMenu, leftOut };

  const isInWord = /^[^\s\p{P}\p{Script=Han}]/u.test(text.slice(caret));
  const completions = isInWord ? [] : completeName(text.slice(0, caret), index);
  const isChinese = /\p{Script=Han}/u.test(text);
  const names = completions.slice(0, MOST_NAMES).map(({ name, from }) => {
    const label = (isChinese && name.inChinese) || name.text;
    return { label, detail: name.detail, kind: t().typing.kind[name.kind], draft: replaced(draft, from, label) };
  });
  const titles = titleOffers(draft, offered);
  // Tab takes the first offer, and a name that is being typed is likelier than a tool that only shares its words.
  const saved = titles.filter((one) => 'draft' in one && starting.some(({ title }) => local(title) === one.label));
  const others = titles.filter((one) => !saved.includes(one));
  return { list: [...saved, ...names, ...others], more: completions.length - names.length, isMenu, leftOut };
}
