// A tool from elsewhere, as it is shown before it may run.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { asProblem, type Problem } from '../../bridge/problem.ts';
import type { Tool } from '../../bridge/tool.ts';
import { approve, type Decision } from '../../tools/sharing/approve.ts';
import { type Call, type Offer, titleFinder } from '../../tools/sharing/offers.ts';
import { whereIs } from '../../tools/sharing/source.ts';
import { keyOf } from '../../words/tokens.ts';
import { Button } from '../parts/button.tsx';
import { ProblemNote } from '../parts/problem-note.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import { PeerRemarks } from '../peers/remarks.tsx';
import { useServices } from '../services.ts';
import { fromHost } from '../text/from-host.ts';
import { t } from '../text/later-text.ts';
import { local } from '../text/text.ts';
import { Code, Differences, Facts } from './differences.tsx';

const LONGEST_TITLE = 40;

interface ApprovalProps {
  offer: Offer;
  onApproved(said: string): void;
  /** Without it, the offer has been declined already. */
  onDeclined?(): void;
}

function freeTitle(title: string, tools: Tool[]): string {
  const titled = titleFinder(tools);
  for (let count = 2; ; count++) {
    const numbered = `${[...title].slice(0, LONGEST_TITLE - 4).join('')} ${count}`;
    if (titled([numbered]).length === 0) return numbered;
  }
}

export function Approval({ offer, onApproved, onDeclined }: ApprovalProps): JSX.Element {
  const { host, agent } = useServices();
  const words = t().sharing;
  const tools = agent.tools.value;
  const { arrival, previous, namesake, isEdited, calls } = offer;
  const { tool, source, remarks } = arrival;
  const [typed, setTyped] = useState(() => freeTitle(local(tool.title), tools));
  const [stage, setStage] = useState<'deciding' | 'saving' | Problem>('deciding');
  const guard = useLoaded(
    () => host.call('script.check', { text: JSON.stringify(tool), forRevit: tool.needsRevit }),
    [arrival.stamp],
  );

  const findings = guard.value?.findings;
  const isHeld = stage === 'saving' || findings?.length !== 0 || calls.some(({ is }) => is === 'waiting');
  const rival = previous ?? (namesake?.origin === 'user' ? namesake : undefined);
  // A change whose new title is taken is still a change, under another title.
  const isRetitledChange = previous !== undefined && namesake !== undefined;
  const needsTitle = namesake !== undefined || isEdited;
  const title = typed.normalize('NFC').replace(/\s+/g, ' ').trim();
  const isTaken = titleFinder(tools)([title]).some((other) => !(isRetitledChange && other.name === previous.name));

  async function decide(decision: Decision): Promise<void> {
    setStage('saving');
    try {
      const { setAside } = await approve(host, offer, decision, tools);
      onApproved([words.approved(decision.title ?? local(tool.title)), setAside && words.setAside(setAside)].join(' '));
    } catch (error) {
      setStage(asProblem(error));
    }
  }

  return (
    <div class="section stack approval">
      <p class="muted fine place">{words.from(whereIs(source))}</p>
      <Facts tool={tool} />
      {tool.effect === 'file' && <p class="fine caution">{words.filesCaution}</p>}
      {calls.map((call) => (
        <CallLine key={call.name} call={call} />
      ))}
      {rival && <Differences title={previous ? words.sinceYours : words.besideYours} before={rival} after={tool} />}
      {remarks && <PeerRemarks remarks={remarks} />}
      <div class="stack tight fine" role="status">
        {!findings && !guard.problem && <p class="muted">{words.checking}</p>}
        {findings?.length === 0 && (
          <p>
            <span class="success">{words.passed}</span> <span class="muted">{words.trust}</span>
          </p>
        )}
        {!!findings?.length && <strong class="fault">{words.refused}</strong>}
        {findings?.map(({ line, message }, at) => (
          <p key={at}>{`${t().problem.line(line)} · ${fromHost(message)}`}</p>
        ))}
        {findings?.some(({ mayBeInRevit }) => mayBeInRevit) && <p class="muted">{words.tryInRevit}</p>}
      </div>
      {guard.problem && <ProblemNote problem={guard.problem} />}
      <Code tool={tool} />
      {isEdited && <p class="fine caution">{words.edited}</p>}
      {namesake && (
        <p class="fine caution">
          {words.namesake[namesake.origin === 'user' ? 'user' : 'builtIn'](local(namesake.title))}
        </p>
      )}
      {needsTitle && (
        <label class="stack tight fine">
          {words.otherTitle}
          <input
            type="text"
            value={typed}
            maxLength={LONGEST_TITLE}
            aria-invalid={isTaken}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
          {isTaken && <span class="fault">{words.titleTaken}</span>}
        </label>
      )}
      {typeof stage === 'object' && <ProblemNote problem={stage} />}
      <div class="row wrap">
        {needsTitle ? (
          <Button
            look="primary"
            isDisabled={isHeld || isTaken || keyOf(title) === ''}
            onClick={() => decide({ title, replaced: isRetitledChange ? previous : undefined })}
          >
            {isRetitledChange ? words.approveChange : words.keepBoth}
          </Button>
        ) : (
          <Button look="primary" isDisabled={isHeld} onClick={() => decide({ replaced: previous, title: offer.title })}>
            {previous ? words.approveChange : words.approve}
          </Button>
        )}
        {needsTitle && rival && !isRetitledChange && (
          <Button isDisabled={isHeld} onClick={() => decide({ replaced: rival, title: offer.title })}>
            {words.replaceMine}
          </Button>
        )}
        {onDeclined && (
          <Button look="quiet" onClick={onDeclined}>
            {words.decline}
          </Button>
        )}
      </div>
    </div>
  );
}

function CallLine({ call }: { call: Call }): JSX.Element {
  const words = t().sharing.calls;
  if (call.is === 'missing') return <p class="fine caution">{words.missing(call.name)}</p>;
  const title = local(call.tool.title);
  if (call.is === 'waiting') return <p class="fine caution">{words.waiting(title)}</p>;
  return <p class="fine">{call.tool.origin === 'user' ? words.user(title) : words.builtIn(title)}</p>;
}
