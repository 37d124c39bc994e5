// Who is to do what, in a Chinese sentence.
import type { Duty, Setting } from './duty.ts';

const SURNAME =
  '[王李张刘陈杨黄赵吴周徐孙马朱胡郭何高林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘蒋蔡余杜叶程苏魏吕丁任沈姚卢姜崔钟谭陆汪范金石廖贾夏韦付方白邹孟熊秦邱江尹薛闫段雷侯龙史陶黎贺顾毛郝龚邵万钱严武戴莫孔汤常温康施文牛樊葛邢安齐易乔伍庞颜倪庄聂章鲁岳翟殷詹申耿关兰焦俞左柳甘祝包宁尚符舒阮柯纪梅童凌毕]';
const TITLE = '总监|总工|经理|主任|部长|工程师|所长|院长|工长|老师|师傅|工|总|姐|哥';
const BODY =
  '单位|公司|集团|项目部|[程术全量购约务本计资]部|设计院|[察计究]院|事务所|班组|[工务]队|专业|厂家|[构工件窗]厂|[包工计理建]方|审计|咨询|[一-龥]{2}(?:建设|建工|装饰)|供应商|承包商|总承?包方?|分包方?|监理[方部]?|业主方?|[甲乙各]方|(?:施工|设计|建设|勘察)方|顾问|团队|小组|中心|物业|代表|劳务|负责人|[全料量工]员|工程师';
/** Names of parties only where nothing else stands, as in a tag. */
const DISCIPLINE = '建筑|结构|暖通|给排水|电气|机电|幕墙|室内|景观|精装|消防|弱电|土建|安装|设计|代建|BIM';
const HAN = String.raw`\p{Script=Han}`;
const WORK =
  '完成|提交|提供|整改|复核|核实|核对|确认|落实|组织|编制|修改|修订|调整|补充|更新|出具|上报|报送|报审|安排|协调|跟进|跟踪|检查|排查|清理|处理|更换|修复|修补|回复|答复|反馈|办理|联系|对接|准备|完善|深化|优化|加强|增加|增设|拆除|安装|送检|验收|审核|审批|汇总|整理|制定|明确|督促|解决|返工|封堵|采购|出图|下发|发送|发给|上传|复测|测量|到位|补齐|做好|清运|加固|核查|复查|研究|评估|提出|给出|拿出|重做|重新|补装|补充|补做|补报|询价|核算|验算|校核|沟通|发出|签认|签字|盖章|移交|进场|清除|清点|设置|搭设|更正|补[图焊开挂]|下单|修一下|维修|整修|调试|试验|检测|浇筑|开挖|预留|预埋|拆改|移走|挪走|清走|搬走|补测|实测|重贴|申请|申报|起草|编写|发布|通知|催|报';
const ASKS = '(?<![申理自邀])(?:由(?!于)|请|要求|责成|责令|安排|指定|委托|麻烦|需|须)';
const BINDS =
  '负责(?!人)|牵头|应(?![急力用])|须|必须|务必|需要?|要(?!求)|将|承诺|表示[将会]|同意于|会后|尽快|立即|抓紧|继续|另行|尽早|及时|回头|回去|答应|据此|去(?!年)|[先再](?!次)|于|在';
const DATE = String.raw`\d|[本下这]个?[周月次]|周[一二三四五六日]|[今明后][天日]|月底|[一二两三四五六七八九十半]+个?(?:[天日周月]|工作日)`;
const IS_WORK = new RegExp(WORK);
const DONE = /已(?:经|于|在|按|全部|基本)?|完毕|了(?![解结])|正在|目前|汇报|介绍|通报|反映|指出/;
const NOT_TO_DO = /不再|无需|不需|暂不|不得|严禁|禁止|预计/;
const DECIDED = /决定|同意|确定|议定|通过|采用|维持/;
const IS_COMING =
  /^[于在将]?(?:[明后][天日]|下个?[周月次]|会后|[本这]?周[一二三四五六日]|[\d一两三四五六七八九十]+[天日周]后)/;
const FORECAST = /预计|计划|估计|可能|将于|定于|有望/;
const FIRST_PERSON =
  /我们?(?:这边|方|司)?(?=来|负责|[将会][在于]|下次|回头|回去|去|会后|马上|尽快|再|[本下这]周|周[一二三四五六日]|[今明后]天|\d+月|月底)/;
/** Whoever stands between 由 and a deadline or 负责 is a party, though no list has the name. */
const ASKED_ANYONE =
  /(?<![申理自邀])(?:由(?!于)|责成|请)((?:(?![在于对将把的各])\p{Script=Han}){2,8}?)(?=负责(?!人)|牵头|编制|提交|提供|组织|[在于][^，]{2,12}[前内])/u;
const STARTS_WITH_WORK = new RegExp(`^(?:继续|尽快|重新)?(?:${WORK})(?!${BODY})`);
const CLAUSE = /[^，,：:]+/g;
const LEAD_IN = /^\s*(?:会议|经讨论|现|并且?|同时|另外?|此外|最后|然后|随后|其中|后续)*/;

const patterns = new WeakMap<string[], { asked: RegExp; bound: RegExp; only: RegExp }>();

