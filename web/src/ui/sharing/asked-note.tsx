// A request that names a waiting tool runs the approved version or some other tool, and the user must learn why.
import type { JSX } from 'preact';
import type { Offer } from '../../tools/sharing/offers.ts';
import { keyOf } from '../../words/tokens.ts';
import { useServices } from '../services.ts';
import { t } from '../text/later-text.ts';
import { local } from '../text/text.ts';
import { openSharing, ReviewNote } from './sharing-bar.tsx';
import { imported, useInbox } from './use-inbox.ts';

/** No team folder is read until something has been asked. */
export function AskedNote(): JSX.Element | null {
  const { agent, settings } = useServices();
  const turn = agent.turns.value.at(-1);
  const mayWait = !!settings.current.value.toolFolders?.length || imported.value.length > 0;
  return turn && mayWait ? <Named id={turn.id} request={turn.text} ran={turn.reading?.tool.name} /> : null;
}

function Named({ id, request, ran }: { id: string; request: string; ran?: string }): JSX.Element | null {
  const { tab } = useServices();
  const { waiting } = useInbox(id);
  const said = ` ${keyOf(request)} `;
  const isNamed = ({ arrival, previous }: Offer): boolean =>
    previous
      ? previous.name === ran
      : Object.values(arrival.tool.title).some((title) => keyOf(title) !== '' && said.includes(` ${keyOf(title)} `));
  const offer = waiting.find(isNamed);
  if (!offer) return null;
  const { askedNew, askedChanged } = t().sharing;
  function review(): void {
    openSharing();
    tab.value = 'tools';
  }
  return (
    <ReviewNote onReview={review}>
      {offer.previous ? askedChanged(local(offer.previous.title)) : askedNew(local(offer.arrival.tool.title))}
    </ReviewNote>
  );
}
