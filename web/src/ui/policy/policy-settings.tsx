import './policy.css';
import type { JSX } from 'preact';
import type { PolicyStatus } from '../../bridge/policy.ts';
import { ProblemNote } from '../parts/problem-note.tsx';
import { useServices } from '../services.ts';
import { t } from '../text/later-text.ts';
import { rules } from './rules.ts';

/** Only what differs from having no rules. */
function sentencesOf(status: PolicyStatus): string[] {
  const words = t().policy;
  const { confirm, llmEndpoints, toolSets, documentFolders } = status;
  const titles = new Map(Object.entries({ ...t().files.sets, scripts: words.scripts }));
  const sentences = [
    status.isReadOnly && words.readOnly,
    !status.allowsExports && words.noExports,
    !status.allowsCode && words.noCode,
    !status.allowsMcp && words.noMcp,
    llmEndpoints && (llmEndpoints.length > 0 ? words.llmOnly(llmEndpoints) : words.noLlm),
    toolSets && (toolSets.length > 0 ? words.sets(toolSets.map((set) => titles.get(set) ?? set)) : words.noSets),
    documentFolders.length > 0 && words.folders(documentFolders),
    !status.mayImportDocuments && words.noImports,
    status.warningsRollBack && words.warnings,
    confirm.deletingOver !== null && words.confirmDeleting(confirm.deletingOver),
    confirm.modelExports && words.confirmExports,
    confirm.mcpWrites && words.confirmMcp,
  ].filter((sentence) => typeof sentence === 'string');
  return sentences.length > 0 ? sentences : [words.noLimits];
}

export function PolicySettings(): JSX.Element | null {
  const status = rules.value;
  const words = t().policy;
  // The pane's notice may be saying the same just above.
  const isNoticed = useServices().notice.value?.code === 'policy-unreadable';
  if (!status || status.files.length === 0 || (status.problem && isNoticed)) return null;
  const { problem, groups, contact, files } = status;
  return (
    <section class="stack tight policy" aria-label={words.title}>
      <h2 class="caption">{words.title}</h2>
      {problem ? (
        <ProblemNote problem={problem} />
      ) : (
        <div class="card section stack">
          <ul>
            {sentencesOf(status).map((sentence) => (
              <li key={sentence}>{sentence}</li>
            ))}
          </ul>
          <div class="muted fine">
            {groups.length > 0 && <p>{words.groups(groups)}</p>}
            <p>{words.from(files)}</p>
            {contact && <p>{words.ask(contact)}</p>}
          </div>
        </div>
      )}
    </section>
  );
}
