export const DOCUMENT_KINDS = ['code', 'standard', 'minutes', 'specification', 'report', 'drawing', 'other'] as const;
export type DocumentKind = (typeof DOCUMENT_KINDS)[number];

export const DISCIPLINES = [
  'architecture',
  'fire',
  'accessibility',
  'structure',
  'mechanical',
  'electrical',
  'plumbing',
  'energy',
  'acoustics',
] as const;
export type Discipline = (typeof DISCIPLINES)[number];

/** What neither the file nor its name says is empty. */
export interface Metadata {
  title: string;
  /** Such as `GB 50016-2014` or `Approved Document B Volume 2`. */
  code: string;
  kind: DocumentKind;
  /** Proposed as one of `DISCIPLINES`. The user may write any other. */
  discipline: string;
  /** Of the edition or the meeting, as exact as is known: `2014`, `2014-08` or `2014-08-27`. */
  date: string;
  authority: string;
}
