import './ask.css';
import type { ComponentType, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Turn } from '../../agent/turn.ts';
import { useServices } from '../services.ts';
import { Composer } from './composer.tsx';
import { DocumentNote } from './document-note.tsx';
import { StatusLine } from './status-line.tsx';
import { Welcome } from './welcome.tsx';

interface AskTabProps {
  isShown: boolean;
  /** Absent until it has loaded. */
  TurnView?: ComponentType<{ turn: Turn }>;
  HabitNote?: ComponentType;
  SelectedBuild?: ComponentType;
  onBrowseTools(): void;
}

export function AskTab({ isShown, TurnView, HabitNote, SelectedBuild, onBrowseTools }: AskTabProps): JSX.Element {
  const { agent } = useServices();
  const input = useRef<HTMLTextAreaElement>(null);
  const turns = agent.turns.value;

  // A button that has done its work disappears, and would take the keyboard's place in the page with it.
  useEffect(() => {
    if (isShown && document.activeElement === document.body) input.current?.focus();
  }, [turns, isShown]);

  // A question takes the keyboard, but whoever starts typing there means the request box.
  useEffect(() => {
    const tab = input.current?.closest<HTMLElement>('.ask');
    function redirect({ key, ctrlKey, metaKey, altKey, target }: KeyboardEvent): void {
      const isLetter = /^\S$/u.test(key) && !(ctrlKey || metaKey || altKey);
      if (isLetter && (target as Element).matches('button, summary, [type=radio], [type=checkbox]'))
        input.current?.focus();
    }
    tab?.addEventListener('keydown', redirect);
    return () => tab?.removeEventListener('keydown', redirect);
  }, []);

  return (
    <div class="ask" hidden={!isShown}>
      <div class="scroller">
        <div class="column turns">
          {turns.length === 0 && <Welcome onBrowseTools={onBrowseTools} />}
          {TurnView && turns.map((turn) => <TurnView key={turn.id} turn={turn} />)}
        </div>
      </div>
      <div class="ask-foot">
        <div class="column">
          {HabitNote && <HabitNote />}
          {SelectedBuild && <SelectedBuild />}
          <DocumentNote />
          <Composer input={input} />
          <StatusLine />
        </div>
      </div>
    </div>
  );
}
