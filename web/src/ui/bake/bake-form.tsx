import '../ribbon/ribbon.css';
import './bake.css';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { asProblem, type Problem } from '../../bridge/problem.ts';
import type { Tool } from '../../bridge/tool.ts';
import { isBaked } from '../../tools/baked.ts';
import type { Ran } from '../../tools/chain.ts';
import { keyOf } from '../../words/tokens.ts';
import { Button } from '../parts/button.tsx';
import { Icon } from '../parts/icon.tsx';
import { ProblemNote } from '../parts/problem-note.tsx';
import { Names, NO_VOCABULARY } from '../reading/names.ts';
import { type PictureName, PicturePicker, pictureFor } from '../ribbon/pictures.tsx';
import { useRibbon } from '../ribbon/use-ribbon.ts';
import { isUntitled } from '../script/script.ts';
import { useServices } from '../services.ts';
import { loadEveryLanguage } from '../text/languages.ts';
import { t } from '../text/later-text.ts';
import { inEveryLanguage, local } from '../text/text.ts';
import { type Choices, NO_CHOICES, planOf } from './plan.ts';
import { describePlan } from './plan-words.ts';
import { useProposals } from './use-proposals.ts';
import { ValueChoices } from './value-choices.tsx';

/** About what two lines of a ribbon button hold. */
const LONGEST_TITLE = 40;

export interface Saved {
  name: string;
  title: string;
  isPinned: boolean;
  notPinned?: Problem;
}

interface BakeFormProps {
  runs: Ran[];
  /** The other times that the same tools, or scripts of the same shape, ran. What varied starts as asked. */
  alike?: Ran[][];
  title?: string;
  /** Shown between the name and the values. */
  children?: ComponentChildren;
  onSaved(saved: Saved): void;
  onCancel(): void;
}

/** Titles that would be typed alike are the same title. */
function toolTitled(tools: Tool[], title: string): Tool | undefined {
  const alike = tools.filter((tool) => Object.values(tool.title).some((text) => keyOf(text) === keyOf(title)));
  return alike.find(({ origin }) => origin === 'user') ?? alike[0];
}

/** A built-in tool's title is taken, and a long one would be cut short on the button. */
function firstTitle(runs: Ran[]): string {
  const [tool, ...others] = runs.flatMap(({ steps }) => steps.map((step) => step.tool));
  if (!tool || others.length > 0) return '';
  const isOwn = isBaked(tool) || (tool.origin === 'draft' && !isUntitled(tool));
  return isOwn && local(tool.title).length <= LONGEST_TITLE ? local(tool.title) : '';
}

