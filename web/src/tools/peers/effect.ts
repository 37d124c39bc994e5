import type { ToolFile } from '../../bridge/tool.ts';
import { codeOf } from '../csharp-text.ts';
import type { PeerFile } from './peer-file.ts';

const OWN_TRANSACTION = /\bnew\s+(?:Autodesk\.Revit\.DB\.)?Transaction(?:Group)?\s*\(/;
const CHANGES = [
  /\.Create\.New|\.Create\w*\(\s*doc(?:ument)?\b|\b(?:ElementTransformUtils\.(?!Can)|JoinGeometryUtils\.(?:Join|Unjoin|Switch))/,
  /\.(?:Set(?!ElementIds|Equals)\w*|Delete|ChangeTypeId|Activate|Regenerate|Duplicate|Move|Rotate|[fF]lip\w*|ConnectTo|Load\w+|Link|Import)\(/,
  /\.(?:(?:Hide|Unhide|Isolate)\w+|(?:Add|Remove)(?:Filter|Field)|Ungroup\w*)\(|\bnew\s+SubTransaction\b/,
  // An assignment to a property, as in wall.Pinned = true.
  /[\w)\]]\.[A-Z]\w*\s*[-+*/]?=(?![=>])/,
];
const WINDOW = /\.(?:SetElementIds|ShowElements)\(/;

/** The peers run every tool in a transaction. If a change is missed here, Revit refuses it: nothing is written unseen. */
export function effectOf(file: Partial<PeerFile>, template: string): Pick<ToolFile, 'effect' | 'transaction'> {
  const code = codeOf(template);
  if (OWN_TRANSACTION.test(code)) return { effect: 'write', transaction: 'own' };
  const expectsChange = file.validator != null && file.validator.expected !== '0';
  const writes = !file.read_only && !file.ui_only && (expectsChange || CHANGES.some((change) => change.test(code)));
  return { effect: writes ? 'write' : file.ui_only || WINDOW.test(code) ? 'ui' : 'read', transaction: 'host' };
}
