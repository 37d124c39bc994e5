import type { SkillFile } from '../bridge/skills.ts';
import { frontMatterOf } from './front-matter.ts';
import type { Skill, WholeSkill } from './skills.ts';
import { keywordsOf, phrasesOf, statedScope } from './stated-scope.ts';

/** The keys of the front matter that the editor also writes, its own spelling first. */
export const KEYS = {
  title: ['title', '标题'],
  kind: ['kind', 'type', '类型'],
  description: ['description', '描述', '说明'],
  exceptions: ['does-not-apply-to', 'not-for', 'except', 'excludes', '不适用于', '不适用'],
};

const KINDS: [Skill['kind'], RegExp][] = [
  ['workflow', /\b(?:workflows?|procedures?)\b|流程|工作流/i],
  ['rule', /\b(?:rules?|standards?)\b|规则|规范|标准|规定/i],
  ['pattern', /\bpatterns?\b|模式/i],
];
const STEPS = /^#+\s*(?:steps?\b|procedure|(?:操作)?步骤|流程)/im;
const CODE = /^\s*(?:```|~~~)\s*(?:c#|cs|csharp)\s*$/im;
const TITLE = /^ {0,3}#(?!#)(.+)$/m;
/** One short line that is no sentence, with a blank line or a rule under it. */
const PLAIN_TITLE = /^(?:\*\*)?(\p{L}[^\n.。:：*]{0,60})(?:\*\*)?[ \t]*\n(?:[=-]*[ \t]*\n)/u;
const LONGEST_DESCRIPTION = 200;
const LONGEST_TITLE = 200;

function kindIn(text: string): Skill['kind'] | undefined {
  return KINDS.find(([, words]) => words.test(text))?.[0];
}

/** The first paragraph, for a file that has no description. */
function openingOf(prose: string): string {
  const paragraph = prose.split(/\n\s*\n|^#.*\n?/m).find((block) => /^\s*[^\s`~|=]/.test(block)) ?? '';
  const text = paragraph
    .replace(/^\s*(?:[-*+>]|\d+\.) |[*`]/gm, '')
    .replace(/\s+/g, ' ')
    .trim();
  return text.length <= LONGEST_DESCRIPTION ? text : `${text.slice(0, LONGEST_DESCRIPTION)}…`;
}

function jsonOf(block: string[]): unknown {
  try {
    return JSON.parse(block.slice(1, -1).join('\n'));
  } catch {
    return undefined;
  }
}

/** Any text is a skill: what it does not say is worked out from what it does. */
export function readSkill(file: SkillFile): WholeSkill {
  const { written, texts } = frontMatterOf(file.text);
  const body = file.text.slice(written.length).trim();
  const lines = file.text.split('\n');
  const unchecked = lines
    .filter((_, line) => !file.checks.some(({ from, to }) => from <= line && line < to))
    .join('\n')
    .slice(written.length)
    .trim();
  const isTitled = texts(...KEYS.title).length > 0 || TITLE.test(unchecked);
  const prose = isTitled ? unchecked : unchecked.replace(PLAIN_TITLE, '# $1\n\n');

  const heading = TITLE.exec(prose.split(/^\s*(?:```|~~~)/m)[0] ?? '')?.[1]?.replace(/#+\s*$/, '');
  const title = (texts(...KEYS.title)[0] ?? (heading?.trim() || file.name)).slice(0, LONGEST_TITLE);
  const described = texts(...KEYS.description).join(' ');
  const stated = statedScope(`${described}\n\n${prose}`);
  const listed = (...keys: string[]): string[] => texts(...keys).flatMap(phrasesOf);
  const group = file.path.split(/[\\/]/).slice(-3, -1);

  return {
    name: file.name,
    title,
    kind:
      kindIn(texts(...KEYS.kind, 'module').join(' ')) ??
      (file.checks.length > 0 ? 'rule' : undefined) ??
      kindIn(group.filter((folder) => /^(?:standards|patterns|workflows)$/i.test(folder)).join(' ')) ??
      (CODE.test(prose) ? 'pattern' : undefined) ??
      kindIn(title.replace(/\bpatterns?\b/gi, '')) ??
      (STEPS.test(prose) ? 'workflow' : 'rule'),
    body,
    file,
    description: described || openingOf(prose),
    isDescribed: described !== '',
    isDisabled: /^(?:false|no|off)$/i.test(texts('enabled')[0] ?? ''),
    zh: { title: texts('title-zh')[0], description: texts('description-zh')[0] },
    prose,
    checks: file.checks.map(({ from, to }) => jsonOf(lines.slice(from, to))),
    scope: {
      categories: listed('categories', 'category', '类别'),
      actions: listed('actions', 'action'),
      tools: listed('tools'),
      keywords: [...texts('keywords', 'triggers', '关键词').flatMap(keywordsOf), ...stated.keywords],
      cases: [...listed('applies-to', 'applies-when', '适用于', '适用范围'), ...listed('tags'), ...stated.cases],
      exceptions: [...listed(...KEYS.exceptions), ...stated.exceptions],
      isAlways: /^(?:true|yes)$/i.test(texts('always', 'always-apply')[0] ?? ''),
      isPromptOnly: /^(?:true|yes)$/i.test(texts('prompt-only')[0] ?? ''),
    },
    faults: [file.fault, ...file.checks.map(({ fault }) => fault)].filter((fault) => fault !== null),
  };
}
