export type Refusal =
  /** `detail` names the file, the line and the key. */
  | { kind: 'unreadable'; detail: string }
  | { kind: 'newer'; version: number }
  | { kind: 'tooMany'; most: number }
  | { kind: 'twice' | 'undeclared' | 'pastedCode'; name: string };

/** Why a file cannot become a tool. The pane puts it into words. */
export class PeerToolError extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(JSON.stringify(refusal));
    this.refusal = refusal;
  }
}
