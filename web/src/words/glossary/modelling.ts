// The words in which whole things are described: what is built, what is measured of it, and which way.

/** `along` and `across` are said of rows, and `both` is each way. */
export type Axis = 'x' | 'y' | 'both' | 'along' | 'across';
export type Side = 'north' | 'south' | 'east' | 'west';

export type Link =
  | 'a'
  | 'above'
  | 'again'
  | 'and'
  | 'around'
  | 'at'
  | 'below'
  | 'by'
  | 'each'
  | 'end'
  | 'ends'
  | 'first'
  | 'for'
  | 'from'
  | 'in'
  | 'last'
  | 'measure'
  | 'near'
  | 'no'
  | 'of'
  | 'on'
  | 'only'
  | 'opposite'
  | 'other'
  | 'point'
  | 'reason'
  | 'square'
  | 'start'
  | 'to'
  | 'unlike'
  | 'with';

export interface Sense {
  thing?: string;
  /** A thing that comes with it, as beams do with a frame. */
  implies?: string;
  /** What a value beside it is. One that `leads` takes the value after it sooner than the one before. */
  aspect?: string;
  leads?: boolean;
  /** Of a grid, it is said of one bay and not of the whole. */
  isOfBay?: boolean;
  axis?: Axis;
  /** It says how lines lie. Grid lines that lie north to south are spaced the other way. */
  lies?: boolean;
  side?: Side;
  /** Of a wall's two ends, it is not the start. */
  isFar?: boolean;
  /** The corner that a point is, as shares of the whole from the south-west. */
  anchor?: [number, number];
  /** A choice, and the key of its option. */
  option?: [string, string];
  link?: Link;
  /** A count that the word itself holds. */
  count?: number;
}

/** The categories of the things that have types. Other things of the glossary go by their category's id. */
export const CATEGORY_OF_THING: Record<string, string> = {
  wall: 'OST_Walls',
  door: 'OST_Doors',
  window: 'OST_Windows',
  column: 'OST_StructuralColumns',
  beam: 'OST_StructuralFraming',
  slab: 'OST_Floors',
  roof: 'OST_Roofs',
  sheet: 'OST_TitleBlocks',
  furniture: 'OST_Furniture',
  chair: 'OST_Furniture',
  table: 'OST_Furniture',
};

