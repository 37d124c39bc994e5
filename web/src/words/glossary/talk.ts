// The words by which talk about a job is told from its description. The patterns are for folded text.

/** They hold a sentence together, and are not worth showing as passed over. */
export const SMALL_WORDS = [
  'i|im|id|ive|ill|me|my|we|were|weve|well|wed|us|our|you|your|u|he|she|her|his|him|it|its|itll|they|theyd|theyll|theyre|them|their|there|here|this|that|these|those|which|who',
  'the|is|are|am|was|be|been|being|do|does|did|got|can|could|would|will|shall|should|must|may|might|let|lets|like|love|want|wants|wanted|need|needs|needed|needing|require|required|requires',
  'just|also|still|really|quite|very|exactly|roughly|simply|now|again|already|currently|maybe|perhaps|some|any|such|if|please|pls|plz|kindly|mind|thanks|thank|thx|thks|tks|lah|cheers|ta|hi|hello|hey|dear|morning|afternoon|sorry|next door|ok|okay|fine',
  '我|我们|你|您|他|她|它|它们|其|该|这|那|这个|那个|这边|的|得|地|了|着|吧|呢|啊|呀|啦|哦|吗|嘛|是|为|就|就是|也|还|还要|都|均|先|要|想|想要|需要|请|帮|帮我|帮忙|给|给我|麻烦|谢谢|多谢|谢|对了|哈|辛苦|你好|一下|即可|就行|就好|可以|能|把|将|让',
].join('|');

/** What follows them gives a reason. */
export const REASONS =
  'so|so that|because|since|as|until|although|though|while|因为|所以|免得|以免|方便|以便|为了|反正';

/** Passed-over words with one of these in them would change the shape, wherever they stand. */
export const RESHAPING = new RegExp(
  [
    '\\b(?:rotat|angled|skew|tilt|lean|slop|inclin|slant|rak(?:ed|ing)|splay|pitched|gabl|hipped|curv|arc(?:s|h|hed)?\\b',
    'bow|bend|bent|fold|dished|dome|stagger|shift|zig|alternat|mirror|flip|invert|revers|upside|underneath|except|exclud',
    'missing|diagonal|brac(?:ed|ing)|truss|parapet|balcon|void|courtyard|setback|taper|triang|hexag|pentag|octag|oval',
    'ellip|spiral|helic|semi(?!n)|random|herringbone|chequer|twist|flut|eccentric|asymmetr|nearer|closer|longer|shorter',
    'larger|bigger|smaller|taller|wider|narrow|thicker|thinner|fewest|times\\b|raised|dropped|recessed|engrav)',
    '[斜坡弧弯偏倍]|螺旋|旋转|转角|错[开位列缝]|交错|镜像|翻转|翻边|倒置|除了|除外|女儿墙|天井|挑空|退台|阳台|背面|反面',
    '三角|六边|八边|椭圆|半圆|扇形|梅花|一头|竖起|立起',
  ].join('|'),
);

/** A remark that speaks of people or of the job's day is about those. */
export const PERSONAL = new RegExp(
  [
    '\\b(?:i|we|our|my|me|us|you|sorry|thanks|client|architect|engineer|planners?|team|today|tomorrow|later|meeting',
    '(?:mon|tues|wednes|thurs|fri)day|deadline|kindly|rush|possible)\\b',
    '我|你|甲方|业主|领导|老板|老师|同事|专业|今天|明天|下午|晚上|回头|以后|催|急|麻烦|辛苦|看看|效果|好一?[些点]|就[行好够]|即可|可以',
  ].join('|'),
);

/** After "so", one of these starts a reason, and any other word an order: "so weld a rib on". */
export const SUBJECT =
  /^(?:so )(?:that|i|we|it|its|they|the|there|you|he|she|a|an|nothing fancy|people)\b|^(?!so\b|所以)/;

/** A question about something, or an order about what is there already. */
export const ABOUT_EXISTING = new RegExp(
  [
    '\\b(?:(?<!see )what(?! about)(?! (?:i|we)\\b(?! have))|where|who|which|why|how (?:much|many|big|heavy)|is (?:that|this) (?:what|right))\\b(?:[^.!]|\\.\\d)*\\?',
    '(?:^|[.!] )(?:rename|renumber|delete|select|tag|dimension|schedule|check)\\b',
    '\\bi (?:made|built|drew|modell?ed) [^.]*\\b(?:earlier|before|yesterday)\\b',
    '是不是|是多少|有多少|多重|是谁|刚才那|已经[建画]好|那个[^。]{0,12}改成',
  ].join('|'),
);

/** Beside a noun they choose among its types, so one that no type has is asked about. */
export const MATERIALS =
  /^(?:steel|timber|wood|wooden|oak|glulam|clt|glass|glazed|aluminium|aluminum|metal|stone|brick|concrete|masonry|curtain|sliding|revolving|roller|钢|木|玻璃|铝合金|石|砖|混凝土|推拉|卷帘)$/;
