// The words with which minutes label a field or a section, and say that an item is closed.
export type Label = 'action' | 'owner' | 'due' | 'place' | 'status' | 'answer' | 'text';

const LABELS: [Label, string][] = [
  [
    'owner',
    'owners?|action(?:ed)? (?:by|owner|on)|by whom|who|responsible(?: party| person)?|responsibility|resp\\.?|assigned(?: to)?|assignee|lead|ball in court|bic|trade|(?:责任|整改|实施|主办|负责|承办|执行|落实|牵头|跟进|经办)(?:人|单位|部门|方)(?:[/及、]?(?:责任|负责)?(?:人|单位))?',
  ],
  [
    'due',
    'due(?: date| by)?|date due|deadline|target(?: date)?|by when|when|required by|completion date|(?:complete|fix|needed|close|finish) by|timescale|(?:计划|要求)?(?:完成|截止|整改|办结)(?:时间|日期|期限|时限)|(?:计划|要求|限期)完成|期限|时限|时间节点|时间要求|截止',
  ],
  ['place', 'location|place|where|area|zone|room|level|(?:涉及|施工)?(?:部位|位置|区域)|地点|楼层'],
  ['status', 'status|state|progress|状态|(?:完成|落实|进展|销项|整改)情况|进展'],
  ['answer', 'responses?|resolution|outcome|decision|(?:处理|答复|回复|会审|设计)(?:意见|结果|办法)|答复|回复|结论'],
  [
    'action',
    'actions?(?: items?| points?| required| description)?|required action|tasks?|to[- ]?dos?|what|next steps?|follow[- ]up|ap|(?:待办|行动|工作|任务|整改|落实|跟进)(?:事项|项|内容|任务|要求|措施)?|措施',
  ],
  [
    'text',
    'items?|description|details?|discussion|minutes?|notes?|issues?|defects?|snags?|observations?|findings?|subject|topic|comments?|事项|内容|议题|问题|问题描述|事项内容|议定事项|决议|备注',
  ],
];
const WHOLE = LABELS.map(([label, words]) => [label, new RegExp(`^(?:${words})$`, 'i')] as const);
const WITHIN = LABELS.map(([label, words]) => [label, new RegExp(`(?<![a-z])(?:${words})(?![a-z])`, 'i')] as const);
const FIELD = new RegExp(
  `(?<=^|[\\s.,;|([。，；（【])(?:(${LABELS.flatMap(([label, words]) => (label === 'text' || label === 'answer' ? [] : words)).join('|')})(?: ?#?\\d[\\d.]*)?[\\]】]? ?[:：])`,
  'gi',
);

const CLOSED_WORD = 'closed(?: out)?|completed?|done|resolved|cancell?ed|withdrawn|superseded|actioned|discharged';
const CLOSED_ZH = '已(?:经|全部)?(?:完成|关闭|闭合|闭环|销项|落实|解决|整改|办结|取消|完结)';
const CLOSED_STATUS = new RegExp(
  `^\\W*(?:${CLOSED_WORD}|noted|accepted|fixed|signed off|info|for info\\w*|n/a)\\b|${CLOSED_ZH}|^(?:完成|关闭|销项|取消|(?:复[验查]|验收)?(?:合格|通过)|[✓✔☑√])`,
  'i',
);
const CLOSED_REMARK = new RegExp(
  `(?:^|[.,;:([–—-] ?|\\b(?:item|action|this|matter)(?: is| was)? )(?:now )?(?:${CLOSED_WORD})(?: on)?(?: \\d[\\w /]{0,16})?(?:[.)\\],;:]|$| [-–—])|no (?:further )?action|no longer (?:required|needed)|(?:^|[，。；：（【—])${CLOSED_ZH}(?:[，。；）】]|$)|[此本该]项(?:关闭|销项)|予以销项|^[☑✓✔]|✅|^\\[x\\]`,
  'i',
);

export type Section = 'actions' | 'people' | 'decided' | 'settled' | 'other';

const SECTIONS: [Section, RegExp][] = [
  [
    'settled',
    /\b(?:closed|completed) (?:actions|items)|\b(?:actions|items) (?:closed|completed)|^agenda$|^(?:closed|completed|done)$|已完成|已关闭|已销项/i,
  ],
  ['decided', /^(?:key )?decisions?(?: made| taken)?$|^agreed$|^已确定|^(?:会议)?(?:决定|决议|结论)$/i],
  ['other', /previous|last meeting|arising|上次|上周|上期/i],
  [
    'actions',
    /\bactions?\b|\bto[- ]?dos?\b|next steps|follow[- ]ups?|^tasks$|\bhomework\b|commitments|who(?: does|['’]s doing| is doing) what|待办|要[办做]的|会后(?:安排|工作|事项)|[下本]周(?:安排|重点)|行动|任务|工作安排|分工|工作要求|会议要求|整改要求|下一步|后续工作|跟进事项|落实事项/i,
  ],
  [
    'people',
    /^(?:present|attend\w+|in attendance|participants|apologies|absent|distribution|chair\w*|cc)\b|^(?:with|people|team|invitees|to|from)$|^(?:on the call|parties)$|^到[场会]|^[收发]件人$|^单位$|参会|与会|出席|参加(?:人|单位|$)|^人员$|列席|缺席|主持|记录人?$|抄送/i,
  ],
];

export function labelOf(text: string): Label | undefined {
  return WHOLE.find(([, words]) => words.test(text.trim()))?.[0];
}

/** A column's header may say more, as "Owner (company)" does. */
export function columnOf(header: string): Label | undefined {
  const text = header.replace(/(?<=\p{Script=Han})\s+|[:：?]/gu, '');
  return labelOf(text) ?? (text.length <= 30 ? WITHIN.find(([, words]) => words.test(text))?.[0] : undefined);
}

/** Cuts "Fix the leak. Owner: JB. Due: Friday" into what comes first and the labelled parts. */
export function fieldsIn(text: string): { body: string; fields: [Label, string][] } {
  const marks = [...text.matchAll(FIELD)];
  const fields = marks.map(({ 0: whole, 1: word = '', index }, at): [Label, string] => [
    labelOf(word) ?? 'text',
    text.slice(index + whole.length, marks[at + 1]?.index).trim(),
  ]);
  return { body: text.slice(0, marks[0]?.index), fields };
}

export function sectionOf(heading: string): Section {
  return SECTIONS.find(([, words]) => words.test(heading))?.[0] ?? 'other';
}

export const isClosedStatus = (text: string): boolean => CLOSED_STATUS.test(text.trim());
export const saysClosed = (text: string): boolean => CLOSED_REMARK.test(text.trim());
export const isBlank = (text: string): boolean =>
  /^(?:[-–—/?\s]*|tb[acd]|n\/?a|none(?: (?:on|for|required|needed)\b.*)?|to be (?:agreed|confirmed|advised|decided)|unassigned|note[d]?|info|待定|待明确|无|未定)$/i.test(
    text.trim(),
  );
