// Who is to do what, in an English sentence.
import type { Duty, Setting } from './duty.ts';

const WORK =
  'accept acquire action align allocate allow assign audit backfill cap change compare connect convene copy core cost define delete demolish detail determine dig document double-check drill edit enlarge evaluate examine excavate extend file flag flush gather generate grout hand highlight hire increase insulate invite isolate keep lay lead let lift list lodge log merge mock notify open organise pass pay phone photograph place plan post pour print probe progress pull purchase push query quote record redo reduce refer register release rename research reserve restore retest rework ring route sample scan select shift show size sketch source split start strip study summarise summarize supervise swap sweep switch tag tell tighten train trial try turn undertake validate widen add address adjust advise agree amend apply appoint approve arrange ask assess attend book bring build calculate call carry chase check circulate clarify clean clear close collate collect comment commission compile complete conduct confirm consider consult contact coordinate co-ordinate correct create cut deliver design develop discuss distribute draft draw email engage ensure erect escalate establish expedite explore export fill finalise finalize find finish fit fix follow forward get give hold identify implement include incorporate inform inspect install instruct investigate issue label liaise locate look lower make mark measure meet model modify monitor move notify obtain order organise organize paint patch pick prepare present price procure produce propose protect provide publish pursue put raise reach rectify redesign reinstate reissue relocate remind remove repair replace report request reroute rerun resolve respond resubmit return review revise run schedule seal secure seek send set share sign sort speak specify submit supply survey take talk test tidy track update upload verify visit walk witness work write';
const VERBS = new Set(WORK.split(' '));
const IRREGULAR =
  /^(?:told|bought|got|met|dealt|thought|swept|hung|torn|laid|relaid|paid|dug|kept|rebuilt|redrawn|resent|shown|undertaken|built|brought|cut|drawn|found|given|held|made|put|re-?run|run|sent|set|sought|taken|written|redone|done)$/;

const ROLE =
  'contractors?|sub-?contractors?|architects?|engineers?|client|employer|owner|consultants?|surveyor|manager|designers?|team|supplier|foreman|superintendent|coordinator|landlord|developer|inspector|electrician|plumber|installer|fabricator|secretary|treasurer|clerk|planner|builder|joiner|roofer|tenant|director|supervisor|estimator|manufacturer|operator|officer|specialist|vendor|chair|lead|clerk of works|parties|trades|disciplines';
