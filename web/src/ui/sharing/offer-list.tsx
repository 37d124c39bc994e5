import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Offer } from '../../tools/sharing/offers.ts';
import { usePaged } from '../parts/use-paged.tsx';
import { ToolButton } from '../tabs/tool-button.tsx';
import { t } from '../text/later-text.ts';
import { Approval } from './approval.tsx';

interface OfferListProps {
  offers: Offer[];
  onApproved(offer: Offer, said: string): void;
  onDeclined?(offer: Offer): void;
}

/** With its stamp, so that a tool which changes while it is being read folds up, and is not approved for what it was. */
function keyOf({ arrival: { source, stamp } }: Offer): string {
  return JSON.stringify([source.place, source.path, stamp]);
}

/** The only one, or else the only one that was imported. */
function firstOpened(offers: Offer[]): string | undefined {
  const likely = offers.length === 1 ? offers : offers.filter(({ arrival }) => arrival.source.kind === 'file');
  return likely.length === 1 ? likely.map(keyOf)[0] : undefined;
}

export function OfferList({ offers, onApproved, onDeclined }: OfferListProps): JSX.Element {
  const [opened, setOpened] = useState(() => onDeclined && firstOpened(offers));
  const [shown, more] = usePaged({ first: offers, total: offers.length, atFirst: 10 });
  return (
    <>
      <ul class="card rows arrivals">
        {shown.map((offer) => {
          const key = keyOf(offer);
          return (
            <li key={key}>
              <ToolButton tool={offer.arrival.tool} onOpen={() => setOpened(key === opened ? undefined : key)}>
                <span class="badge">{offer.previous ? t().sharing.changed : t().sharing.new}</span>
              </ToolButton>
              {key === opened && (
                <Approval
                  offer={offer}
                  onApproved={(said) => onApproved(offer, said)}
                  onDeclined={onDeclined && (() => onDeclined(offer))}
                />
              )}
            </li>
          );
        })}
      </ul>
      {more}
    </>
  );
}
