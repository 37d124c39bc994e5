import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useServices } from '../services.ts';
import { t } from '../text/text.ts';
import { Button } from './button.tsx';

const STEP = 50;

interface PagedList<Item> {
  /** What the host has already sent. */
  first: Item[];
  total: number;
  /** How many to show before the user asks for more. */
  atFirst: number;
  /** Not needed where `first` is the whole list. */
  pageAt?(offset: number): Promise<{ items: Item[] }>;
}

/** The items to show, and the button that shows more. The host is asked only when those at hand run out. */
export function usePaged<Item>({ first, total, atFirst, pageAt }: PagedList<Item>): [Item[], JSX.Element | null] {
  const { attempt } = useServices();
  const [later, setLater] = useState<Item[]>([]);
  const [wanted, setWanted] = useState(atFirst);
  const [isLoading, setLoading] = useState(false);
  const held = [...first, ...later];
  // A button that hides only a row or two takes as much room as they do.
  const shown = held.slice(0, total <= atFirst + 2 ? total : Math.min(wanted, total));

  async function showMore(): Promise<void> {
    if (isLoading) return;
    setLoading(true);
    try {
      if (pageAt && shown.length === held.length) setLater([...later, ...(await pageAt(held.length)).items]);
      setWanted(shown.length + STEP);
    } finally {
      setLoading(false);
    }
  }

  const more =
    shown.length < total ? (
      <div class="more">
        <small>{t().shownOf(shown.length, total)}</small>
        <Button look="quiet" onClick={() => attempt(showMore())}>
          {isLoading ? t().loading : t().showMore(total - shown.length)}
        </Button>
      </div>
    ) : null;
  return [shown, more];
}
