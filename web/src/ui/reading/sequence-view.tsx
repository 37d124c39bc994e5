import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ToolFile } from '../../bridge/tool.ts';
import { useServices } from '../services.ts';
import { t } from '../text/later-text.ts';
import type { Names } from './names.ts';
import { sequenceLines } from './sequence-lines.ts';

/** A longer list would push the plan and Apply out of sight. */
const MOST_UNFOLDED = 6;

export function SequenceSteps({ tool, names }: { tool: ToolFile; names: Names }): JSX.Element {
  const lines = sequenceLines(tool, useServices().agent.tools.value, names);
  return (
    <details class="sequence-steps fine" open={lines.length <= MOST_UNFOLDED}>
      <summary>{t().sequences.steps}</summary>
      <ul>
        {lines.map(({ number, title, details }) => (
          <li key={number} style={{ marginLeft: `${number.split('.').length - 1}em` }}>
            <span class="muted">{number}</span>
            <span>
              {title} <span class="muted">{details.join(' · ')}</span>
            </span>
          </li>
        ))}
      </ul>
    </details>
  );
}

/** What its author wrote, since nobody can read the script that is made of it. */
export function SequenceText({ tool }: { tool: ToolFile }): JSX.Element {
  const [text, setText] = useState('');
  useEffect(() => {
    void import('../../tools/folder-of.ts').then(({ folderOf }) => setText(folderOf(tool).steps ?? ''));
  }, [tool]);
  return (
    <>
      <h4>{tool.name}/steps.yaml</h4>
      <pre>{text}</pre>
    </>
  );
}
