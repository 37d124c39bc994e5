// What a tool is, and how one version differs from another. This brings in the YAML library.
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { ToolFile } from '../../bridge/tool.ts';
import { filesOf } from '../../tools/folder-files.ts';
import { folderOf } from '../../tools/folder-of.ts';
import { type Line, lineDiff } from '../../tools/sharing/line-diff.ts';
import { useNames } from '../reading/use-names.ts';
import { useServices } from '../services.ts';
import { t } from '../text/later-text.ts';
import { differencesOf, factsOf } from './tool-facts.ts';

/** How many unchanged lines stand on each side of a change. */
const CONTEXT = 2;

/** Those that turn text round or hide in it would let code read as something that it is not. */
const UNSEEN = /[\p{Cf}\u0085\u2028\u2029]/gu;

export function Facts({ tool }: { tool: ToolFile }): JSX.Element {
  const facts = factsOf(tool, useNames(), useServices().agent.tools.value).filter(({ key }) => key !== 'title');
  return (
    <dl class="tool-facts fine">
      {facts.map(({ key, label, text }) => (
        <div key={key}>
          <dt>{label}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Made from what was compiled, so that comments and layout in the YAML are no difference. */
function textsOf(tool: ToolFile): Record<string, string> {
  return filesOf(folderOf(tool));
}

export function Differences({
  title,
  before,
  after,
}: {
  title: string;
  before: ToolFile;
  after: ToolFile;
}): JSX.Element {
  const [names, known, words] = [useNames(), useServices().agent.tools.value, t().sharing];
  const differences = differencesOf(factsOf(before, names, known), factsOf(after, names, known));
  const files = useMemo(() => {
    const [old, now] = [textsOf(before), textsOf(after)];
    const paths = Object.keys({ ...now, ...old }).filter((path) => old[path] !== now[path]);
    return paths.map((path) => ({ path, lines: lineDiff(old[path] ?? '', now[path] ?? '') }));
  }, [before, after]);
  const hasOtherCode = files.some(({ path }) => path !== 'tool.yaml');
  return (
    <section class="stack tight differences" aria-label={title}>
      <strong class="fine">{title}</strong>
      <dl class="tool-facts fine">
        {differences.map(({ key, label, before, after }) => (
          <div key={key}>
            <dt>{label}</dt>
            <dd>
              <del>{before ?? words.absent}</del> → <ins>{after ?? words.absent}</ins>
            </dd>
          </div>
        ))}
      </dl>
      {hasOtherCode && <p class="fine caution">{after.steps ? words.stepsDiffer : words.codeDiffers}</p>}
      {!hasOtherCode && differences.length === 0 && (
        <p class="fine">{files.length > 0 ? words.detailsDiffer : words.noDifference}</p>
      )}
      {files.length > 0 && <Listing title={words.changedLines} files={files} />}
    </section>
  );
}

export function Code({ tool }: { tool: ToolFile }): JSX.Element {
  const files = Object.entries(textsOf(tool)).map(([path, text]) => ({ path, lines: lineDiff(text, text) }));
  return <Listing title={t().sharing.code} files={files} />;
}

function Listing({ title, files }: { title: string; files: { path: string; lines: Line[] }[] }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen &&
        files.map(({ path, lines }) => (
          <figure key={path} class="listing" lang="en">
            <figcaption>{path}</figcaption>
            <pre>{drawn(lines)}</pre>
          </figure>
        ))}
    </details>
  );
}

function drawn(lines: Line[]): (JSX.Element | null)[] {
  const isChanged = ({ is }: Line): boolean => is !== 'kept';
  const isWhole = !lines.some(isChanged);
  const isShown = (at: number): boolean =>
    isWhole || lines.slice(Math.max(0, at - CONTEXT), at + CONTEXT + 1).some(isChanged);
  return lines.map(({ is, text }, at) => {
    if (!isShown(at)) return at === 0 || isShown(at - 1) ? <span key={at}>⋯</span> : null;
    const Tag = ({ kept: 'span', removed: 'del', added: 'ins' } as const)[is];
    return <Tag key={at}>{text.replace(UNSEEN, (mark) => `‹U+${mark.codePointAt(0)?.toString(16)}›`)}</Tag>;
  });
}
