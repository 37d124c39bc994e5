import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Pane } from '../../ui/pane.tsx';
import { ProblemNote } from '../../ui/parts/problem-note.tsx';
import { useServices } from '../../ui/services.ts';
import { t } from '../../ui/text/later-text.ts';
import { RibbonBar } from '../ribbon/ribbon-bar.tsx';
import { PaperView } from '../view/paper-view.tsx';
import { PlanView } from '../view/plan-view.tsx';
import type { Workspace } from '../view/workspace.ts';
import { ActivityCard } from './activity-card.tsx';
import { Confirmation } from './confirmation.tsx';
import { Dock } from './dock.tsx';
import type { FileOpener } from './file-opener.ts';
import { OpeningNote } from './opening-note.tsx';
import { Toolbar } from './toolbar.tsx';
import './studio.css';

export function Studio({ workspace, opener }: { workspace: Workspace; opener: FileOpener }): JSX.Element {
  const { isOpen, notice } = useServices();
  const paper = workspace.open.paper.value;
  const isDropping = useSignal(false);
  // As in Revit, the pane is made when it is first shown, and then only hidden.
  const wasOpened = useRef(false);
  wasOpened.current ||= isOpen.value;

  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };

    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      // Library takes what is dropped on its documents.
      const isOurs = !event.defaultPrevented;
      event.preventDefault();
      const isOver = event.type === 'dragover' || (event.type === 'dragleave' && event.relatedTarget !== null);
      isDropping.value = isOurs && isOver;
      if (isOurs && event.type === 'drop') void opener.open([...event.dataTransfer.files]);
    }

    for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, onDrag, options);
    addEventListener('keydown', (event) => runShortcut(event, workspace), options);
    return () => listening.abort();
  }, []);

  function dismiss(): void {
    notice.value = undefined;
  }

  return (
    <div class="studio">
      <Toolbar workspace={workspace} opener={opener} />
      <RibbonBar />
      <Dock pane={wasOpened.current && <Pane />} isOpen={isOpen.value}>
        {!isOpen.value && notice.value && <ProblemNote problem={notice.value} onDismiss={dismiss} />}
        <OpeningNote opener={opener} />
        {paper ? <PaperView workspace={workspace} shown={paper} /> : <PlanView workspace={workspace} />}
        <ActivityCard />
      </Dock>
      <Confirmation />
      {isDropping.value && <div class="drop-target">{t().studio.drop}</div>}
    </div>
  );
}

function runShortcut(event: KeyboardEvent, workspace: Workspace): void {
  if (event.isComposing || document.querySelector('dialog.confirmation')) return;
  if (event.key === 'Escape' && workspace.picking.value) workspace.endPick(null);
  // In a text field, Undo belongs to the text.
  // The script editor's field is in a shadow root, which `event.target` does not see into.
  const [field] = event.composedPath();
  const isTyping = field instanceof Element && field.matches('textarea, [type=text], [type=search], [contenteditable]');
  const key = event.key.toLowerCase();
  if (isTyping || !(event.ctrlKey || event.metaKey) || !['z', 'y'].includes(key)) return;
  event.preventDefault();
  workspace.step(key === 'y' || event.shiftKey ? 'redo' : 'undo');
}