/** Plurals need no entry. */
export const THINGS: [Sense, string][] = [
  [{ thing: 'bay' }, 'bay|span|structural bay|跨|跨数|个开间|个柱距|等分|等份|等跨'],
  [
    { thing: 'row' },
    'row|line|straight line|run|bank|bench of|string of|strip|line up|lined up|排|行|一排|一行|一列|一溜|一字排开|一字形|排数|行数|单排',
  ],
  [{ thing: 'file' }, 'bent|portal|列|列数|榀'],
  [
    { thing: 'ring' },
    'ring|circle|circular array|polar array|radial array|circular pattern|rotunda|圈|一圈|环形|圆周|圆环|环|圆上|围一圈|围成一圈',
  ],
  [{ thing: 'grid' }, 'grid|array|matrix|structural grid|阵列|网格|矩阵|方阵'],
  [
    { thing: 'gridline' },
    'gridline|grid line|grids|axis grid|axes|axis line|setting out grid|setting out line|轴网|轴线|轴|定位轴线',
  ],
  [
    { thing: 'gridline', axis: 'x' },
    'vertical gridline|vertical grid line|vertical grid|vertical line|vertical|竖向轴线|竖轴|竖向轴|数字轴|数字轴线|数字轴号',
  ],
  [
    { thing: 'gridline', axis: 'y' },
    'horizontal gridline|horizontal grid line|horizontal grid|horizontal line|horizontal|横向轴线|水平轴线|横轴|横向轴|字母轴|字母轴线|字母轴号',
  ],
  [{ thing: 'column' }, 'column|col|post|pillar|stanchion|structural column|柱|柱子|立柱|结构柱|框架柱|框柱|廊柱|kz'],
  [{ thing: 'column', implies: 'grid' }, 'column grid|column layout|柱网|框架柱网'],
  [{ thing: 'column', implies: 'row' }, 'colonnade|colonade|柱廊|柱列'],
  [{ thing: 'frame', implies: 'beam' }, 'frame|structural frame|framework|框架|框架结构|结构框架'],
  [
    { thing: 'beam' },
    'beam|bm|girder|framing|tie beam|ring beam|edge beam|梁|主梁|框架梁|连梁|连系梁|圈梁|边梁|横梁|拉梁|环梁|kl',
  ],
  [
    { thing: 'slab' },
    'slab|floor|floor slab|floor plate|deck|ground floor slab|板|楼板|地板|地坪|地坪板|地面板|底板|地面|楼面',
  ],
  [{ thing: 'roof' }, 'roof|flat roof|roof slab|lid|平屋顶|平屋面|平顶|屋顶|屋面|屋面板|顶板|屋盖'],
  [
    { thing: 'wall' },
    'wall|outside wall|outer wall|external wall|exterior wall|perimeter wall|internal wall|interior wall|partition|blockwork|brickwork|墙|墙体|外墙|内墙|围墙|直墙|隔墙|隔断',
  ],
  [{ thing: 'door' }, 'door|doorway|entrance door|门|房门'],
  [{ thing: 'window' }, 'window|casement|clerestory window|高窗|侧窗|窗|窗户|窗子|外窗'],
  [
    { thing: 'room' },
    '门卫室|room|rm|office|cellular office|bedroom|classroom|storeroom|box room|bathroom|washroom|restroom|kitchen|kitchenette|toilet|wc|lab|laboratory|store|lobby|study|studio|garage|booth|cabin|cubicle|closet|cupboard|pantry|ward|cell|shop|unit|房间|办公室|房|屋|屋子|间|室|教室|宿舍|客房|单间|商铺|店铺|厨房|书房',
  ],
  [{ thing: 'corridor' }, 'corridor|hallway|passage|passageway|walkway|single loaded|走廊|走道|过道|外廊|通道'],
  [
    { thing: 'corridor', option: ['corridor', 'middle'] },
    'double loaded|central corridor|centre corridor|center corridor|corridor between|corridor down the middle|corridor in the middle|内廊|内廊式|内走廊|中间走廊|中走廊|中间是走廊|双面布房',
  ],
  [
    { thing: 'shell' },
    'shell|office building|office block|办公楼|tower|block|box|envelope|building|house|shed|barn|kiosk|gatehouse|门卫房|warehouse|enclosure|pavilion|hut|外壳|壳|壳子|盒子|房子|小房子|建筑|厂房|仓库|围护|外围护|小楼|体量|岗亭',
  ],
  [
    { thing: 'furniture' },
    'desk|workstation|furniture|sofa|couch|shelving|shelving unit|shelves|shelf|shelf unit|bookcase|bookshelf|bookshelves|办公桌|课桌|书桌|工位|家具|沙发|货架|书架|档案架|置物架',
  ],
  [{ thing: 'table' }, 'table|桌|桌子|餐桌|会议桌'],
  [{ thing: 'chair' }, 'chair|seat|椅|椅子|座椅|办公椅|座位'],
  [{ thing: 'level' }, 'level|storey|story|stories|floors|basement level|标高|层|楼层|层楼|层数'],
  [{ thing: 'level', count: 1 }, 'single storey|single story|单层'],
  [{ thing: 'level', count: 2 }, 'twice|双层|两遍|两次'],
  [{ thing: 'bay', count: 2 }, 'in half|in two|对半|平分'],
  [{ thing: 'bay', count: 1 }, 'single bay|single span|单跨|一个开间'],
  [
    { thing: 'plan' },
    'plan|floor plan|plan view|floor plan view|view|平面|平面图|楼层平面|平面视图|楼层平面图|楼层平面视图|视图',
  ],
  [{ thing: 'sheet' }, 'sheet|drawing sheet|sheet set|title block|titleblock|drawing set|平面图纸|图纸|图框|出图|图'],
];

const SIDES: [Side, string, string, string][] = [
  ['north', 'north|northern', '北', 'y'],
  ['south', 'south|southern', '南', 'y'],
  ['east', 'east|eastern', '东', 'x'],
  ['west', 'west|western', '西', 'x'],
];
export const OPPOSITE: Record<Side, Side> = { north: 'south', south: 'north', east: 'west', west: 'east' };
const CHINESE = { north: '北', south: '南', east: '东', west: '西' };

