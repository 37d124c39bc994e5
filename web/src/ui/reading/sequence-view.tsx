import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Json } from '../../bridge/run.ts';
import type { ToolFile } from '../../bridge/tool.ts';
import { useServices } from '../services.ts';
import { t } from '../text/later-text.ts';
import type { Names } from './names.ts';
import { sequenceLines } from './sequence-lines.ts';

/** A longer list would push the plan and Apply out of sight. */
const MOST_UNFOLDED = 6;

interface SequenceStepsProps {
  tool: ToolFile;
  values: Record<string, Json>;
  names: Names;
}

export function SequenceSteps({ tool, values, names }: SequenceStepsProps): JSX.Element {
  const lines = sequenceLines(tool, useServices().agent.tools.value, names, values);
  return (
    <details class="sequence-steps fine" open={lines.length <= MOST_UNFOLDED}>
      <summary>{t().sequences.steps}</summary>
      <ul>
        {lines.map(({ number, depth, title, details }) => (
          <li key={number} style={{ marginLeft: `${depth}em` }}>
            {title} <span class="muted">{details.join(' · ')}</span>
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
