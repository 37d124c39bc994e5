// The words of a part's description. Between the bars are patterns for folded text, and the longest that fits wins.
// A space in one also fits a hyphen, or nothing.

import { REASONS, SMALL_WORDS } from '../../words/glossary/talk.ts';

const CENTRE = 'cent(?:re|er)';
const THE = '(?:the )?';
const EACH = '(?:each|every|all|both|either)(?: of)?(?: the| its)?';
const EDGE = '(?: hand)?(?: (?:edges?|sides?|ends?))';
const BIAN = '(?:侧面?)?(?:的)?(?:板?边缘?|[长短]边|端部|端面|端头|端)';
const NORTH = '(?:top|upper|north(?:ern)?|back|rear|far)';
const SOUTH = '(?:bottom|lower|south(?:ern)?|front|near)';
const corner = (y: string, x: string): string => `${y} ${x}(?: hand)?(?: corner)?`;

/** Bodies that are nothing else in a building. */
const BODIES = {
  plate:
    '(?:base|end|cap|face|fish|back|cover|splice|sole)?plates?|plt|pl|shim|packer|gusset|stiffener|flat bar|flat stock|(?:table|work|counter|bench|desk) top|fb|fl(?= ?\\d+ ?x)|[钢铝铜铁垫盖端压方平孔]板|连接板|节点板|预埋板|预埋件|埋板|锚板|加劲板|加劲肋|肋板|拼接板|安装板|柱脚板|柱底板|柱脚底板|法兰板|扁钢|扁铁|扁料|板件|板材|桌面|台面|木板|石板',
  block: 'cuboid|plinth|billet|pad stone|垫块|垫铁|[钢铁铝方滑压挡]块|长方体|块体|方钢',
  cube: 'cube|立方体|正方体',
  disc: 'dis[ck]|puck|round plate|circular plate|(?:blank|blind|blanking) flange|圆盘|圆板|圆形?钢板|圆饼|圆片|盲板|法兰盖|盲法兰',
  rod: 'cylinder|(?<=stacked\\s)cylinders|rod|round bar|round stock|dowel|圆柱体|圆钢|圆棒|棒料|圆杆|销轴|圆柱销|定位[柱销]',
  shaft: 'stepped (?:shaft|pin|cylinder|bar|rod|spindle)|spindle|axle|台阶轴|阶梯轴|台阶销|阶梯圆柱',
  tube: 'tube|tubing|chs|圆管|钢管|圆筒|空心圆柱体?|管段',
  ring: 'washer|bush|bushing|sleeve|collar|annulus|垫圈|平垫(?!片)|平垫圈|轴套|衬套|套筒|隔套|钢套|铜套|圆环|垫环|环板|挡圈',
  flange: 'flange|法兰盘?',
  cone: 'cone|圆锥体?|锥体',
  frustum:
    'frustum|cut off cone|truncated cone|cone frustum|conical frustum|圆台(?!阶)|圆锥台|锥台|截头圆锥体?|截锥体?',
  revolved: 'revolved (?:shape|solid|part|body)|solid of revolution|revolve|回转体|旋转体',
};

/** Bodies that may as well be elements of the building, so that only their sizes make them parts. */
const EVERYDAY_BODIES = {
  plate:
    'tray|bracket|panel|sheet|strip|strap|bar|flat(?= ?[,\\d])|blank|cleat|lug|tab|lid|board|tile|cover|托盘|板子?|长条板|[压垫钢铁铝]条|模板(?= ?\\d)|底板|顶板|面板|薄板|板条',
  block:
    'block|box|pad|pedestal|stock|(?<=[一-鿿])(?<![一二两三四五六七八九十几这那有来做要个])块|方料|(?:equipment|machine|pump) (?:base|foundation)|设备基础|底座|基座|支墩|墩子?|台座',
  rod: 'pin|bollard|roller|peg|plug|(?<!(?:根|一圈).{0,24})圆柱(?!.{0,24}(?:根|一圈|柱距))|销|棒',
  shaft: 'shaft|轴',
  tube: 'pipe|套管|管子?',
  ring: 'ring|环|(?<=[形圆铜钢])套',
  any: 'spacer|gasket|part|piece|cap(?! (?:screw|head|nut))|coaster|cup|pot|solid(?= ?[,:])|杯|盆|端盖|零件|垫片|工件',
};