const each = (leads: string, tails: string): string =>
  leads
    .split('|')
    .flatMap((lead) => tails.split('|').map((tail) => `${lead} ${tail}`))
    .join('|');

const COMPASS = SIDES.flatMap(([side, en, zh, axis]): [Sense, string][] => [
  [{ side }, `${en}|${zh}|正${zh}|due ${side}`],
  [
    { side, link: 'on' },
    `${each(en, 'wall|walls|side|face|facade|elevation|edge|front')}|${side} facing|${each(zh, '墙|面|侧|边|立面|面墙|侧墙|外墙|山墙')}|朝${zh}|${side.charAt(0)} wall|${side.charAt(0)} side`,
  ],
  [{ side, link: 'end' }, `${each(en, 'end|ends|corner')}|${each(zh, '端|头')}`],
  [{ side, link: 'first' }, `${side}ernmost|${side}most|最${zh}`],
  [
    { side, axis: axis as Axis },
    [
      each('going|goes|running|runs|run|heading|heads|marching|stepping|towards|toward|towards the|increasing', side),
      `${side}ward|${side}wards|${side} direction|${OPPOSITE[side]} to ${side}|${each('向|往', `${zh}|正${zh}`)}`,
      each(each('自|从|由', CHINESE[OPPOSITE[side]]), each('向|到|往|至', zh)),
    ].join('|'),
  ],
]);

const LYING = 'run|runs|running|going|oriented|lying';

