// What the compiler cannot know: that the code was written for somewhere else.
import type { Finding } from '../../bridge/guard.ts';
import { codeOf, outlineOf } from '../../tools/csharp-text.ts';
import { t } from '../text/later-text.ts';
import { isCommand } from './adapt.ts';

type Habit = keyof ReturnType<typeof t>['script']['instead'];

const PYTHON = /^(?:import \w+[ \t]*$|from [\w.]+ import |def \w+\(.*\):|.*\b__revit__\b)/m;
/** All that a script can hold without doing anything. */
const DECLARATION =
  /^\s*(?:(?:using|namespace) [\w.= ]+$|(?:\[[^\]]*\]\s*)*(?:\w+\s+){0,3}(?:namespace|class|record|struct|enum|interface)\s|(?:\w+\s+){0,2}(?!new\b|else\b|return\b)[\w.<>[\]?]+\s+\w+\([^()]*\)\s*\{|$)/;

/** By the name that the compiler does not know. */
const HABITS: [RegExp, Habit][] = [
  [/^(?:_?ui_?(?:doc|document|app|application)|commandData|ExternalCommandData|ActiveUIDocument|UI)$/i, 'window'],
  [/^(?:TaskDialog\w*|MessageBox)$/, 'dialog'],
  [/^(?:ObjectType|ISelectionFilter)$/, 'pick'],
];

/** Where the whole text is of the wrong kind, one finding says more than the compiler's dozens. */
export function misfitIn(text: string): Finding | undefined {
  const words = t().script.misfit;
  const found = ([message = '', fix = '']: string[]): Finding => ({
    reason: 'compile',
    line: 1,
    column: 1,
    message,
    fix,
  });
  if (PYTHON.test(codeOf(text))) return found(words.python);
  if (isCommand(text)) return found(words.command);
  const outline = outlineOf(text);
  const isIdle = outline.includes('}') && outline.split(/[;}]/).every((part) => DECLARATION.test(part));
  return isIdle ? found(words.uncalled) : undefined;
}

export function withAdvice(findings: Finding[], text: string): Finding[] {
  const lines = text.split('\n');
  return findings.map((finding) => {
    const name = /^\w+/.exec(lines[finding.line - 1]?.slice(finding.column - 1) ?? '')?.[0] ?? '';
    const isUnknown = [`'${name}'`, `use ${name},`].some((words) => finding.message.includes(words));
    const habit = isUnknown ? HABITS.find(([names]) => names.test(name))?.[1] : undefined;
    return habit ? { ...finding, fix: t().script.instead[habit] } : finding;
  });
}