const NAME = String.raw`(?!(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day\b|(?<=\d |of )(?:Jan|Feb|Mar|Apr|May|Ju[nl]|Aug|Sep|Oct|Nov|Dec)[a-z]* and)(?:(?:Mrs?|Ms|Dr)\.? |[A-Z]\. ?)*\p{Lu}[\p{L}\d'’&-]*(?: (?:& |van |de |von )?\p{Lu}[\p{L}\d'’&-]*){0,3}`;
const PARTY = String.raw`(?:@[A-Za-z](?:[\w.-]*\w)?|(?:Mrs?|Ms|Dr) [A-Z]\.(?= [a-z])|(?:[Tt]he |[Aa]ll )?(?:(?:\p{Lu}[\p{L}&]*|main|general|site|design|project|structural|mechanical|electrical|civil|fire|services|[a-z]+ing|steel|fa[cç]ade|lift|landscape|quantity|cost|principal) ){0,2}(?:${ROLE})\b|(?:[Tt]he )?${NAME})(?: \([^()]{1,40}\)| (?:of|from) ${NAME})?`;
const PARTIES = `${PARTY}(?:(?: and | ?[/&+] ?)${PARTY}){0,3}`;
const ADVERB = '(?:(?:also|then|now|therefore|still|again|further|both|each|just|first|please|[a-z]+ly) ){0,2}';
const UNDERTAKES = `(?:ha(?:s|ve) )?(?:agreed|undertook|undertaken|offered|promised|committed|volunteered|intends?|plans?|aims?) to|(?:ha(?:s|ve) )?(?:promised|owes?)(?= (?:us |me )?(?:an?|the)\\b)|(?:took|takes|has) (?:an|the) action to|(?:was|were|is|are|be|ha(?:s|ve) been) ${ADVERB}(?:asked|directed|authori[sz]ed|urged|invited|requested|instructed|tasked|reminded|required|told|going) (?:to|with)|(?:said|confirmed|advised|stated|agreed|promised) (?:that )?(?:he|she|they|it) (?:would|will)|(?:is|are) responsible for`;
const BINDS = "['’]ll|will|would|shall|must|should|(?:is|are|needs?|has|have) to|to";
const SOMEONE = '[Ss]omeone|[Ss]omebody|[Ww]e|I';
const PRONOUN = '[Hh]e|[Ss]he|[Tt]hey|who';
const ASSIGNED = new RegExp(
  String.raw`(?<![\p{L}\d])(?:(?<asks>(?:asked|requested|instructed|told|reminded|asks|directed|urged|wants|needs?|for) )?(?<who>${PRONOUN}|${SOMEONE}|${PARTIES})|(?<goesOn>and|but))(?: |(?=['’]ll))${ADVERB}(?:(?<undertakes>${UNDERTAKES})|(?<binds>${BINDS})) ${ADVERB}(?=(?<verb>[a-z-]+)(?<object> (?:the|an?|all|his|her|their|its)\b)?)`,
  'gu',
);
const PASSIVE = /\b(to|must|should|shall|will) be (?:[a-z]+ly )?([a-z-]+)|\b(?:needs?|requires?) ([a-z-]+ing)\b/g;
const BY_WHOM = new RegExp(String.raw`\bby (${PARTIES})`, 'gu');
const LEADING = new RegExp(
  `^@?(${PARTIES})(?:: | ?[–—→] ?| ->? |,? (?=please|c(?:an|ould) you)|(?<=^@[^ ]+) )(.+)`,
  'su',
);
const ONLY_PARTIES = new RegExp(`^@?${PARTIES}(?:, ${PARTIES})*$`, 'u');
const ANY_PARTY = new RegExp(PARTIES, 'gu');
const IS_ROLE = new RegExp(String.raw`\b(?:${ROLE})\b|^(?:all|everyone)$`, 'i');
const NO_NAME =
  /^(?:(?:The|This|That|These|It|There|A|An|No|If|Once|When|Then|Also|Action|Agreed|Note|Please|Works?|Next|Due|Level|Room|Block|Phase|Stage|Decision|Discussion|Background|Unclaimed|Unassigned|Other|General|Update|Status|Open|Ongoing|Closed|Noted|Info|Option|Rev|Item|TBC|TBD|TBA|COB|EOD|ASAP|RFI|(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|January|February|March|April|May|June|July|August|September|October|November|December)\b ?)/;
const OPENER = /^(?:Then|Also|If|Once|When|Meanwhile|Action|Agreed) /;
const STATE =
  /^(?:be|not|no|remain|stay|have|need|continue|start|begin|commence|arrive|cost|last|become|apply|proceed|affect|mean|require|chair|resume|open|increase|reduce|change|run|hold|allow|probably|likely|like|prefer|rather|want|attend)$/;
const REPORTED = /\b(?:agreed|said|confirmed|promised|advised|stated)\b/;
const DECIDED = /\b(?:agreed|decided|resolved|decision|approved|confirmed|noted|reported)\b/i;

const POLITE = /^(?:please|c(?:an|ould) you) /i;
const TELLS = /\b(?:is|are|was|were|has|have|had|said|reported|noted)\b/;
const FORECAST = /\b(?:expect\w*|forecast|likely|anticipat\w+|on (?:track|programme|schedule)|was|were|not|until)\b/i;
const WANTED = /\b(?:needed|needs?|required|wanted|awaited|must|owed)\b/i;
const AT_WORK = new RegExp(`^(${PARTIES})(?: is| are| will be|['’]s)? ${ADVERB}[a-z]+ing `, 'u');
const FROM_WHOM = new RegExp(String.raw`\b(?:from|by) (${PARTIES})`, 'gu');

function ownerAfter(sentence: string, setting: Setting): string {
  return [...sentence.matchAll(FROM_WHOM)].map(([, who = '']) => who).find((who) => isKnown(who, setting)) ?? '';
}

function isWork(verb: string): boolean {
  return VERBS.has(verb) || VERBS.has(verb.replace(/^re-?/, ''));
}

/** For "checked", "revised", "submitted" and "checking". */
function isWorkDone(word: string): boolean {
  const stem = word.replace(/(?:ed|ing)$/, '');
  return (
    IRREGULAR.test(word) ||
    (stem !== word && [stem, `${stem}e`, stem.slice(0, -1), stem.replace(/i$/, 'y')].some(isWork))
  );
}

/** A capital at the start of a sentence makes no name: "Scaffolding will come down". */
export function isKnown(who: string, { people }: Pick<Setting, 'people'>): boolean {
  return (
    IS_ROLE.test(who) ||
    /^(?:@|(?:Mrs?|Ms|Dr)\b)/.test(who) ||
    people.includes(who.replace(/^the /i, '').split(/[ /]/)[0] ?? '')
  );
}

function mayBeName(who: string): boolean {
  return IS_ROLE.test(who) || !NO_NAME.test(who);
}

/** Whether the text is only the names, initials or roles of one or more parties. */
export function isParties(text: string): boolean {
  return text.length < 80 && ONLY_PARTIES.test(text) && mayBeName(text);
}

/** The party that "she" or "and will" stands for. */
export function subjectOf(sentence: string, setting: Setting): string | undefined {
  return sentence.match(ANY_PARTY)?.find((who) => mayBeName(who) && isKnown(who, setting));
}

function assigned(sentence: string, setting: Setting): Duty[] {
  const duties: Duty[] = [];
  for (const { index, 0: whole, groups = {} } of sentence.matchAll(ASSIGNED)) {
    const { asks, goesOn, undertakes, binds, verb = '', object } = groups;
    const who = groups.who?.replace(OPENER, '') ?? '';
    const before = sentence.slice(0, index);
    // "Would" undertakes something only in reported speech.
    if (binds === 'would' && !REPORTED.test(before)) continue;
    const isAsked = Boolean(asks ?? undertakes);
    const startsClause = /(?:^|[,;:.(–—-]|\b(?:and|that|so|but|then|agreed|while))\s*$/i.test(before);
    if (!isAsked && !goesOn && who !== 'who' && !startsClause && (binds === 'to' || !isKnown(who, setting))) continue;
    if (
      /\b(?:if|whether|once|when|unless|until)\s*$/i.test(before) ||
      (!undertakes && /^(?:be|not|no|the|an?)$/.test(verb))
    )
      continue;
    if (/^(?:for|needs?|wants) /.test(asks ?? '') && !(isWork(verb) && isKnown(who, setting))) continue;

    let owner: string | undefined = who;
    if (goesOn || new RegExp(`^(?:${PRONOUN})$`).test(who)) {
      if (binds === 'to' || (goesOn && duties.length > 0)) continue;
      const named = who === 'who' ? before.match(ANY_PARTY)?.at(-1) : subjectOf(before, setting);
      owner = named ?? (goesOn ? undefined : setting.speaker);
      if (goesOn && !(owner && before.startsWith(owner))) continue;
      if (!isWork(verb) && !isAsked) continue;
    } else if (new RegExp(`^(?:${SOMEONE})$`).test(who)) {
      const isTask = isWork(verb) || /owe/.test(undertakes ?? '') || (setting.hasDeadline && !STATE.test(verb));
      if (!isTask || (/^we$/i.test(who) && /will|agreed/.test(binds ?? undertakes ?? '') && !setting.hasDeadline))
        continue;
      owner = /^(?:I|we)$/i.test(who) ? (LEADING.exec(sentence)?.[1] ?? setting.voice ?? setting.speaker) : '';
    } else {
      const isSure = isKnown(who, setting);
      const looksNamed = /^\p{Lu}{2}| \p{Lu}/u.test(who) || !(setting.isCommonWord(who) || /.{3}ing$/.test(who));
      // A word that "the" follows is a verb, though the list may lack it.
      const isVerb =
        isWork(verb) || (binds === 'to' && object !== undefined) || (setting.hasDeadline && !STATE.test(verb));
      const isTask = isVerb && !STATE.test(verb);
      const fits =
        isAsked || (isSure ? isWork(verb) || !STATE.test(verb) : looksNamed && (isTask || (binds === 'to' && isVerb)));
      if (!mayBeName(who) || !fits || (binds === 'to' && !isVerb && !/^\W*$/.test(before))) continue;
    }
    duties.push({ owner: owner ?? '', from: index, task: index + whole.length });
  }
  return duties;
}

function passive(sentence: string, setting: Setting): Duty | undefined {
  for (const { 1: modal, 2: participle, 3: gerund, index } of sentence.matchAll(PASSIVE)) {
    if (
      !(isWorkDone(participle ?? gerund ?? '') || (setting.hasDeadline && /ed$/.test(participle ?? ''))) ||
      /\b(?:not|expected|due|likely|found|appears?|seems?|it (?:does )?ha(?:s|ve)) $/.test(sentence.slice(0, index))
    )
      continue;
    if (/\bwhether\b/.test(sentence.slice(0, index))) continue;
    const owner = [...sentence.slice(index).matchAll(BY_WHOM)].map(([, who = '']) => who).find(mayBeName) ?? '';
    // "It was agreed that the doors are to be painted grey" settles a matter, and asks nothing of anyone.
    const isSettled = modal === 'will' || modal === 'shall' || DECIDED.test(sentence.slice(0, index));
    if (owner || setting.isListed || (isSettled ? setting.hasDeadline && modal !== 'will' : true))
      return { owner, from: 0, task: 0 };
  }
  return undefined;
}

export function isCommand(text: string): boolean {
  const [first = '', second = ''] = text
    .toLowerCase()
    .replace(/^(?:(?:please|to|needs? to|will|c(?:an|ould) you) )+/, '')
    .split(/[ ,]/);
  // "Design is complete" and "Survey completed" start with a noun.
  return (
    isWork(first) &&
    !/^(?:is|are|was|were|has|have|of|will|[a-z]+ed|:)$/.test(
      second.replace(/^(?:revis|updat|damag|propos|mark|amend|outdat)ed$/, 'the'),
    )
  );
}

export function englishDuties(sentence: string, setting: Setting): Duty[] {
  const duties = assigned(sentence, setting);
  if (duties.length > 0) return duties;
  const [, who = '', rest = ''] = LEADING.exec(sentence) ?? [];
  const isOwner =
    who &&
    mayBeName(who) &&
    (isKnown(who, setting) ||
      ((setting.isListed || isCommand(rest) || POLITE.test(rest)) && !setting.isCommonWord(who)));
  const isAddressed = POLITE.test(rest) || (setting.hasDeadline && !TELLS.test(rest));
  if (isOwner && (isCommand(rest) || setting.isListed || isAddressed))
    return [{ owner: who, from: 0, task: sentence.length - rest.length }];
  const duty = passive(sentence, setting);
  if (duty) return [duty];
  const isOrder = isCommand(sentence) && (setting.hasDeadline || /^(?:please|need to) /i.test(sentence));
  if (isOrder) return [{ owner: '', from: 0, task: 0 }];
  // A deadline shows a task whatever the verb, where someone is at work on it or something is wanted.
  const [, worker] = AT_WORK.exec(sentence) ?? [];
  if (!setting.hasDeadline || FORECAST.test(sentence)) return [];
  if (worker && mayBeName(worker) && isKnown(worker, setting)) return [{ owner: worker, from: 0, task: 0 }];
  return WANTED.test(sentence) ? [{ owner: ownerAfter(sentence, setting), from: 0, task: 0 }] : [];
}