export const WORDS: [Sense, string][] = [
  ...COMPASS,
  [
    { axis: 'x' },
    'x|x axis|x direction|x dir|east west|west east|e w|w e|ew|left to right|across|horizontally|x向|x方向|x轴|x轴方向|东西|东西向|东西方向|朝东西|朝东西方向|水平方向|从左到右|从左往右|自左向右|往右|向右|横着',
  ],
  [
    { axis: 'y' },
    'y|y axis|y direction|y dir|north south|south north|n s|s n|ns|bottom to top|up|vertically|y向|y方向|y轴|y轴方向|南北|南北向|南北方向|朝南北|朝南北方向|从下到上|从下往上|自下而上|竖着',
  ],
  [{ axis: 'x', lies: true }, `${each(LYING, 'east west|west east|e w|east to west|west to east')}|东西走向|横向|水平`],
  [
    { axis: 'y', lies: true },
    `${each(LYING, 'north south|south north|n s|north to south|south to north')}|南北走向|纵向|竖向`,
  ],
  [
    { axis: 'both' },
    'both ways|each way|both directions|each direction|either way|either direction|two way|x and y|双向|两个方向|两向|纵横|纵横向|纵横两向|横竖|xy',
  ],
  [
    { axis: 'along' },
    `${each('along|in|within|down', 'row|the row|each row|the rows|a row|rows|every row')}|per row|to a row|each row|side to side|每排|每行|排内|行内|同排|同一排|同一行|左右`,
  ],
  [
    { axis: 'across' },
    'row to row|between rows|between the rows|front to back|排与排|排与排之间|两排之间|两排中心|排间|行间|前后|前后排',
  ],
  [
    { aspect: 'spacing' },
    'c c|cc|ctc|c to c|o c|oc|crs|ctrs|cts|centres|centers|on centre|on center|on centres|on centers|centre to centre|center to center|apart|pitch|interval|intervals|between them|between each|between centres|between centers|steps|一个间距|中到中',
  ],
  [
    { aspect: 'spacing', leads: true },
    'spacing|spacings|spaced|every|bay size|bay sizes|bay width|bay widths|间距|间隔|中心距|中心间距|中距|心距|柱距|跨度|跨距|轴距|每跨|每隔|距|距离|相距|相隔|隔',
  ],
  [{ aspect: 'spacing', leads: true, axis: 'across' }, 'row spacing|row pitch|排距|行距|排间距|行间距'],
  [{ aspect: 'spacing', leads: true, axis: 'along' }, '列距|列间距'],
  [
    { aspect: 'gap' },
    'gap|gaps|clearance|aisle|aisles|edge to edge|face to face|between faces|clear between|clear gap|clear aisle|of wall between|of solid wall between|pier|piers|窗间墙|墙垛|净距|净间距|间隙|空隙|缝',
  ],
  [{ aspect: 'width' }, 'wide|wider|narrower|宽'],
  [{ aspect: 'width', leads: true }, 'width|widths|frontage|宽度|面宽'],
  [{ aspect: 'width', leads: true, isOfBay: true }, '开间|下开间|上开间'],
  [{ aspect: 'depth' }, 'deep|deeper|shallower|深'],
  [{ aspect: 'depth', leads: true }, 'depth|深度'],
  [{ aspect: 'depth', leads: true, isOfBay: true }, '进深|左进深|右进深'],
  [{ aspect: 'length' }, 'long|longer|shorter|长'],
  [{ aspect: 'length', leads: true }, 'length|长度'],
  [
    { aspect: 'overall' },
    'overall|o a|in total|in all|total length|overall length|totalling|totaling|first to last|from first to last|footprint|总长|全长|总长度|总宽|总尺寸|总跨度|首尾中心距|首尾间距|首尾距离|首尾相距|首末间距|两端柱中心距|end to end centres',
  ],
  [{ aspect: 'size' }, 'size|sized|dimensions|in plan|on plan|plan size|尺寸|平面尺寸|大小|截面'],
  [{ aspect: 'height' }, 'high|tall|taller|高'],
  [{ aspect: 'height', leads: true }, 'height|ht|h|高度|净高'],
  [
    { aspect: 'storeyHeight' },
    'floor to floor|floor to floor height|f2f|ftf|f f|storey height|storey heights|story height|floor height|层高|层间距',
  ],
  [{ aspect: 'thickness' }, 'thick|thk|thickness|厚|厚度'],
  [
    { aspect: 'sill' },
    'sill|sills|cill|cills|sill height|cill height|aff|off the floor|above the floor|above floor|窗台|窗台高|窗台高度|离地|距地|台高',
  ],
  [{ aspect: 'radius' }, 'radius|rad|r|半径'],
  [{ aspect: 'diameter' }, 'diameter|dia|diam|ø|φ|直径|直经'],
  [
    { aspect: 'overhang' },
    'overhang|overhangs|overhanging|oversail|oversails|oversailing|projecting|projects|sticks out|sticking out|cantilever|cantilevers|cantilevering|cantilevered|past|beyond|proud of|外挑|挑出|悬挑|出挑|外扩|外伸|超出',
  ],
  [{ aspect: 'extension' }, 'extension|extending|extend|extends|extended|出头|伸出'],
  [{ aspect: 'offset', leads: true }, 'offset|离'],
  [{ aspect: 'elevation', leads: true }, 'elevation|elevations|elev|el|rl|ffl|高程'],
  [
    { aspect: 'name', leads: true },
    'name|names|named|called|call it|call them|name it|name them|labelled|labeled|label them|labels|lettered|letter|letters|名字|名称|命名|命名为|名为|叫|取名',
  ],
  [{ aspect: 'number', leads: true }, 'number|numbers|numbered|numbering|编|编号|图号|轴号|房号|房间号'],
  [
    { aspect: 'top', leads: true },
    'top|tops|top level|up to|upto|going up to|顶|顶部|顶到|顶标高|顶部标高|高到|通到|做到|升到',
  ],
  [{ aspect: 'base', leads: true }, 'base|base level|bottom|底|底部|底标高|底部标高'],
  [{ anchor: [0, 0] }, 'south west|southwest|sw|bottom left|lower left|西南|左下'],
  [{ anchor: [1, 0] }, 'south east|southeast|se|bottom right|lower right|东南|右下'],
  [{ anchor: [0, 1] }, 'north west|northwest|nw|top left|upper left|西北|左上'],
  [{ anchor: [1, 1] }, 'north east|northeast|ne|top right|upper right|东北|右上'],
  [
    { option: ['placing', 'middle'], anchor: [0.5, 0.5] },
    'middle|centre|center|ctr|centred|centered|central|centrally|mid|midpoint|midway|halfway|居中|正中|中间|中央|中点|中心|正中间|圆心|心',
  ],
  [
    { option: ['placing', 'even'] },
    'evenly|even|equally|equal|evenly spaced|equally spaced|spaced evenly|spaced equally|equal spacing|even spacing|equispaced|symmetrical|symmetrically|symmetric|spread|distributed|均布|均匀|均分|等距|等间距|对称|平均',
  ],
  [{ option: ['points', 'equal'] }, 'quarter points|third points|fifth points|等分点'],
  [
    { option: ['measured', 'centres'] },
    'on centre lines|on center lines|centreline|centrelines|centerline|centerlines|centre line|centre lines|center line|center lines|to centres|to centers|cl|cls|c l|柱中|柱中心|柱中心线|柱中线|中线|中心线|墙中|墙中线|墙中心|墙中心线|轴线尺寸|按轴线',
  ],
  [
    { option: ['measured', 'inside'] },
    'inside|internal|internally|clear|inside faces|inner faces|inside face|internal faces|净|净尺寸|内净|净空|内皮|内墙面',
  ],
  [
    { option: ['measured', 'outside'] },
    'outside|external|externally|outside faces|outer faces|outside face|external faces|外包|外皮|外墙面|外包尺寸',
  ],
  [
    { option: ['slabEdge', 'centres'] },
    'no overhang|without overhang|zero overhang|no cantilever|到轴线|平轴线|齐轴线|不外挑|不出挑|不悬挑|无悬挑|无外挑',
  ],
  [
    { option: ['split', 'yes'] },
    'split|separate|broken|断开|storey by storey|floor by floor|level by level|typical floor|typical storey|typical|repeat|repeated|stacked|分层|逐层|按层|分段|标准层|重复',
  ],
  [
    { option: ['split', 'no'] },
    'one lift|single lift|one piece|single piece|one go|continuous|not split|unbroken|不分段|不分层|通高|一通到顶|一次到顶',
  ],
  [{ option: ['corridorEnds', 'closed'] }, 'closed|enclosed|walled|walled in|capped|封闭|封上|封住|封口|封头|闭合'],
  [{ option: ['corridorEnds', 'open'] }, 'open ends|open ended|ends open|open at both ends|两端敞开|两端不封|两端开敞'],
  [
    { option: ['corridor', 'middle'], link: 'each' },
    'each side|either side|both sides|per side|a side|两侧|两边|每侧|每边|南北两侧|南北各',
  ],
  [
    { option: ['windowSide', 'all'], link: 'each' },
    'each wall|every wall|all four walls|all walls|all sides|all four sides|每面墙|四面各|四面墙各|四面墙',
  ],
  [
    { option: ['windowSide', 'others'], link: 'each' },
    `${each('other|other three|remaining|remaining three|three other|other 3', 'walls|sides')}|${each('其余|其他|另外|剩下', '三面|三面墙|墙|各面')}`,
  ],
  [{ option: ['longer', 'said'] }, 'long side|long sides|longer side|long axis|long dimension|long edge|长边|长向'],
  [{ option: ['shorter', 'said'] }, 'short side|short sides|shorter side|短边|短向'],
  [
    { option: ['offsetTo', 'edge'] },
    'jamb|near jamb|nearer jamb|nearest jamb|reveal|near edge|nearest edge|its edge|门边|窗边|洞边|洞口边|门垛',
  ],
  [{ option: ['walls', 'x'] }, each('东西', '墙|两墙|两侧|两面墙|两侧墙')],
  [{ option: ['walls', 'y'] }, each('南北', '墙|两墙|两面墙|两侧墙')],
  [{ option: ['walls', 'long'] }, 'long wall|long walls|longer wall|longer walls|长墙|长边墙'],
  [
    { option: ['walls', 'short'] },
    'short wall|short walls|shorter wall|shorter walls|end wall|end walls|gable wall|gable walls|短墙|短边墙|山墙',
  ],
  [{ option: ['gap', 'none'] }, 'touching|butted|butting|abutting|hard up|no gap|no gaps|紧贴|紧挨|紧靠|挨着|不留缝'],
  [{ option: ['laid', 'lengthways'] }, 'end to end|首尾相接|首尾相连'],
  [
    { option: ['host', 'selected'] },
    'selected wall|this wall|that wall|existing wall|选中的墙|选中墙|所选墙|所选的墙|这面墙|这道墙|这堵墙',
  ],
  [
    { option: ['outline', 'shaped'] },
    'l shaped|u shaped|t shaped|l shape|u shape|polygon|polygonal|l形|l型|u形|t形|多边形',
  ],
  [
    { link: 'again' },
    'like last time|as last time|same as last time|like before|as before|same as before|like the last one|like the last job|as usual|跟上次一样|和上次一样|像上次那样|照上次|同上次|老样子',
  ],
  [{ side: 'east' }, 'compass point|compass points|cardinal points'],
  [{ link: 'a' }, 'a|an|drop a|drop an|another|一个|一栋|一座|一套'],
  [{ link: 'above' }, 'above|on top of|higher|之上|以上|上方|上面|往上|向上|高出'],
  [{ link: 'below' }, 'below|under|beneath|低|之下|以下|下方|下面|往下|向下'],
  [{ link: 'and' }, 'and|plus|then|or|nor|thereafter|after that|和|与|及|以及|跟|并|加|再|然后|之后|或'],
  [{ link: 'around' }, 'about|around|round about|round a|round the|绕|围绕|围着'],
  [{ link: 'at' }, 'at|在|位于|放在|放到|于'],
  [{ link: 'by' }, 'by|乘|乘以'],
  [{ link: 'each' }, 'each|per|apiece|each one|every one|both|每|各|每个|分别|每张|每樘|各自'],
  [{ link: 'each', thing: 'room' }, '每间|各间|每个房间'],
  [
    { link: 'each', thing: 'level', option: ['split', 'yes'] },
    'all levels|all floors|each floor|every floor|per floor|each level|every level|per level|each storey|every storey|per storey|each story|every story|per story|每层|各层|每一层',
  ],
  [{ link: 'end' }, 'end|端|端部|端头|墙端|墙角'],
  [{ link: 'end', isFar: true }, 'far end|other end|end point|终点|末端|另一端'],
  [{ link: 'ends' }, 'ends|each end|both ends|either end|两端|两头|首尾|首末'],
  [{ link: 'first' }, 'first|1st|first one|lowest|lowest one|lower one|bottom one|第一|第1|首|首个|最低|最下面'],
  [{ link: 'last' }, 'last|last one|final|highest|topmost|最后|最后一|最高'],
  [{ link: 'for' }, 'for'],
  [{ link: 'from' }, 'from|in from|从|自|由'],
  [{ link: 'in' }, 'in|along|沿|沿着'],
  [{ link: 'measure' }, 'nr|nos|off|pcs|qty|个|根|樘|扇|张|道|条|块|面|套|组|栋|座|堵|台|件'],
  [{ link: 'near' }, 'near|beside|next to|close to|to the left|to the right|旁边|靠近|靠|左边|右边'],
  [
    { link: 'no' },
    [
      'no|none|not|without|w o|omit|skip|forget|dont|leave out|leave off|nothing|neither|later|hold off|by others|can wait|separate package|not needed',
      each('不|先不|暂不|暂时不', '要|带|用|设|做|需要|加|建|开|含|放|画|出|布|配|管|考虑|用管'),
      '没有|无|无需|别|以后再说|再说|以后再|后面再|之后再|回头再|先别|自己画|自己建|自己来',
    ].join('|'),
  ],
  [{ link: 'no', thing: 'window' }, 'windowless'],
  [{ link: 'no', thing: 'beam' }, 'beamless|无梁'],
  [{ link: 'of' }, 'of'],
  [{ link: 'on' }, 'on|onto|facing|opening onto|opens onto|off the|朝|朝向|通向|开向|对着|通'],
  [{ link: 'only' }, 'only|只|只要|仅'],
  [{ link: 'opposite' }, 'opposite|opposite wall|opposite side|对面|对侧|对面墙'],
  [{ link: 'other' }, 'other|the rest|rest|remaining|其余|其他|另|另外'],
  [
    { link: 'point' },
    'point|points|corner|corners|opposite corners|diagonal corners|对角|对角点|origin|position|location|intersection|crossing|crosses|crossed|insertion point|coordinates|coords|两点|through|outline|点|角|角点|原点|基点|交点|坐标|位置|定位点|插入点|轮廓|顶点',
  ],
  [{ link: 'start' }, 'start|starting|starts|begin|begins|beginning|start point|起点|起始点|起始|起|开始'],
  [{ link: 'square' }, 'square|sq|见方'],
  [{ link: 'to' }, 'to|thru|till|as far as|reaching|reach|reaches|rising to|through to|到|至|直到|一直到|直至|止于'],
  // They set some members apart from the rest, which no sequence can do.
  [{ link: 'unlike' }, 'except|apart from|other than|but not|every other|every second|除|除了|除外|每隔一间|每隔一个'],
  [{ option: ['extent', 'perimeter'] }, 'perimeter|外圈|周边|外围'],
  [{ link: 'with' }, 'with|having|has|have|gets|get|带|有|配|带有|含|包含|包括'],
];

