import type { AriaAttributes, JSX } from 'preact';
import { useId, useMemo, useState } from 'preact/hooks';
import { useLoaded } from '../parts/use-loaded.ts';
import { isAllowed, rules } from '../policy/rules.ts';
import { useServices } from '../services.ts';
import { language, t } from '../text/text.ts';
import type { Draft, Offer } from './offers.ts';

interface TypingHelp {
  /** For the request box. */
  aria: AriaAttributes;
  list: JSX.Element;
  /** Offers follow typing alone, so a recalled request or a moved caret gets none. */
  follow(draft: Draft | undefined): void;
  /** Whether the key was the list's. */
  handle(event: KeyboardEvent): boolean;
}

/** No offer is active until an arrow key makes it so, and until then Enter sends. The tool menu has nothing to send. */
export function useTypingHelp(onTake: (offer: Offer) => void): TypingHelp {
  const { agent, health } = useServices();
  const id = useId();
  const help = useLoaded(() => import('./typing-help.ts'), []).value;
  const healths = useLoaded(() => health, []).value?.current.value;
  const [{ draft, chosen }, setState] = useState<{ draft?: Draft; chosen?: number }>({});
  const [vocabulary, terms, tools] = [agent.vocabulary.value, agent.officeTerms.value, agent.tools.value];
  const isTyping = draft !== undefined;
  const index = useMemo(
    () => (isTyping ? help?.nameIndex(vocabulary, terms) : undefined),
    [help, isTyping, vocabulary, terms],
  );
  const offers = useMemo(
    () => draft && index && help?.offersFor(draft, index, tools.filter(isAllowed), healths),
    [draft, index, tools, healths, language.value, rules.value],
  );
  const list = offers?.list ?? [];
  const isOpen = list.length > 0 || offers?.isMenu === true || offers?.leftOut !== undefined;
  const active = Math.min(chosen ?? (offers?.isMenu ? 0 : -1), list.length - 1);

  function take(offer: Offer): void {
    setState({});
    onTake(offer);
  }

  /** Outside the menu, the arrows pass through the request box between the last offer and the first. */
  function move(step: number): void {
    const first = offers?.isMenu ? 0 : -1;
    const stops = list.length - first;
    setState({ draft, chosen: ((active - first + step + stops) % stops) + first });
  }

  function handle({ key }: KeyboardEvent): boolean {
    const offer = list[key === 'Tab' ? Math.max(active, 0) : active];
    if (isOpen && key === 'Escape') setState({});
    else if (list.length > 0 && (key === 'ArrowDown' || key === 'ArrowUp')) move(key === 'ArrowDown' ? 1 : -1);
    else if (offer && (key === 'Enter' || key === 'Tab')) take(offer);
    else return false;
    return true;
  }

  return {
    aria: {
      // Preact's types keep this role from a textarea, but browsers and screen readers honour it.
      ...({ role: 'combobox' } as AriaAttributes),
      'aria-autocomplete': 'list',
      'aria-expanded': isOpen,
      'aria-controls': isOpen ? id : undefined,
      'aria-activedescendant': active < 0 ? undefined : `${id}-${active}`,
    },
    list: (
      <>
        {isOpen && help && offers && <help.OfferList id={id} offers={offers} active={active} onTake={take} />}
        <span class="spoken" aria-live="polite">
          {isOpen && t().typing.count(list.length)}
        </span>
      </>
    ),
    follow: (next) => setState({ draft: next }),
    handle,
  };
}
