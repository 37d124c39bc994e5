// Every number that ranking turns on. docs/document-answers.md says how they were set.
export const WEIGHTS = {
  // Where a word stands.
  text: 3,
  lead: 1.8,
  title: 2.5,
  headings: 1,
  dilution: 0.4,
  /** In another sentence of the passage, or another row of the table. */
  elsewhere: 0.5,

  // What a word of the question is.
  near: 0.7,
  part: 0.45,
  pair: 0.3,
  plain: 0.75,
  measure: 0.9,
  laterMeasure: 0.5,
  bound: 0.3,
  number: 0.4,
  /** The most that a word's rarity counts for. */
  rarest: 5,
  /** The rarity of a word that no document has, and whose parts may still be found. */
  missing: 3,
  /** Passages added to the count when rarity is worked out. */
  leastSize: 30,
  setting: 0.65,

  // What multiplies a score.
  noFigure: 0.65,
  otherMeasure: 0.7,
  noTopic: 0.5,
  exception: 0.88,
  advice: 0.75,
  prose: 0.8,
  figure: 0.75,
  table: 1.05,
  suits: 1.08,
  unasked: 0.92,
  conflicts: 0.75,
  /** For a title none of whose words were asked about. */
  otherTitle: 0.85,
  inRange: 1.1,

  // When the documents do not answer.
  leastCover: 0.41,
  /** From this share on, an entry has a word wholly. */
  present: 0.5,
  /** The power of a word's rarity in what an answer must cover. */
  steepness: 1.5,
  wordNeed: 0.6,
  measureNeed: 0.5,
  topicNeed: 0.5,
  settingNeed: 0.3,
  /** What no document has, against the rarest word that one has: a term of the trade, and any other word. */
  absentTerm: 1.5,
  absentWord: 0.3,
};