/** Beside small words and the glossary's verbs of making, these say nothing that a sequence could do otherwise. */
export const IDLE = [
  'all|own|same|new|simple|plain|basic|small|little|big|large|standard|regular|straight|rectangular|rectangle|structural|total|altogether|type|types|family|use|using|give|give me|give us|get me|chuck in|throw in|knock up|mass up|pop|drop in|stick|high level|通长|照此|一遍|should be|in metres|in meters|follow|follows|following|step|steps by|keep|keeping|leave|leaving|leave it open|nothing else|remain|单位米|分布|空着|对准|what im after|what were after|how about|what about|what id like|what i need|what i want|what we need|what wed like|相邻两间|每两间|两间之间|几|比|do|model|set|set up|set out|setting out|out|layout|lay|laid out|arrange|arranged|arrangement|placed|positioned|set at|going|running|runs|run along|go|goes|between|over|across the top|on top|atop|into|opening off|opening|opens|serving|leading|side by side|next to each other|few|several|lots of|a lot of|adjacent|adjoining|sharing|shared|share|party|dividing|common|tie|tied|tying|connect|connecting|connected|joining|linking|spanning|edge|edges|measured|measure|measuring|dimension|dims|sizes|taken|direction|directions|way|back to the start|back to start|close it|loop|yet|block of|identical|matching|corresponding|respective|respectively|onwards|onward|upwards|sequentially|consecutively|in order|including|included|include|complete|full|ones|uneven|unequal|irregular|varying|side|sides|more|fewer|less|increase|reduce|decrease|extra|additional|stack|enclose|enclosing|underside|fill|all round|all around|throughout|hosted|sits|sit|sitting|sat|stand|stands|standing|form|divide|divided|space|space out|group|whole|existing|right|inwards|inward|facing inwards|facing in|facing inward|at this stage|for now|for the moment|for me|as well|too|structure|separately',
  '用|采用|选用|使用|设|设置|开|布|布置|摆|摆放|放|放置|排列|排布|并排|连在一起|挨着排|同一|排开|排成|做|建|画|出|生成|搭|立|来|弄|上|中|内|里|处|共|一共|总共|合计|一片|一样|相同|同样|那根|那张|按|按照|以|算|计|量|留|预留|开头|依次|顺序|整组|整排|加大|增大|增加|减少|减小|缩小|递增|方向|向|往|边|板边|类型|型号|规格|之间|相邻|共用|共墙|连续|连接|连成|拉通|拉|整体|简单|普通|矩形|长方形|回到起点|对应|相应|新|新的|铺|盖|装|安|安装|四周|四面|周圈|同时|其中|所有|全部|号|上下|结构|作为|整个|小|大|围|围成|成|分成|分为|止|取|齐|叠|现有|朝里|朝内|朝向圆心|面向圆心|打出来|画出来|建出来|搭出来|排出来|出来',
].join('|');

/** Chinese for the words that tell a door's, window's or wall's types apart, where the model's names are English. */
export const TYPE_WORDS: [RegExp, string][] = [
  [/隔 [声音]/, 'acoustic'],
  [/防 火/, 'fire'],
  [/双 [开扇]/, 'double'],
  [/单 [开扇]/, 'single'],
  [/平 开/, 'casement'],
  [/上 悬/, 'awning'],
  [/入 口|入 户/, 'entrance'],
  [/疏 散/, 'exit'],
  [/抹 灰/, 'rendered'],
  [/^桌 子$/, 'table'],
  [/^椅 子$/, 'chair'],
];