const FEATURES = {
  hole: 'holes?|(?<!(?:hole|for|suit|take).*)(?:bolts|screws|anchors)(?!.*\\bholes?\\b[^.]*$(?<!all \\w+ holes.*))|drillings?|perforations?|(?<=\\d(?:mm)?\\s)ones?|socket(?! (?:head|cap|screw))|孔心?|孔洞|洞|眼',
  counterbore:
    "c'? ?bor(?:es?|ed|e'd)|counter bor(?:es?|ed)|c/bore|cb|spot fac(?:es?|ed)|(?:made wider|widened|enlarged)(?: at the top)?|open(?:s|ed|ing)? (?:up|out)(?: to)?|扩孔|⌴|沉孔|沉头|柱形沉孔|圆柱沉孔|沉台|锪平|锪孔",
  countersink: "counter s[iu]nks?|c'?s[iu]nk|csk|⌵|锥形沉[头孔]|埋头",
  pocket:
    'pocket(?:s|ed|ing)?|hollow(?:ed)? out|hollow(?= (?:in|on|at|of|that|cut)\\b| ?[,.]|$)(?<=\\ba (?:[\\w.]+ ){0,4}hollow)|recess(?:es)?|cavity|[凹方基]?坑|型腔|凹腔|沉槽|[方盲]槽|口袋|腔|窝',
  window:
    'cut outs?|(?<=(?:\\ba|rectangular)\\s)cut(?= ?[,.]| \\d)|apertures?|openings?|window|开口|窗口|洞口|方口|通口|(?<=矩形)[口洞]',
  slot: 'slots?|slotted holes?|(?:oblong|elongated|long) holes?|obround|长圆形?通?[孔槽]|腰[形型圆]?通?[孔槽]|长条孔|长孔|槽孔|(?<=(?:穿透|贯[穿通])的?)长槽',
  groove: 'groove[ds]?|channel|chase|keyway|dado|凹槽|槽|键槽|沟槽',
  notch:
    'notch(?:es|ed)?|bite|(?:square |piece |rectangle )?out of(?= (?:the|each|one|all)[a-z -]*corner)|cope[ds]?|缺口|豁口|切口|槽口|缺角',
  rebate: 'rebated?|rabbet|(?<=(?:\\ba|\\d)\\s)step(?= [a-z ]{0,20}(?:along|edge|side))|企口|止口(?!孔)',
  boss: 'boss|hub|(?<!(?:bolt|screw)\\s)head|neck|spigot|raised face|凸台|轮毂|凸缘|颈部?|头部',
  rounding: `round(?:ed)?(?: off)?(?= (?:${EACH} )?${THE}(?:four |4 )?corners)|rounded(?: off)?|radius(?:s)?ed|softened|eased|fillet(?:s|ed)?|倒?圆角|[倒磨修做]成?圆(?![形柱盘孔环管台锥板])`,
  chamfer:
    '(?:corner )?chamfer(?:s|ed)?|clip(?:s|ped)?|snipe[ds]?|cropped|(?<!(?:tip|top)\\s)cut off(?! cone)(?: (?:at an angle|diagonally))?|mitred|bevel(?:s|l?ed)?|斜着?[切削](?:掉|去)?|倒角|切角|倒斜角|斜角',
};

