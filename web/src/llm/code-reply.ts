// The code in a reply, out of the reasoning, fences and prose that models put round it.
import { badReply } from './faults.ts';
import { withoutReasoning } from './reasoning.ts';

const FENCE = /^(`{3,}(?!`)|~{3,}(?!~))([^`]*)$/;
const LABELS = { 'C#': /^(c#|cs|csharp|c-sharp|csx)$/i, YAML: /^ya?ml$/i };

export function codeIn(reply: string, wanted: keyof typeof LABELS = 'C#'): string {
  const answer = withoutReasoning(reply);
  const blocks = fenced(answer);
  const named = blocks.filter(({ language }) => LABELS[wanted].test(language));
  const likely = named.length > 0 ? named : blocks.filter(({ language }) => !language);
  // Beside the script, a model may quote the line that it has corrected, or show a call.
  const longest = likely.reduce((best, { code }) => (code.length >= best.length ? code : best), '');
  const code = (blocks.length > 0 ? longest : answer).trim();
  if (!code) throw badReply(`The reply holds no ${wanted}.`);
  return code;
}

function fenced(text: string): { language: string; code: string }[] {
  const blocks: { language: string; lines: string[] }[] = [];
  let open: string | undefined;
  for (const line of text.split(/\r?\n/)) {
    const [, fence, label = ''] = FENCE.exec(line.trim()) ?? [];
    const [language = ''] = label.trim().split(/[\s:]/, 1);
    if (open && fence?.startsWith(open) && !language) open = undefined;
    else if (open) blocks.at(-1)?.lines.push(line);
    else if (fence) {
      open = fence;
      blocks.push({ language, lines: [] });
    }
  }
  return blocks.map(({ language, lines }) => ({ language, code: lines.join('\n') }));
}
