// What a clause may be limited to, so that one for homes is not given for an office, nor one country's for another's.

export const HOME =
  'dwelling|dwellinghouse|house|home|flats|apartment|bungalow|maisonette|private stair|residential dwelling|private residence|住宅|套内|户内|居民楼|小区';
/** All the public uses together. */
export const NOT_HOME = 'public building|non domestic|non residential|workplace|公共建筑|公建|公共场所';
export const PUBLIC_USES = [
  'office|办公|写字楼',
  'shop|retail|store|supermarket|mall|shopping|商店|商场|超市|营业厅|购物中心',
  'school|classroom|college|学校|教学|中小学|小学|中学',
  'nursery|kindergarten|托儿所|幼儿园|托幼',
  'hospital|clinic|health care|healthcare|medical care|医院|医疗|病房|住院楼',
  'care home|nursing home|residential care|老年人照料设施|养老院|敬老院',
  'hotel|motel|transient lodging|旅馆|酒店|宾馆',
  'assembly|cinema|theatre|theater|auditorium|stadium|剧场|电影院|影院|剧院|礼堂|体育馆|观众厅',
  'ktv|歌舞娱乐|夜总会|网吧',
  'industrial|factory|warehouse|厂房|仓库',
];

export interface Region {
  /** In a document's title, code number or authority. */
  issued: RegExp;
  /** In a question. "US" counts only in capitals. */
  asked: RegExp[];
}

const US_PLACES =
  `alabama alaska arizona arkansas california colorado connecticut delaware florida georgia hawaii idaho illinois
indiana iowa kansas kentucky louisiana maine maryland massachusetts michigan minnesota mississippi missouri montana
nebraska nevada new.hampshire new.jersey new.mexico new.york carolina dakota ohio oklahoma oregon pennsylvania
rhode.island tennessee texas utah vermont virginia washington wisconsin wyoming chicago boston seattle los.angeles`.replace(
    /\s/g,
    '|',
  );

export const REGIONS: Region[] = [
  {
    issued: /approved.document|HM Government|england|\bBS \d|british|wales|scotland/i,
    asked: [
      /\b(?:england|english|uk|british|britain|london|manchester|birmingham|leeds|liverpool|bristol|sheffield|newcastle|oxford|approved documents?|building regs)\b|英国|英格兰/gi,
    ],
  },
  {
    issued: /\b(?:ADA|IBC|IRC|NFPA|ANSI|OSHA|ASHRAE)\b|U\.S\.|united states|department of justice/i,
    asked: [
      /\b(?:ada|adaag|usa|american?|united states|the states|stateside)\b|美国/gi,
      /\bU\.?S\b\.?/g,
      new RegExp(`\\b(?:${US_PLACES})\\b`, 'gi'),
    ],
  },
  { issued: /\b(?:GB|JGJ|CJJ)(?![a-z])|中华人民共和国/i, asked: [/\b(?:china|chinese)\b|国标|中国|国内/gi] },
];