/** What a figure measures. */
const ROLES = {
  length:
    '(?<=\\d(?: ?mm)? )along the (?:edge|side)|longer|shorter|lengthen|shorten|加长|long|length|lengths|lg|len|l|长度?',
  width: 'wider|narrower|widen|加宽|wide|width|w|宽度?',
  thickness: 'thicker|thinner|thicken|加厚|减薄|thick|thickness|thk|thck|th|t|δ|厚度?',
  height: 'taller|加高|high|tall|height|heights|ht|h|proud|高度?|高出',
  depth:
    '(?<=[\\d"mhs]\\s)(?:into (?:the \\w+|it)|in(?= ?[,.;]|$)|down(?= from the top| ?[,.;?!]|$))|deeper|shallower|deepen|加深|deep|depth|dp|↧|深度?|深入|[挖铣]下去',
  diameter:
    'diameter|(?<!(?:two|three|four|five)\\s)diameters|diam|dia|d|(?<=[\\d"hm]\\s)round(?= ?(?:[,.;]|$))|直[径经]|孔径|径',
  radius: 'corner (?:radius|radii|rad)|radius|radii|rad|r|半径',
  outer: `od|o\\.d\\.?|o/d|(?:outside|outer|external)(?: (?:diameter|diam|dia|radius))?|across the outside|外半径|外径|外圆(?:直径)?|外直径`,
  bore: `id|i\\.d\\.?|i/d|(?:inside|inner|internal|bore)(?: (?:diameter|diam|dia|radius))?|across the inside|内半径|bored(?: out)?|内径|内孔(?:直径|径)?|内圆(?:直径)?|内直径`,
  wall: 'wall(?: (?:thickness|thk))?|thick walls?|(?<=[\\d"m]\\s)(?:walls|rim|lip)|wt|壁厚|四周[各都]?留边?|环宽|四周壁厚|留边',
  /** What is left under a blind cut. */
  floor:
    '(?<=(?:leav\\w+|with|and)\\s(?:an?\\s)?[\\d./"m\\s]{1,12})(?:thick )?(?:flat |solid )?(?:floor|bottom)|(?<=leav\\w+\\s(?:an?\\s)?[\\d./"m\\s]{1,12})(?:thick )?(?:base|of material|under(?:neath)?|at the bottom)|(?<=[\\dm"]\\s)(?:short of the (?:underside|bottom)|of (?:thickness|material|metal) (?:remains|left|below|under\\w*))|(?:floor|bottom) (?:thickness|thk)|底部?厚度?|留底|底部?留',
  side: 'side(?= (?:of )?\\d)|square|sq|(?:on )?(?:a|per) side|(?:side|edge) length|cubed|见方|边长|棱长|长宽[各均都]',
  circle: `(?<=(?:spaced|holes|equally|evenly) )on(?: an?)?(?= ?[øφ⌀][\\d.]+(?:[,.;]|$))|p\\.?c\\.?d\\.?|b\\.?c\\.?d?\\.?|(?:(?:bolt|pitch|hole|bolt hole) )?circle|(?:分度|螺栓孔?|螺栓孔?中心|孔?中心|分布|孔?分布|节|定位)圆(?!孔)|圆周?上|圆周|(?<=\\d的?)圆(?=[均分等])`,
  pitch: `pitch(?:es)?|between ${THE}(?:end|arc|end arc) ${CENTRE}s|spacings?|apart|every(?= \\d)|每隔|${CENTRE}s|crs|ctrs|c/c|c c|o\\.?c\\.?|(?<=[\\dm"] )on ${CENTRE}(?! line)|${CENTRE} to ${CENTRE}|${CENTRE} distance|between (?:${CENTRE}s|holes|columns)|列间?距|[间节]距离?|孔间距|(?:孔|孔?中心间?|孔心|圆心)距(?![左右上下两四各板边端长短东西南北离相底顶每角中圆])|孔距(?=[长短横纵]度?方?向|[东南][西北]向)|(?<=(?:on|in|at|of)\\s(?:an?\\s)?(?:\\w+\\s)?[\\d."m/\\s-]+(?:x|by)\\s?[\\d."m/-]+\\s)(?:bolt |hole |rectangular )?(?:pattern|rectangle|grid)(?<=\\d\\d\\D+)|中心距离(?=[\\d为是])|间隔|孔?(?:中心)?相[距隔]|(?<=\\d ?(?:个|no\\.?|holes)? ?)@`,
  /** What is left between two copies. */
  gap: '(?:ligament|web|gap)s?(?: between(?: (?:adjacent |the |each )?(?:holes|slots|them|hole and the next))?)?|(?:clear|of (?:metal|material|wood)) between (?:adjacent |the )?(?:holes|slots|them|each hole(?: and the next)?)|edge to edge(?: between holes)?|(?:孔边|[孔槽]间|孔与孔之?间的?)?净[间]?距|(?:两孔)?(?:内侧)?(?:孔边|边缘)(?:相距|间距)',
  gauge: `gauge|gage|cross ${CENTRE}s|row (?:spacing|pitch)|between ${THE}(?:two )?rows|[行排]间?距`,
  overall:
    'overall(?: (?:height|length|thickness))?|o/a|oal|(?:in )?total(?: (?:height|length|thickness))?|总[高长厚]度?|全高|全长(?=\\d)',
  count: 'number of(?: holes| slots)?|no\\.? of holes|(?<!^)count|qty|quantity|数量|孔数|个数',
  flats: 'across (?:the )?flats|a/f|af|对边距?离?',
  offset: `offset|off ${CENTRE}|eccentric|偏心|偏移|偏`,
};

/** Those that name both a distance and what it is measured from. */
const DISTANCES = {
  ends: '(?<=\\d\\s)ends(?= ?(?:[,.;]|$))',
  edges:
    '(?<=[\\dm"]\\s)of (?:metal|material) (?:between the holes? and|to) (?:both|the|each)(?: \\w+)? edges?|edge (?:distances?|dist|margins?)|margins?|border|inset|孔?边距离?',
  end: 'end (?:distances?|dist|margins?)|端距离?',
};

