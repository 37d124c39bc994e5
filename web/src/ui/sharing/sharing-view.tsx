import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { importFiles } from '../../tools/sharing/import-files.ts';
import { type Offer, offersOf } from '../../tools/sharing/offers.ts';
import { Button } from '../parts/button.tsx';
import { ProblemNote } from '../parts/problem-note.tsx';
import { useServices } from '../services.ts';
import { t } from '../text/later-text.ts';
import { GiveTools } from './give-tools.tsx';
import { OfferList } from './offer-list.tsx';
import { TeamFolders } from './team-folders.tsx';
import { UnreadableList } from './unreadable-list.tsx';
import { decide, type Inbox, imported, isSharing } from './use-inbox.ts';

const MOST_IGNORED = 1000;

export function SharingView({ inbox }: { inbox: Inbox }): JSX.Element {
  const { settings, attempt } = useServices();
  const words = t().sharing;
  const { shelf, waiting, ignored } = inbox;
  const top = useRef<HTMLDivElement>(null);
  const chooser = useRef<HTMLInputElement>(null);
  const [said, setSaid] = useState('');
  const [imports, setImports] = useState(0);
  useLayoutEffect(() => top.current?.querySelector('button')?.focus(), []);

  async function open(input: HTMLInputElement): Promise<void> {
    const files = [...(input.files ?? [])];
    // Else choosing the same file again, once it is repaired, would raise no event.
    input.value = '';
    if (files.length === 0 || !shelf) return;
    const found = await importFiles(files);
    const places = new Set(found.map(({ source }) => source.place));
    imported.value = [...found, ...imported.value.filter((old) => 'stamp' in old && !places.has(old.source.place))];
    const arrivals = found.filter((one) => 'stamp' in one);
    const offers = offersOf(arrivals, shelf);
    const fresh = offers.length;
    for (const arrival of arrivals) if (!offers.some((offer) => offer.arrival === arrival)) decide(arrival, 'approved');
    setSaid(words.found(fresh, arrivals.length - fresh, found.length - arrivals.length));
    setImports(imports + 1);
  }

  function decline({ arrival }: Offer): void {
    setSaid('');
    if (arrival.source.kind === 'file') decide(arrival, 'declined');
    else {
      const withIt = (stamps: string[] = []): string[] => [...stamps, arrival.stamp].slice(-MOST_IGNORED);
      attempt(settings.change(({ toolsIgnored }) => ({ toolsIgnored: withIt(toolsIgnored) })));
    }
  }

  function approved({ arrival }: Offer, sentence: string): void {
    if (arrival.source.kind === 'file') decide(arrival, 'approved');
    setSaid(sentence);
    top.current?.scrollIntoView({ block: 'nearest' });
  }

  return (
    <div class="scroller">
      <div class="column stack loose">
        <div ref={top} class="stack tight">
          <div class="row">
            <Button look="quiet" onClick={() => (isSharing.value = false)}>
              {`← ${words.back}`}
            </Button>
            <span class="grow" />
            <Button icon="open" isDisabled={!shelf} onClick={() => chooser.current?.click()}>
              {words.import}
            </Button>
          </div>
          <p class="fine" role="status">
            {said}
          </p>
          {inbox.problem && <ProblemNote problem={inbox.problem} />}
        </div>
        <input
          ref={chooser}
          type="file"
          accept=".zip,.yaml,.yml,.cs,.txt"
          multiple
          hidden
          onChange={(event) => attempt(open(event.currentTarget))}
        />
        <section class="stack tight" aria-label={words.waiting}>
          <h2 class="caption">{words.waiting}</h2>
          {waiting.length > 0 ? (
            <OfferList key={imports} offers={waiting} onApproved={approved} onDeclined={decline} />
          ) : (
            <p class="card section muted fine">{words.noneWaiting}</p>
          )}
          {ignored.length > 0 && (
            <details class="fold">
              <summary>{words.declined(ignored.length)}</summary>
              <OfferList offers={ignored} onApproved={approved} />
            </details>
          )}
        </section>
        <UnreadableList unreadable={inbox.unreadable} />
        <TeamFolders inbox={inbox} />
        <section class="stack tight" aria-label={words.give}>
          <h2 class="caption">{words.give}</h2>
          {shelf && <GiveTools inbox={inbox} shelf={shelf} />}
        </section>
      </div>
    </div>
  );
}
