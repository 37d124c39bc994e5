// The words by which talk about a job is told from its description. The patterns are for folded text.

/** They hold a sentence together, and are not worth showing as passed over. */
export const SMALL_WORDS = [
  'i|im|id|ive|ill|me|my|we|were|weve|well|wed|us|our|you|your|u|he|she|her|his|him|it|its|itll|they|theyd|theyll|theyre|them|their|there|here|this|that|these|those|which|who',
  'the|is|are|am|was|be|been|being|do|does|did|got|can|could|would|will|shall|should|must|may|might|let|lets|like|love|want|wants|wanted|need|needs|needed|needing|require|required|requires',
  'just|also|still|really|quite|very|exactly|roughly|simply|now|again|already|currently|maybe|perhaps|some|any|such|if|please|pls|plz|kindly|mind|thanks|thank|thx|cheers|ta|hi|hello|hey|dear|morning|afternoon|sorry|next door|ok|okay|fine',
  '我|我们|你|您|他|她|它|它们|其|该|这|那|这个|那个|这边|的|得|地|了|着|吧|呢|啊|呀|啦|哦|吗|嘛|是|为|就|就是|也|还|还要|都|均|先|要|想|想要|需要|请|帮|帮我|帮忙|给|给我|麻烦|谢谢|多谢|辛苦|你好|一下|即可|就行|就好|可以|能|把|将|让',
].join('|');

/** What follows them gives a reason. */
export const REASONS =
  'so|so that|because|since|as|until|although|though|while|因为|所以|免得|以免|方便|以便|为了|反正';

/** Outside a remark, an unknown word with one of these in it would change the shape, so it is never passed over. */
export const RESHAPING = new RegExp(
  [
    '\\b(?:rotat|angled|skew|tilt|slop|inclin|slant|rak(?:ed|ing)|splay|pitched|gabl|hipped|curv|arc(?:s|h|hed)?\\b|stagger',
    'zig|alternat|mirror|flip|invert|revers|upside|except|exclud|missing|diagonal|brac(?:ed|ing)|truss|parapet|void|atrium',
    'courtyard|setback|taper|triang|hexag|pentag|octag|oval|ellip|spiral|helic|semi|random|herringbone|chequer|checkerboard',
    'twist|eccentric|asymmetr|nearer|closer|longer|shorter|fewest|times\\b|raised|dropped|recessed|mezzanine floor)',
    '[斜坡弧]|螺旋|旋转|转角|错[开位列缝]|交错|镜像|翻转|倒置|除了|除外|女儿墙|天井|挑空|退台|三角|六边|八边|椭圆|半圆|扇形|梅花|偏|倍',
  ].join('|'),
);

/** Beside a noun they choose among its types, so one that no type has is asked about. */
export const MATERIALS =
  /^(?:steel|timber|wood|wooden|oak|glulam|clt|glass|glazed|aluminium|aluminum|metal|stone|brick|concrete|masonry|curtain|sliding|revolving|roller|钢|木|玻璃|铝合金|石|砖|混凝土|推拉|卷帘)$/;