const PLACES = {
  centre: `${CENTRE}d?|${CENTRE}e?d (?:left to right|side to side|east west)|ctr|左右对称|上下对称|centred|centered|${CENTRE}e?d (?:on|in) (?:the|its) length|central(?:ly)?|middle|mid|concentric(?:ally)?|co axial(?:ly)?|axial(?:ly)?|(?:down|on|along|through) (?:the|its) axis|symmetric(?:al)?(?:ly)?|midway|half way|equal (?:end |edge )?(?:margins|distances)(?: (?:at )?(?:both|each) ends?)?|(?:at )?mid length|正?中[心间央]|正中|居中|中部|中点|对称|圆心|同心|同轴|轴心|沿?轴[线向]`,
  centreline: `(?:long(?:itudinal)? )?${CENTRE} lines?|c/l|(?:down|along) the (?:middle|${CENTRE})|${CENTRE}e?d (?:(?:across|on|in) (?:the|its) width|front to back)|宽度?方向居中|symmetric(?:al)?(?:ly)? about the (?:long(?:itudinal)? )?${CENTRE} line|对称于(?:长向)?中心?线|前后居中|中心?线|中轴线`,
  corners: `(?:${EACH} )?${THE}(?:four |4 )?(?:plan |vertical )?corners|(?:each|every|per|all (?:four|4)|(?<!\\S)4) corner|corner(?= (?:bolt |fixing )?holes)|[四4]个?(?:竖直|[立棱竖])*角落?|[四4]条(?:竖直?|立)[边棱]|各个?角|每个?角|角部|角上`,
  corner: 'corner|一个?角|角点?',
  northWest: `${corner(NORTH, '(?:left|west)')}|nw(?: corner)?|左上角?|西北角?`,
  northEast: `${corner(NORTH, '(?:right|east)')}|ne(?: corner)?|右上角?|东北角?`,
  southWest: `${corner(SOUTH, '(?:left|west)')}|sw(?: corner)?|左下角?|西南角?`,
  southEast: `${corner(SOUTH, '(?:right|east)')}|se(?: corner)?|右下角?|东南角?`,
  west: `(?:left(?! (?:all|a?round|over|square|sharp|as|in|under))|west(?:ern)?)${EDGE}?|[左西](?:${BIAN}|侧)?`,
  east: `(?:right(?! (?:in|at|on|down|across|out|up|along|to)\\b)|east(?:ern)?)${EDGE}?|[右东](?:${BIAN}|侧)?`,
  north: `(?:top|upper)(?: long)? edge|north(?:ern)?(?: long)?${EDGE}?|(?:back|rear)(?: long)?${EDGE}?|far${EDGE}|[上顶后]边缘?|上侧|北(?:${BIAN}|侧)?`,
  south: `(?:bottom|lower)(?: long)? edge|south(?:ern)?(?: long)?${EDGE}?|front(?: long)?${EDGE}?|near${EDGE}|[下底前]边缘?|下侧|南(?:${BIAN}|侧)?`,
  top: '(?:top|upper)(?: (?:face|surface|end|side))?|(?<=(?:dia|diameter|\\d)\\s)above(?= ?[,.;]| and|$)|上层|small end|[顶上](?:面|部|端|口|表面|底|段)|顶|小[端头]',
  bottom:
    '(?:bottom|lower)(?: (?:face|surface|end))?|base|(?<=(?:dia|diameter|\\d)\\s)below(?= ?[,.;]| and|$)|underside|underneath|背面|反面|(?:large|big) end|[底下](?:层|面|部|端|口|表面|底|段)|底|大[端头]',
  ends: `${EACH} (?:short )?ends?|ends|(?:${EACH} )?short(?:er)? (?:edges?|sides?)|(?:东西|左右|南北)?两[端头]面?|每端|各端|各自的?端面|(?:两条?)?短边|左右两?[边侧端]`,
  end: '(?:one )?end|(?:one|a) short (?:edge|side|end)|一端|板?端部?|端头|端面',
  longEdges: `(?:${EACH} )?long(?:er)? (?:edges?|sides?)|(?:相邻|各自的?)?两?长边|长边两[侧边]|两[侧条]长边|上下两?[边侧]`,
  longEdge: '(?:one|a) long (?:edge|side)|一[条侧个]长边',
  midSides: `(?:mid(?:dle|point)?s?|${CENTRE}s?) of (?:each|every|all|the)(?: four)? (?:sides?|edges?)|mid (?:sides?|edges?)|(?:half|mid) way along (?:each|every) (?:side|edge)|[四各每]条?边的?中[点间]`,
  edges: `(?!(?<=[\\dm"]\\s)(?:either|each) side)(?:${EACH} )?(?:four |two |adjacent |nearest |outer )*(?:edges?|sides?)|(?<=from\\sthe\\s)(?:rim|outside|perimeter|circumference)|外[缘沿]|(?<=[距离])外圆|all (?:the way )?a?round|(?:相邻)?[两四各每]条?[边侧]|四周|周边|板?边缘?`,
};

