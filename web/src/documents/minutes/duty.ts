/** A task that a sentence lays on someone, or on nobody yet. */
export interface Duty {
  owner: string;
  /** Where its part of the sentence starts. */
  from: number;
  /** Where the words of the task start, after those that assign it. */
  task: number;
}

/** What is known round a sentence. */
export interface Setting {
  /** The words of the attendees' names, initials and firms. */
  people: string[];
  /** Whether the minutes also write this word in lower case, as they would no name. */
  isCommonWord(word: string): boolean;
  /** Who was last spoken of. */
  speaker?: string;
  /** Who "I" is: the sender of a mail, or the speaker whose name heads a part of a transcript. */
  voice?: string;
  /** It stands under a heading or a label such as "Actions". */
  isListed: boolean;
  hasDeadline: boolean;
}
