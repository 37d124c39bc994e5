import './typing.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../text/text.ts';
import type { Offer, Offers } from './offers.ts';

interface OfferListProps {
  /** An option's id is this and its index. */
  id: string;
  offers: Offers;
  /** The index of the option that Enter takes, or -1. */
  active: number;
  onTake(offer: Offer): void;
}

/** The keyboard stays in the request box. The pointer never makes an option active, or it would capture Enter. */
export function OfferList({
  id,
  offers: { list, more, isMenu, leftOut },
  active,
  onTake,
}: OfferListProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const words = t().typing;
  useLayoutEffect(() => {
    box.current?.children[Math.max(active, 0)]?.scrollIntoView({ block: 'nearest' });
  }, [active, list]);

  const keys = isMenu ? words.keys.menu : active < 0 ? words.keys.idle : words.keys.active;
  return (
    <div class={isMenu ? 'offers menu' : 'offers'} onPointerDown={(event) => event.preventDefault()}>
      <div ref={box} id={id} role="listbox" tabIndex={-1} aria-label={isMenu ? t().tabs.tools : words.label}>
        {list.map((offer, index) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents: the request box handles the keys.
          <div
            key={index}
            id={`${id}-${index}`}
            role="option"
            tabIndex={-1}
            aria-selected={index === active}
            onClick={() => onTake(offer)}
          >
            <span class="offer-label">{offer.label}</span>
            <small class="offer-detail">{offer.detail}</small>
            {!(isMenu && offer.kind === words.form) && <small class="offer-kind">{offer.kind}</small>}
          </div>
        ))}
      </div>
      {leftOut && <p class="offers-foot caution">{leftOut}</p>}
      {(list.length > 0 || !leftOut) && (
        <p class="offers-foot">
          <span>{list.length === 0 ? t().tools.none : keys}</span>
          {more > 0 && <span>{words.more(more)}</span>}
        </p>
      )}
    </div>
  );
}