const AXES = {
  x: `(?<![+-])x (?:axis|direction|dir)|(?<=(?:in|along|to|on) ${THE})x(?! ?(?:\\.?\\d|[øφ]))|\\((?:along |in )?x\\)|(?:going|running|pointing) east(?: west)?|east west|e w|horizontal(?= (?:row|line|pitch|spacing|cent))|(?<=(?:\\d|mm|pitch|centres|centers|crs|apart) )horizontally|across(?= (?:by|x|and) \\w+ (?:up|down|high)\\b)|水平(?:方向|向|(?=间距|孔距))|left to right|left right|x ?(?:轴方向|方向|向|轴)|(?<=沿)x|东西(?:方向|向)?|左右方向`,
  y: `(?<![+-])y (?:axis|direction|dir)|(?<=(?:in|along|to|on) ${THE})y|\\((?:along |in )?y\\)|(?:going|running|pointing) north(?: south)?|north south|n s|vertical(?= (?:row|line|pitch|spacing|cent))|(?<=(?:\\d|mm|pitch|centres|centers|crs|apart) )vertically|(?<=across (?:by|x|and) \\w+ )(?:up|down|high)|竖直?(?:方向|向)(?=间距|孔距|\\d)|y ?(?:轴方向|方向|向|轴)|(?<=沿)y|南北(?:方向|向)?`,
  along: `(?:along|down|on|in|with|parallel (?:to|with)) (?:the|its) (?:plate(?:'s)? |block(?:'s)? )?(?:length|long (?:axis|direction|way|dimension))|(?:along|parallel (?:to|with)) (?:the|its) long (?:side|edge)s?|along (?:it|the (?:bar|plate|block|strip|strap|board|part))|long(?:er)? sides? along the [a-z]+(?![ -]?(?:axis|width|short))(?<![\\sh][xy]|width|short|north|east)|长边[与跟和][^，。,]{0,5}长[边向]平行|顺着?长[边向]|length(?:wise|ways)|longitudinal(?:ly)?|long ways|long(?:er)? (?:sides?|edges?|axis|axes) (?:is |are )?(?:parallel|aligned)(?: (?:to|with) (?:(?:that|those) of )?the (?:plate|block)(?:'s)?(?: long (?:side|edge|axis)s?| length)?)?|(?<=\\d(?: ?mm)? )along(?= ?(?:[,.;]|$|and|by|x))|沿?板?(?:长度?方向|长边方向|长向)|沿板?长(?:度|边)?|纵向`,
  across: `across(?: (?:the|its) (?:width|plate|block|top))?|(?:along|on|in|parallel (?:to|with)) (?:the|its) (?:width|short (?:side|edge|axis|direction|way))|(?:width|cross)(?:wise|ways)|transverse(?:ly)?|沿?板?(?:宽度?方向|短边方向|[宽短]向)|沿板?(?:宽度?|短边)|横向|横着`,
  both: `(?:both|each|either) (?:ways?|directions?)|in x and y|双向|纵横(?:向|方向)?|两个?方向|两向|横竖`,
};

/** Where the first hole of a bolt circle is, by its angle. */
const BEARINGS = {
  0: "\\+ ?x(?: (?:axis|direction))?|positive x(?: axis)?|(?:3|three) o'?clock|due east|x ?轴?正(?:方向|向|半轴)|\\+x ?(?:轴|方向|向)|正东|东南西北|正右方?|[3三]点钟?方向",
  90: "\\+ ?y(?: (?:axis|direction))?|positive y(?: axis)?|(?:12|twelve) o'?clock|due north|top dead cent(?:re|er)|y ?轴?正(?:方向|向|半轴)|\\+y ?(?:轴|方向|向)|正北|正上方?|(?:12|十二)点钟?方向",
  180: "-x(?: axis)?|(?:9|nine) o'?clock|due west|x ?轴?负(?:方向|向|半轴)|正西",
  270: "-y(?: axis)?|(?:6|six) o'?clock|due south|y ?轴?负(?:方向|向|半轴)|正南|正下方",
};