export function BakeForm({
  runs,
  alike = [],
  title: offered,
  children,
  onSaved,
  onCancel,
}: BakeFormProps): JSX.Element {
  const { host, agent } = useServices();
  const words = t().ribbon;
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState(() => offered?.slice(0, LONGEST_TITLE) ?? firstTitle(runs));
  const [chosen, setChosen] = useState<Choices & { of?: string }>(NO_CHOICES);
  const [isPinned, setPinned] = useState(true);
  const [chosenIcon, setIcon] = useState<PictureName>();
  const [stage, setStage] = useState<'filling' | 'checked' | 'saving' | Problem>('filling');

  const names = new Names(agent.vocabulary.value ?? NO_VOCABULARY);
  const found = useProposals(runs, alike);
  // Choices go by step, so they mean nothing once other runs are ticked.
  const steps = runs.flatMap((run) => run.steps.map(({ tool }) => tool.hash)).join();
  const choices = chosen.of === steps ? chosen : NO_CHOICES;
  const plan = planOf(runs, alike, found.proposals ?? [], choices, names);
  const isWaiting = stage === 'saving' || (!found.proposals && !found.problem);
  const title = typed.normalize('NFC').replace(/\s+/g, ' ').trim();
  const namesake = toolTitled(agent.tools.value, title);
  const namesakesPin = useRibbon().value?.pins.find(({ tool }) => tool === namesake?.name);
  const icon = chosenIcon ?? pictureFor(namesakesPin?.icon ?? '', plan.effect);
  const taken = namesake?.origin === 'built-in' ? words.builtIn(title) : undefined;
  const fault = keyOf(title) === '' ? words.nameNeeded : taken;
  const shownFault = stage === 'checked' ? fault : undefined;
  const clash = stage === 'checked' && !fault ? namesake : undefined;
  const oneClick = plan.effect === 'write' ? 'change' : plan.effect === 'file' ? 'form' : 'answer';

  useLayoutEffect(() => {
    input.current?.form?.scrollIntoView({ block: 'nearest' });
    input.current?.focus();
  }, []);

  async function save(replaced?: Tool): Promise<void> {
    setStage('saving');
    try {
      await loadEveryLanguage();
      const [{ freeName, saveFolder }, { folderFor }] = await Promise.all([
        import('../../tools/bake-store.ts'),
        import('./plan-folder.ts'),
      ]);
      const name = replaced?.name ?? (await freeName(host, title, agent.tools.value));
      const description = inEveryLanguage(() => describePlan(plan, names));
      const { hash } = await saveFolder(host, folderFor(plan, { name, title, description }, agent.tools.value));
      const pinning = isPinned ? host.call('ribbon.pin', { tool: name, hash, icon }) : undefined;
      onSaved({ name, title, isPinned, notPinned: await pinning?.then(() => undefined, asProblem) });
    } catch (error) {
      setStage(asProblem(error));
    }
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (isWaiting) return;
    if (fault || namesake) setStage('checked');
    else void save();
    if (fault) input.current?.focus();
  }

  function edit(text: string): void {
    setTyped(text);
    if (stage !== 'saving') setStage('filling');
  }

  function rename(): void {
    setStage('filling');
    input.current?.focus();
    input.current?.select();
  }

  return (
    <form class="entries bake" aria-label={words.saveAs} noValidate onSubmit={submit}>
      <label class="entry">
        <h4>{words.name}</h4>
        <input
          ref={input}
          type="text"
          value={typed}
          maxLength={LONGEST_TITLE}
          placeholder={words.nameHint}
          aria-invalid={shownFault !== undefined}
          onInput={(event) => edit(event.currentTarget.value)}
        />
        {shownFault && <p class="fine fault">{shownFault}</p>}
      </label>
      {children}
      {found.problem && <ProblemNote title={t().baking.notRead} problem={found.problem} />}
      {!found.proposals && !found.problem && (
        <p class="muted fine" role="status">
          {t().baking.reading}
        </p>
      )}
      <ValueChoices plan={plan} names={names} onChange={(change) => setChosen({ ...change(choices), of: steps })} />
      <div class="stack tight">
        <label class="row pin-choice">
          <input type="checkbox" checked={isPinned} onChange={() => setPinned(!isPinned)} />
          <strong>{words.pinIt}</strong>
        </label>
        {isPinned && (
          <>
            <PicturePicker value={icon} onChange={setIcon} />
            <p class="muted fine">{words.promise[plan.slots.some(({ way }) => way === 'ask') ? 'form' : oneClick]}</p>
          </>
        )}
      </div>
      {typeof stage === 'object' && <ProblemNote problem={stage} />}
      {clash ? (
        <div key="clash" class="actions">
          <div class="note warning" role="alert">
            <Icon name="warning" />
            <p class="grow">
              <strong>{words.clash(local(clash.title))}</strong> {words.clashHint}
            </p>
          </div>
          <Button look="primary" onClick={() => save(clash)}>
            {words.replace}
          </Button>
          <Button onClick={rename}>{words.rename}</Button>
        </div>
      ) : (
        <div key="save" class="actions">
          <Button look="primary" isDisabled={isWaiting}>
            {stage === 'saving' ? words.saving : words.save}
          </Button>
          <Button isDisabled={stage === 'saving'} onClick={onCancel}>
            {t().cancel}
          </Button>
        </div>
      )}
    </form>
  );
}
