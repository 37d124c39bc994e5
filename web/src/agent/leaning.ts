// What a sentence's wording says of where it belongs: what is there is the model's, and what ought to be is a document's.

const anyOf = (...patterns: string[]): RegExp => new RegExp(patterns.join('|'), 'i');

const MOST_TOPIC_WORDS = 5;
const QUOTED = /"[^"]*"|“[^”]*”|「[^」]*」/g;

const ORDER = anyOf(
  "^\\W*(?:(?:please|pls|now|then|just|ok|(?:can|could|would|will) you|let's|i(?: want|'d like| would like| need)(?: you)? to)\\W+)*" +
    '(?:add|align|build|change|copy|count|create|delete|draw|duplicate|export|flip|hide|highlight|import|insert|isolate|make|mirror|move|number|pin|place|put|remove|rename|renumber|replace|rotate|select|set|shift|swap|switch|tag|undo|unpin)\\b',
  '^(?:请|帮我|给我|麻烦)*(?:把|将|删|创建|添加|画|移动|复制|旋转|选中|选择|统计|导出|导入|改|重命名)',
);

/** Some verbs of an order are also things: "number of exits", "mirror height", 旋转楼梯. */
const NAMES_A_THING = /^\W*(?:(?:number|change|place) of|(?:mirror|switch) heights?)\b|^(?:改[建扩]|画[廊室])/i;
const OPENS_WITH_A_THING = /^\W*(?:number|change|place|mirror|switch)\b|^(?:旋转|移动|改|画)/i;

const QUESTION = anyOf(
  '[?？]',
  '^\\W*(?:how|what|whats|which|when|where|who|why|is|are|do|does|can|may|must|should)\\b',
  '多[少大高宽长远厚深久陡]|几|吗|什么|哪|怎[么样]|如何|是否|能不能|要不要|可不可以',
);

const RULE = anyOf(
  '\\b(?:must|shall|should|ha(?:ve|s) to|needs?|needed|allow(?:s|ed|able)?|permi(?:t|ts|tted|ssible)|require(?:s|d|ments?)?|acceptable|legal|enough|recommended|supposed to|limits?|rules?|mandatory|ok|okay)\\b',
  '\\b(?:can|may)\\b(?! (?:you|i (?:get(?! away)|see|have the)))|\\b(?:do|does|would) (?:i|we)\\b(?! have)|\\b(?:minimum|maximum|min|max)\\b',
  '应|必须|须|(?<![主重])要|得|允许|(?<![功性节])能|可以|(?<!适)宜|至少|起码|最少|最多|限值|限制|上限|下限|合适|才[够行算]|不低于|不小于|取多少|按多少|怎么算|控制在|行吗|行不行|够吗|做多|留多',
);

const DOCUMENT = anyOf(
  '\\b(?:(?:the|building|fire|by|to|per) codes?\\b(?! (?:of|for|is))|regulations?|regs|the standards?|guidance|clause|paragraph|the documents?|approved doc(?:ument)?|part [a-s]|ada|minutes of|the minutes|meeting(?! rooms?)|spec(?:ification)?s?|the brief|the report|according to|england|uk|american?)\\b',
  '规范|规定|条文|条款|国标|标准(?!层|间)|纪要|会上|例会|文档|任务书|\\b(?:GB|JGJ)|\\b(?:BS|ISO|NFPA)(?: EN)? ?\\d|第[\\d.零一二三四五六七八九十百]+条(?![轴线墙管梁])',
  '(?<![\\w.])\\d+\\.\\d+\\.\\d+|\\b(?:table|section|diagram) [a-z]?\\d|表 ?\\d',
);

const MODEL = anyOf(
  '\\b(?:(?:this|the|my|our) model|(?:in|of) this (?:building|project|view)|selected|selection|(?<!one of )(?:these|those)|are there|is there(?! an? )|(?:do|have) (?:we|i) (?:have|got)(?! to)|levels? \\d+|(?:per|by|each) (?:level|type))\\b',
  '模型|选中|所选|这些|那些|这栋|本项目|当前|一共|总共|各有|按类型',
);

export interface Leaning {
  /** It tells Lintel to do something. */
  isOrder: boolean;
  isQuestion: boolean;
  /** It is a few words such as one types into a search box. */
  isTopic: boolean;
  asksCount: boolean;
  asksFigure: boolean;
  /** It asks what must or may be. */
  asksRule: boolean;
  namesDocument: boolean;
  namesModel: boolean;
}

export function leaningOf(text: string): Leaning {
  const plain = text.slice(0, 2000).replace(QUOTED, '_');
  const [isQuestion, asksRule] = [QUESTION.test(plain), RULE.test(plain)];
  const isOfThing = NAMES_A_THING.test(plain) || (OPENS_WITH_A_THING.test(plain) && isQuestion && asksRule);
  return {
    isOrder: ORDER.test(plain) && !isOfThing && !/多[少大高宽长远]|行吗|可以吗|允许/.test(plain),
    isQuestion,
    isTopic: (plain.match(/\p{Script=Han}{1,2}|[a-z]+/giu) ?? []).length <= MOST_TOPIC_WORDS,
    asksCount: /\bhow many\b|\bnumber of\b|有(?:多少|几)/i.test(plain),
    asksFigure: /\b(?:how|what)\b|多[少大高宽长远厚深久]|几|哪|什么/i.test(plain),
    asksRule,
    namesDocument: DOCUMENT.test(plain) || /\bUS\b/.test(plain),
    namesModel: MODEL.test(plain),
  };
}
