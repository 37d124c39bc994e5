// What the approval card says of a tool from revit-api-rag or revit-bridge.
import type { JSX } from 'preact';
import { PeerToolError } from '../../tools/peers/refusal.ts';
import type { Remark } from '../../tools/peers/remark.ts';
import { categoryName } from '../text/category-name.ts';
import { t } from '../text/later-text.ts';
import { local } from '../text/text.ts';

const CHANGES: Remark['kind'][] = ['asked', 'unused', 'needs', 'unchecked'];

export function PeerRemarks({ remarks }: { remarks: Remark[] }): JSX.Element {
  const changes = remarks.filter(({ kind }) => CHANGES.includes(kind));
  return (
    <>
      <Remarks title={t().peers.guesses} tone="caution" remarks={remarks.filter((one) => !changes.includes(one))} />
      <Remarks title={t().peers.changes} tone="muted" remarks={changes} />
    </>
  );
}

function Remarks({ title, tone, remarks }: { title: string; tone: string; remarks: Remark[] }): JSX.Element | null {
  if (remarks.length === 0) return null;
  return (
    <section class="stack" aria-label={title}>
      <strong class="fine">{title}</strong>
      {remarks.map(remarkText).map((text) => (
        <p key={text} class={`fine ${tone}`}>
          {text}
        </p>
      ))}
    </section>
  );
}

export function remarkText(remark: Remark): string {
  const words = t().peers;
  switch (remark.kind) {
    case 'first':
    case 'fallback': {
      const [thing, category] = [words.thing[remark.thing], categoryName(remark.category ?? '')];
      return words[remark.kind](category ? words.inCategory(thing, category) : thing);
    }
    case 'asked':
      return words.asked(remark.items.map(({ title, value }) => [local(title), value]));
    default:
      return 'items' in remark ? words[remark.kind](remark.items) : words[remark.kind];
  }
}

/** Nothing for an error of another kind. */
export function peerRefusalText(error: unknown): string | undefined {
  if (!(error instanceof PeerToolError)) return undefined;
  const [{ refusal }, words] = [error, t().peers.refusal];
  switch (refusal.kind) {
    case 'unreadable':
      return words.unreadable(refusal.detail);
    case 'newer':
      return words.newer(refusal.version);
    case 'tooMany':
      return words.tooMany(refusal.most);
    default:
      return words[refusal.kind](refusal.name);
  }
}