function patternsFor(people: string[]): NonNullable<ReturnType<typeof patterns.get>> {
  const known = patterns.get(people);
  if (known) return known;
  const named = people.filter((name) => new RegExp(`^${HAN}{2,}$`, 'u').test(name)).sort((a, b) => b.length - a.length);
  const next = `(?=${BINDS}|${DATE}|${WORK}|[对就按向与和及、会（(]|$)`;
  const person = [...named, `${SURNAME}(?:${TITLE})`, `[小老]${SURNAME}`, `阿${HAN}`].join('|');
  const anyone = `${person}|${SURNAME}${HAN}{1,2}?${next}`;
  const body = `(?:(?![由请的对在于将应须需已向与和及])[${HAN}A-Za-z]){0,8}?(?:${BODY})(?:${BODY})*`;
  const one = (who: string): string =>
    `(?:${body}(?: ?(?:${anyone}))?|(?:${who})(?: ?(?:${person}))?)(?:[（(][^（）()]{1,12}[）)])?`;
  const several = (who: string): string => `${one(who)}(?:(?:[、和及/]|会同)${one(who)}){0,3}`;
  const made = {
    asked: new RegExp(`${ASKS} ?(${several(anyone)})`, 'u'),
    bound: new RegExp(
      `^(?:(${several(person)}) ?(?=${BINDS}|${DATE}|${WORK}|[对就按把向])|(${several(anyone)}) ?(?=负责(?!人)|牵头|承诺|[于在]?(?:${DATE})[^，]{0,8}[前内]))`,
      'u',
    ),
    only: new RegExp(`^(?:${several(anyone)}|${DISCIPLINE})(?:[、/]?(?:${DISCIPLINE}))*$`, 'u'),
  };
  patterns.set(people, made);
  return made;
}

export function isChineseParties(text: string, people: string[]): boolean {
  return text.length < 40 && patternsFor(people).only.test(text);
}

/** A verb comes first, and nothing says that it is done. */
export function isChineseCommand(text: string): boolean {
  return STARTS_WITH_WORK.test(text) && !isChineseReport(text);
}

export function isChineseReport(text: string): boolean {
  return DONE.test(text) || /完成[\d一二三四五六七八九十]+[成%]|正常|合格$|无新增/.test(text);
}

export function chineseDuties(sentence: string, setting: Setting): Duty[] {
  const { asked, bound, only } = patternsFor(setting.people);
  const duties: Duty[] = [];
  for (const { 0: whole, index } of sentence.matchAll(CLAUSE)) {
    const lead = LEAD_IN.exec(whole)?.[0].length ?? 0;
    const clause = whole.slice(lead);
    const start = index + lead;
    if (
      start === 0 &&
      (setting.isListed ||
        isChineseCommand(sentence.slice(clause.length + 1)) ||
        ((setting.hasDeadline || IS_COMING.test(sentence.slice(clause.length + 1))) && !DONE.test(sentence))) &&
      only.test(clause) &&
      /[：:]/.test(sentence[clause.length] ?? '')
    )
      return [{ owner: clause, from: 0, task: clause.length + 1 }];

    const byAsking = asked.exec(clause) ?? ASKED_ANYONE.exec(clause);
    const match = byAsking ?? bound.exec(clause);
    if (!match) continue;
    const end = match.index + match[0].length;
    const [rest, onwards] = [clause.slice(end), sentence.slice(start + end)];
    const isHelper =
      duties.length > 0 &&
      /^(?:负责|予以|做好|积极)?(?:配合|协助|参加|参与|监督|见证|复查|验收)/.test(rest) &&
      !/[前内]/.test(rest);
    const isPast =
      DONE.test(clause.slice(0, end + 3).replace(/了$/, '')) ||
      /了(?![解结])/.test(rest.slice(0, 12)) ||
      /^(?:主持|汇报|介绍|报告|提出|另行(?:商定|确定))|引起|造成|导致|组成/.test(rest);
    if (isHelper || isPast || NOT_TO_DO.test(clause.slice(0, end + 4))) continue;
    const isBound = new RegExp(`^ ?(?:${BINDS})`).test(rest) && !/^[于在将]/.test(rest);
    const isTask =
      isBound ||
      IS_COMING.test(rest) ||
      (byAsking && !/^[由需须]/.test(match[0])) ||
      setting.hasDeadline ||
      setting.isListed ||
      (byAsking && IS_WORK.test(onwards));
    if (!isTask) continue;
    // In "屋面渗漏由总包修补", what is to be done comes before who does it.
    const isFirst = duties.length === 0 && (index > 0 || match.index > 0);
    duties.push({
      owner: (match[1] ?? match[2] ?? '').replace(/^我[方们司]?$/, setting.voice ?? ''),
      from: start,
      task: isFirst || match.index > 0 ? (isFirst ? 0 : start) : start + end,
    });
  }
  if (duties.length > 0) return duties;

  const own = FIRST_PERSON.exec(sentence);
  if (own && !DONE.test(sentence.slice(own.index)) && !NOT_TO_DO.test(sentence))
    return [{ owner: setting.voice ?? '', from: 0, task: 0 }];

  const open = sentence
    .split(/[，,]/)
    .filter((clause) => !DONE.test(clause) && !NOT_TO_DO.test(clause))
    .join('，');
  const isNeeded =
    /(?<![所急供必])需(?!求)|须|(?<![供相对反响适])应(?![急力用])|务必|(?<!符合|满足|达到|[计范])要求|(?<!申)请|还要|(?<![主重只不想纪必将需摘概])要(?![求点素])|尽快|抓紧|另[行出]|(?:^|[，还也都])得|得(?=[在找把先])|记得|待(?=确认|核实|落实|整改)/.test(
      open,
    ) && !DECIDED.test(open);
  const isTask = IS_WORK.test(open) || /(?:^|[，：]|[尚还仍均])(?:需要?|须)(?!求)/.test(open);
  // "Before Friday" shows a task whatever the verb. "On Friday" may only tell of an event.
  const isDue =
    setting.hasDeadline && !FORECAST.test(sentence) && (isTask || /[\d日号天周月底一二三四五][之以]?[前内]/.test(open));
  return (isTask && isNeeded) || isDue ? [{ owner: '', from: 0, task: 0 }] : [];
}