const TRAITS = {
  through:
    'through|thru|thro|[攻][透通穿]|(?:right|straight|all the way|clean) (?:through|thru)|(?:through|thru) (?:all|the thickness)|all the way(?: down)?(?! (?:a?round|along|across))|full (?:depth|thickness)|通|贯[通穿]|[切打钻穿挖铣][透通穿]|透',
  blind:
    'blind|flat bottom(?:ed)?(?= holes?)|平底(?=孔)|(?:solid|closed) (?:floor|bottom)|(?<=leav\\w+\\sa\\s)solid base|solid (?:base|floor|bottom) (?:underneath|below)|(?:underside|bottom|base) (?:unbroken|intact|solid|closed)|sunk(?= in)|盲|不通|不贯[通穿]|(?:not|never|without|\\w+n.t)(?: (?:go|goes|going|come|break|breaking|pass|run|drilled|cut|drill|it|right|quite))* (?:all the way(?: (?:through|down))?|through|thru)|(?:only )?part way(?: (?:down|through|in))?|half way (?:down|through|thru)|(?:不要?|别|没有?|未)[打钻挖切铣掏]?[穿透]',
  tapped: 'tap(?:ped)?|thread(?:s|ed)?|内?螺纹|攻[丝牙]?|丝|螺(?=孔)',
  clearance: 'clearance|clear|过(?=孔)|光(?=孔)|间隙',
  counterbored: "(?:counter bored|c'? ?bored)(?= (?:through |thru )?holes?)|沉头(?=孔)|[台阶][阶梯](?=孔)",
  even: '(?:equal|even)(?:ly)?(?: (?:spaced|distributed|spacing|spaces|pitch))?|equi (?:spaced|distant|pitched)|eq sp|eqs|均布|均匀|等间?距|等分|均分',
  row: 'row|line|in line|[一单][排行列溜]|成排',
  grid: 'grid|array|matrix|阵列|矩阵',
  each: 'each|per row|(?:in )?each row|每[排行]|各|每个',
  total: '(?<=holes )(?:in )?total|in all|[一总]?共',
  first: 'first|1st|start(?:s|ing)?|beginning|第[一1]个?|首|起始角?度?|起|开始',
  straddling: `straddl(?:e|es|ing)(?: ${THE}(?:${CENTRE} lines?|axes))?|off ${THE}${CENTRE} lines|跨中`,
  diagonal: '(?:on|along) (?:the|each) diagonals?|对角线上?',
  round: 'round|circular|cylindrical|圆形?|圆柱形',
  rectangular: 'rectang(?:ular|le)|rect|矩形|长方形?',
  square: '正?方形?',
  triangular: '(?:right angled? |right )?triang(?:le|ular)|(?:直角)?三角形?',
  hexagonal: 'hex(?:agon(?:al)?)?|正?六[角边]形?',
  countersunk: "(?:counter sunk|c'?sunk|csk)(?= (?:through |thru )?holes?)|埋头(?=孔)",
  hollow: 'hollow|annular|空心|环形',
  stepped: 'stepped|stacked|台阶|阶梯',
  truncated:
    'truncated|(?:narrow|reduc|slimm?)(?:s|es|ing)(?= (?:down )?to)|taper(?:s|ed|ing)?|conical|截头|锥形|下粗上细|上细下粗|上小下大|下大上小',
  pointed: 'pointed|(?:to )?a (?:sharp )?point|apex|尖顶|尖头',
  roundEnds:
    '(?:round(?:ed)?|radius(?:ed)?|semi circular|full radius) end(?:s|ed)|(?:两端)?(?:为|是)?(?:半圆[头形]?|圆头)|两端圆弧|两[头端][为是]?半?圆[头形]?(?!心)',
  squareEnds:
    '(?:square|sharp) (?:corner(?:s|ed)|end(?:s|ed))|corners? (?:are |stay |to be |left |kept )?(?:square|sharp)|直角|方角|方头',
  full: '(?:full|whole|entire)(?: length)?|end to end|通长|全长(?!\\d)|两[头端侧边][铣开贯]?通|贯[通穿]两[侧端头]|open at both ends|runs? out at both ends',
  fullWidth: '(?:full|whole|entire) width|right across|side to side|通宽|全宽',
  upright:
    'upright|(?:sitting|standing|resting) on its base|vertical(?:ly)?(?! (?:steel )?plate)|standing(?: (?:up|on end))?|stood(?: (?:up|on end))?|on end|axis (?:is )?(?:vertical|up|along z)|(?:point(?:ing)?|apex|tip) up(?:wards?)?|base down|(?:轴线)?(?:竖起来|立起来|竖直|竖向|垂直|竖着|竖|直立|立着|立)(?:放置?)?|(?:底面|大[端头])朝下|尖[端头]?朝上|[开杯]口朝上|open (?:end|side) up',
  lying: '(?:lying|laid|lies|lay)(?: (?:flat|down))?|horizontal(?:ly)?|on its side|水平|平放置?|平躺|横放|卧',
  upwards: `(?:from )?${THE}(?:bottom|base) (?:up(?:wards?)?|to top)|going up|upwards?|[自从由]下[而往到至向]上|[往向]上`,
  downwards: `(?:from )?${THE}top (?:down(?:wards?)?|to bottom)|[自从由]上[而往到至向]下`,
  respectively: 'respectively|分别|依次',
  /** A distance is to a feature's centre. It has no words but those of the place. */
  toCentre:
    '(?:(?:measured|dimensioned) )?to (?:(?:the|its|their) )?(?:hole )?cent(?:re|er)s?(?! line)(?<!cent.. to cent..)|量?到孔中?心|到孔中',
  toEdge:
    '(?:its|their) (?:near(?:est)? )?edges?(?= (?:is |are )?\\d)|(?:the )?edge of (?:the|each) (?:first|hole)|hole edges?|孔边缘?(?=[到距离])|孔壁(?=[到距离])',
  origin: 'origin|datum|as zero|原点|基准',
  inner: `(?:inside|inner|internal)(?= corner)|内(?=[圆角])`,
  outer: `(?:outside|outer|external)(?= corner)|外(?=[轮形]|圆角|角)`,
  eitherSide: `(?:(?:to|on) )?(?:either|each) side(?: of)?(?= ${THE}(?:${CENTRE}|mid|plate ${CENTRE}|groove|slot|it))|(?<=[\\dm"]\\s)(?:to )?(?:either|each) side(?: of)?|槽的?两[侧边]各?|两[侧边]各|左右各`,
  another: 'add|another|also|plus|second|more|extra|再|另外?|还有|增?加|添加',
  change:
    '(?<=→.*)(?:increase|reduce|decrease|enlarge|bigger|larger|smaller|增加|增大|加大|扩大|减少|减小|缩小|缩短)|make|change|instead|should|改[成为到]?|换成|变成|加[厚长宽高深大]到',
};

/** What a number counts. */
const COUNTERS = {
  count:
    '(?<=[\\d)] ?)nos?\\.?|nr|off(?! (?:the|each|both|either) (?:\\w+ )?(?:edge|end|side|corner))|pcs|places|plcs|(?<![来开打钻做挖铣加留有])个|只|处|条|道|块|件|根',
  rowsOf: '(?:rows?|lines?) of',
  rows: 'rows?|lines|[排行]',
  columns: 'col(?:umn)?s|列',
  sections: 'steps?|sections|(?<=[a-z]\\s)diameters|[段级]',
};

