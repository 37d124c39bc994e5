// "How do I … in the API": a question for Library, and not for the model.
// In doubt it is for the model: a room may be the "API Lab", a door may comply "with code", and 代码 is also a type's code.
import { MOST_CHARACTERS } from '../api/api-search.ts';

const anyOf = (...patterns: string[]): string => `(?:${patterns.join('|')})`;
const pattern = (...parts: string[]): RegExp => new RegExp(parts.join(''), 'i');

const QUOTED = /"[^"]*"|“[^”]*”|「[^」]*」/g;
const API = '\\b(?:revit ?)?api\\b';
const PAUSE = '[\\s,，:：]*';
const END = '[\\s?？.。!！]*$';

const LANGUAGE = anyOf(API, 'c#', 'python', 'pyrevit', 'macro', 'add-?in');
const BY = '\\b(?:in|with|using|via|through|from) (?:the |an? )?';
const IN_CODE = anyOf(BY + LANGUAGE, '\\b(?:in|from) code', '\\bprogrammatically');
/** Asks for a way to do something. "Which walls were made with the API?" does not, and nor does "can you…". */
const HOW = anyOf(
  'how (?:to|do (?:i|we|you)|(?:can|could|would|should) (?:i|we|you|one))',
  'can (?:i|we|one)',
  'is it possible',
  'is there an? (?:way|method|property|class|event)',
  "what(?: is|'s|’s) the (?:best |right )?way",
  "(?:what|which)(?: is|'s|’s)?(?: the)? (?:method|class|property|function|event|enum|call)",
);
/** Of the API itself, and only where that is named: "what is a transaction in the API?" */
const WHAT = anyOf("what(?: is|'s|’s) an?", 'what does', 'how (?:does|is|are)', 'where (?:do|can) i');

const CODE_ZH = anyOf(API, 'c#', 'python', '二次开发');
const BY_ZH = anyOf('通过', '使用', '用', '在');
const INSIDE_ZH = '(?: ?[里中]面?)?';
const IN_CODE_ZH = anyOf(`${BY_ZH}? ?${CODE_ZH}`, `${BY_ZH}代码`) + INSIDE_ZH;
const HOW_ZH = anyOf('如何', '怎[么样]');
const WHETHER_ZH = anyOf('有没有', '哪个', '能', '可以');

/** Each matches the words that only say that the question is about the API. */
const FORMS = [
  // api: Wall.Create
  pattern('^\\s*', API, ' ?[:：]'),
  // How do I pin a grid in the API?
  pattern(`(?<=^\\W*${HOW}\\b.*)`, anyOf(`${IN_CODE}(?=${END})`, '\\bprogrammatically\\b')),
  pattern(`(?<=^\\W*${WHAT}\\b.*)`, '\\bin (?:the )?', API, `(?=${END})`),
  // In C#, how do I pin a grid?
  pattern('^\\W*', anyOf(IN_CODE, API), `(?=${PAUSE}${anyOf(HOW, WHAT)}\\b)`),
  // How do I use the API to pin a grid?
  pattern(`(?<=^\\W*${HOW} )`, 'use (?:the )?', LANGUAGE, ' to\\b'),
  // Which API method pins a grid? Is there an API for purging?
  pattern(
    "^\\W*(?:what|which|is there an?)(?: is| the|'s|’s)* ",
    API,
    anyOf(' (?:call|method|class|property|function)(?: for| to| that)?\\b', ' (?:for|to|that|do i use to)\\b'),
  ),
  // 用API怎么创建图纸
  pattern('(?<=^(?:请问)?[\\s,，]*)', IN_CODE_ZH, `(?=${PAUSE}${anyOf(HOW_ZH, WHETHER_ZH)})`),
  // 图纸用API怎么创建
  pattern(BY_ZH, ' ?', anyOf(CODE_ZH, '代码'), INSIDE_ZH, `(?=${PAUSE}${HOW_ZH})`),
  // 如何用API创建图纸
  pattern(`(?<=${HOW_ZH})`, BY_ZH, ' ?', anyOf(CODE_ZH, '代码'), INSIDE_ZH),
  // 创建图纸用哪个API, 有没有API可以创建图纸
  pattern(
    anyOf('[用有]?哪个', '[用有]?什么', '有没有'),
    ' ?',
    anyOf(API, '接口函数'),
    `(?=${anyOf(END, ' ?(?:可以|能|用[来于]|来|是|方法|函数)')})`,
  ),
];

/** The question without the words that only say that it is about the API. */
export function apiQuestion(text: string): string | undefined {
  const plain = text.slice(0, MOST_CHARACTERS).replace(QUOTED, (quoted) => '_'.repeat(quoted.length));
  const found = FORMS.map((form) => form.exec(plain)).find(Boolean);
  if (!found) return undefined;
  const rest = `${text.slice(0, found.index)} ${text.slice(found.index + found[0].length)}`;
  return rest.replace(/\s+/g, ' ').replace(/^[ ,，:：]+|[ ,，?？.。]+$/g, '') || undefined;
}
