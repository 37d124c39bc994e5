// What a question asks for, in its words and in a code's, and the kind of figure that answers it.

export type FigureKind =
  | 'length'
  | 'area'
  | 'volume'
  | 'slope'
  | 'share'
  | 'time'
  | 'force'
  | 'count'
  | 'light'
  | 'sound'
  | 'heat'
  | 'speed'
  | 'grade';

export interface Measure {
  figures: FigureKind[];
  /** How a code names it. A question may do so too. */
  named: string;
  /** How only a question does. */
  asked: string;
}

export const MEASURES: Measure[] = [
  {
    figures: ['length'],
    named: 'width|wide|宽度|净宽|宽',
    asked: 'how wide|how narrow|narrow|narrowest|widest|wider|narrower|多宽|最窄|多窄|窄',
  },
  {
    figures: ['length'],
    named: 'height|high|above|rise|高度|净高|高',
    asked:
      'how far off the floor|how far above|how far up|how high|how tall|how low|tall|tallest|highest|lowest|taller|多高|多低|多矮|最矮',
  },
  { figures: ['length'], named: 'depth|deep|深度|进深', asked: 'how deep|deepest|shallow|shallowest|多深' },
  { figures: ['length', 'time'], named: 'length|long|长度|长', asked: 'how long|longest|shortest|how short|多长' },
  {
    figures: ['length'],
    named: 'distance|within|apart|spacing|距离|间距|净距|距',
    asked: 'how far|how close|how near|far|furthest|farthest|setback|多远|最远|多近|隔多远|退多远|拉开|离',
  },
  {
    figures: ['length'],
    named: 'thickness|thick|diameter|cross section|厚度|直径',
    asked: 'how thick|how thin|thin|thinnest|thickest|fat|多厚|多粗|厚',
  },
  {
    figures: ['area', 'share'],
    named: 'area|面积',
    asked: 'floor area|square metres|square meters|square feet|square footage|sqm|平米|平方米|平方|多少平',
  },
  {
    figures: ['length', 'area', 'volume'],
    named: 'size|dimension|尺寸|面积',
    asked: 'how big|how large|how small|how much space|how much room|biggest|largest|smallest|footprint|多大|多小|大小',
  },
  { figures: ['volume'], named: 'volume|容积|容量|储存量', asked: 'litres|cubic|立方|多少升' },
  {
    figures: ['slope', 'share'],
    named: 'slope|gradient|pitch|steep|angle|坡度|纵坡|倾斜角|角度',
    asked: 'how steep|steepest|steeper|degrees|最陡|多陡|陡|倾角',
  },
  {
    figures: ['share', 'count', 'slope'],
    named: 'percent|percentage|proportion|ratio|比例',
    asked: 'what share|fraction|百分之|占比|几成|百分比',
  },
  {
    figures: ['time'],
    named: 'time|minutes|seconds|hours|period|duration|时间|年限',
    asked:
      'how often|what time|how many minutes|how many seconds|how many hours|how quickly|多久|多长时间|小时|分钟|多少年|几年|多少秒|几秒',
  },
  {
    figures: ['force'],
    named: 'force|load|荷载',
    asked: 'what load|how hard|how heavy|how strong|weight|pounds|newtons|stiff',
  },
  {
    figures: ['light'],
    named: 'illuminance|illumination|lux|照度',
    asked: 'how bright|light level|lighting level|多亮|勒克斯',
  },
  { figures: ['sound'], named: 'db|dba|decibel|声级|声压级', asked: 'how loud|分贝' },
  { figures: ['heat'], named: 'temperature|温度', asked: 'how hot|how warm|how cold|室温|水温' },
  { figures: ['speed', 'time'], named: 'speed|velocity|速度', asked: 'how fast|how slowly|多快' },
  { figures: ['grade'], named: '', asked: 'what class|which class|哪一级|哪级|什么级|几级|什么等级' },
  {
    figures: ['count', 'share'],
    named: 'number|数量',
    asked:
      'how many|几个|多少个|几部|几台|多少人|几人|几辆|多少辆|多少级|多少步|几步|几层|多少层|几樘|几处|几股|几道|多少台|多少座',
  },
];

/** Which end of a range is asked for, and how a code words that end. */
export const BOUNDS = [
  {
    named: 'minimum|at least|not less|不应小于|不宜小于|不应低于|不应少于|不得小于|不小于',
    asked: 'min|least|smallest|narrowest|shortest|lowest|how narrow|how small|最小|最少|至少|最窄|最低|起码|最矮|下限',
  },
  {
    named: 'maximum|not exceed|no more|not more|不应大于|不宜大于|不应超过|不宜超过|不得大于|最大',
    asked:
      'max|most|biggest|largest|tallest|highest|steepest|longest|furthest|limit|最多|最高|最远|最长|最陡|上限|限值',
  },
];

/** Words that only make a sentence a question, or that any clause could hold. */
export const FILLERS = `
what|whats|which|who|when|where|why|how|do|does|did|doing|can|could|may|might|must|shall|should|would|will|need|have|has|had
we|our|us|you|your|they|their|them|he|she|his|her|its|this|that|these|those|there|here|to|in|on|for|from|with|by|or|if|so|but
then|than|into|onto|up|out|off|about|any|some|someone|something|anyone|anything|was|were|been|being|am|get|got|make|made|take
allow|allowed|permit|permitted|require|required|requirement|rule|regulation|regs|code|guidance|say|tell|want|ok|okay|acceptable
before|after|still|just|really|actually|also|too|very|much|many|more|less|enough|able|use|give|go|come|keep|let|know|set|draw
design|designing|job|scheme|client|new|building|provide|have to|going to|get away with|supposed|typical|normal|ordinary|standard
i|is|are|be|and|at|it|me|my|t|d|m|re|ve|ll|don|doesn|isn|not|no|yes|all|each|every|per|such|like|as|while|without|now|kind|sort|thing|bit|way|apply|meet
friendly|suit|suitable|one of those|whole|completely|actual|customer|mean|think|sure
according|comply|compliant|count as|assume|work out|start|become|end up|right|good|please|under the|project|mm|inches|feet
的|了|吗|呢|吧|啊|呀|是|有|在|要|得|能|能够|可以|可|应|应该|应当|需要|需|必须|须|做|做到|做成|留|留出|多少|几|多|什么|啥|怎么|怎样|如何|哪|哪些|哪个|哪里
请问|我|我们|你|这|那|这个|那个|这种|这类|这样|一下|才|才行|才够|就|都|也|还|又|再|和|与|或|或者|跟|及|把|被|给|对|从|到|按|以|为|时|的话|时候|如果|要是
规范|规定|要求|标准|允许|合适|行|行不行|能不能|可不可以|要不要|是不是|有没有|是否|不|没|没有|一般|通常|到底|算|取|用|个|里|上|中|着|过|来|去|够|控制|达到
米|毫米|最|项目|设计|建筑|楼|房子|地方|情况|一|一个|一栋|栋|想|打算|现在|甲方|保证|满足|考虑|超过|以上|以内|以下|其中|同一个|合规|限制|具体|大概|直接|出来|之后
`;