export const LEXICON = {
  body: BODIES,
  everyday: EVERYDAY_BODIES,
  feature: FEATURES,
  role: ROLES,
  distance: DISTANCES,
  place: PLACES,
  axis: AXES,
  bearing: BEARINGS,
  trait: TRAITS,
  counter: COUNTERS,
  from: {
    '': '(?<=[\\d"m]\\s)(?:below|above|inside|inboard of|(?:north|south|east|west) of)(?= the (?:\\w+ )?(?:edge|end|side))|(?:in |back |away |up |down )?from|in (?:off|of)|(?<=[\\d"m]\\s)off(?= (?:the|each|both|either) (?:\\w+ )?(?:edge|end|side|corner))|relative to|距离?|离|(?<=[孔中圆]心)到|相对于?|从',
  },
  by: { '': 'x|by|\\*|乘以?' },
  article: { '': 'an?|single|(?<=[来开打钻做挖铣加留有])个' },
  joint: {
    with: 'with|c/w|complete with|featuring|containing|w/|having|has|带有?',
    and: 'and|&|\\+|then|以?及|和|并且?|与|然后',
  },
  pause: { '': '[,，()\\[\\]/]|(?<= )-(?= )', stop: '[.;:。!?\\n]' },
  revision: { '': '→' },
  reason: { '': REASONS },
  /** They lead to where the whole part goes. */
  lead: {
    '': `put|place[d]?|locat(?:e|ed|ion)|position(?:ed)?|insert(?:ion)?(?: point)?|point|sit(?:s|ting)?|${CENTRE} it|move it|set it|drop it|goes at|放置?[在到于]?|位置|位于|定位|插入点|置于|摆在|移到`,
  },
  /** Said of a part, and no part of its shape. They are shown as passed over. */
  aside: {
    '': `(?:mild |stainless |carbon |cast )?(?:steel|iron)|stainless|alumin(?:i)?um|alu|brass|bronze|copper|nylon|rubber|neoprene|plastic|acrylic|ptfe|timber|wood(?:en)?|oak|plywood|granite|ally|mdf|marble|stone|(?:c\\d\\d(?:/\\d\\d)? ?)?(?:concrete|混凝土)|precast|galv(?:ani[sz]ed)?|hdg|ms|ss(?:3\\d\\dl?)?|s(?:235|275|355)\\w*|q(?:235|345|355)[a-e]?|a36|a572|6061(?:-t6)?|6082(?:-t6)?|3(?:04|16)l?(?= ?(?:stainless|ss|不锈钢))|45[#号]钢?|45钢|不锈钢|碳钢|铝合金|铸铁|黄铜|尼龙|橡胶|镀锌|[钢铝铜铁木][制质]?|材[质料]|material|grade`,
  },
  /** What the part is for. It is passed over as far as the next pause or figure. */
  purpose: {
    '': 'for|to (?:suit|take|fit(?: a?round)?|carry|clear|hold|receive|accept|seat|locate|house|fix|hide|let|allow|match)|under|[插装](?=[^\\d，。]{1,4}(?:[，。]|$))|用于|用来|用作|配',
  },
  not: {
    '': "no|not|[a-z]+n't|(?:stays?|remains?|(?:are|is) left|left) (?:square|sharp)|保持(?:直角|不变)|without|remove|(?<=(?:square|sharp),?\\s)except|不要|不用|不需要?|无需|不必|不做|不打|不动|不变|不带|不开|不倒|没有|无|去掉|取消",
  },
  /** Shapes that the tools cannot make. To go on without such a word would make another part. */
  unmade: {
    '': `(?:except|but not|apart from|other than)(?<!(?:square|sharp),?\\sexcept)(?: [a-z]+){1,4}|除了?[^，。]{1,8}外|vertical(?= (?:steel )?plate)|semi circular|half round|半圆形?(?=[缺槽孔])|equilateral|isosceles|octagon(?:al)?|trapez\\w+|oval|ellip\\w+|spher\\w+|hemispher\\w+|domed?|bent|folded|curved|[tz] shaped?|[ltuz] slot|[lu] shaped?(?!.*(?:notch|cut out))|v groove|dovetail|wedge|pyramid|staggered|radial(?:ly)?|cross (?:holes?|drilled)|side holes?|(?:long|short) side face|(?<=(?:in|into|on|of|through)\\sthe\\s(?:long\\s|short\\s)?)side face|on edge|knurl\\w*|锥孔|等[边腰]|正三角形?|八[角边]形?|梯形|椭圆形?|半?球[形体面]?|折弯|弧形|[tv] ?[形型]|[lu] ?[形型](?!.*[缺豁槽]口)|燕尾|楔形|梅花|错[列开位]|交错|径向|侧面`,
  },
  /** Words of other requests. */
  foreign: {
    '': 'walls|slabs?|floors?|roofs?|ceilings?|columns?|beams?|doors?|windows|rooms?|offices?|ducts?|desks?|chairs?|tables|sofas?|shelving|椅子?|沙发|货架|[课餐圆书公]桌|stairs?|footings?|famil(?:y|ies)|types?|views?|sheets|schedules?|title ?block|gridlines?|bays?|lift|elevator|curtain|(?:scope|section|crop) box|selected|selection|these|those|楼板|墙体?|屋[顶面]|天花板?|吊顶|柱子?|梁|门|窗户?|房间|风管|管道|楼梯|族|类型|视图|图纸|轴网|[样地]板|选中的?|这些|那些',
    verb: 'than|minimum|maximum|cost|price|weigh|enough|too|[大小]于|最[大小少]|造价|how|what|which|where|why|when|whether|delete|erase|move|copy|rotate|mirror|select|rename|count|list|show|find|tag|hide|isolate|export|check|replace|多少|哪|什么|是否|怎么|几[个块根]|删除|删掉|移动|复制|旋转|选择|重命名|统计|列出|查找|显示|隐藏|导出|检查|替换',
  },
  idle: {
    wish: "what (?:i|we)(?:'d|'m|'re)? (?:need|want|like|after)|how about|what about|how (?:do|can|would) i (?:get|make|model|draw)|knock up|drop (?:it|this)|sketch|fabricate|model|create|build|draw|generate|need|want|give|like|new|[做建画来造搞弄整]|创建|新建|建模|生成|绘制|制作|需要|要",
    '': `${SMALL_WORDS}|'[a-z]{1,2}|but|or|same|separate|clean|sharp|leav(?:e|es|ing)|long(?:er)? (?:sides?|edges?|axis|dimension):?(?= (?:is |runs? |running )?(?:(?:along|in) [xy]|east|north))|right(?= (?:in|at|on|down|across|out|up|along|to))|way|further|last|others?|ones|barrel|shoulder|shaped|finished|stays?|open|the|of|in|on|at|to|into|onto|out|up|down|is|are|be|it|its|it's|them|their|they|that|this|as|so|all|both|i|i'd|me|we|us|my|you|can|could|would|will|please|pls|thanks|thank you|hi|hello|hey|just|simple|plain|small|little|big|large|solid|flat|straight|regular|only|let's|lets|do|get|got|have|ok|okay|now|actually|sorry|oh|yes|there|set|spaced|arranged|laid out|distributed|pattern|group|layout|running|runs?|oriented|aligned|going|go|goes|(?<=\\d(?: ?mm)? )(?:along|on) (?:each|both) (?:edges?|legs?)(?= ?(?:[,.;]|$))|along|about|around|over|throughout|(?<=(?:bolt|screw)\\s)heads?|螺[栓钉丝]头|measur(?:ed|ing|es)|siz(?:e|ed|es)|dim(?:ension)?s?|in plan|plan|drill(?:ed)?|punch(?:ed)?|cut|mill(?:ed)?|machined|turned|sunk|taken|perforated|hubbed|(?:flat|square) bottom(?:ed)?|bolts?|(?:cap |socket |machine )?screws?|anchor|fixing|mounting|holding down|hd|offcut|face|axis|typ(?:ical)?|coord(?:inate)?s?|level|profile|outline|polygon(?:al)?|points|vertices|legs?|section|spool|stub|portion|body|shank|rest|remainder|[lu] (?:shaped?|[形型])|其余|angle|next|finally|followed by|step|dead|exactly|nominal|direction|anti clockwise|counter clockwise|ccw|l x w(?: x [ht])?|[-=@~'"#_]|[的了在于为是有把被给我你请帮吧呢啊吗呀都均也就它其该这那以按沿向往朝到至上里内中处各个块根件只成用做]|帮我|麻烦|一下|左右(?![对各方两])|上下(?![对两])|(?<=(?:upper|lower|top|bottom|other)\\s)one|(?:the )?(?:remaining|other) (?:two|three|four|five|six|\\d)(?!\\d| ?(?:dia|mm|from))|(?:keep|remain)(?:s|ing)?|between|nothing else|一样|整个|叠|对准|该点|near(?= each| the)|stops?|sink|谢谢|可以|能不能|能否|想|开设?|[打钻挖铣切倒割设留冲掏][出有掉去]?|加工|布置|分布|排列|排布|设置|整体|尺寸|规格|大小|坐标|标高|楼层|平面|实心|平底|螺栓|地脚|锚栓|安装|方向|角度|第[一二三四五1-5]段|中段|最|长宽[高厚]?|长x宽(?:x[高厚])?|逆时针|俯视图?|截面|多边形|顶点|直角边|轮廓|外形|一[块根件段起]|两层|其余[三两]个角|形`,
  },
};

type Lexicon = typeof LEXICON;
export type WordKind = keyof Lexicon;
export type Shape = keyof typeof BODIES | 'any';
/** A countersink is read as a counterbore is, with the place `cone`. */
export type FeatureKind = Exclude<keyof typeof FEATURES, 'countersink'>;
export type Place = keyof typeof PLACES;
export type Trait = keyof typeof TRAITS;
/** The last four have a sign or a unit and no word: `M16`, `C5`, `45°`; and "25 from" has a place. */
export type Role = keyof typeof ROLES | keyof typeof COUNTERS | 'thread' | 'chamfer' | 'angle' | 'from';
