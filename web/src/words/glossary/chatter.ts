// Words that people put round a request, and that can neither pick out elements nor ask for work.
// One that could do either ("old", "main", "again", "temporary") does not belong here.

const BUILDINGS =
  'building|house|home|model|project|file|job|school|clinic|hospital|hotel|tower|duplex|apartment building|office building|warehouse|facility|structure|ifc|ifc file|revit model|revit file|drawing|dataset';
const BUILDINGS_ZH =
  '楼|建筑|房子|住宅|住宅楼|公寓|别墅|学校|教学楼|办公楼|厂房|酒店|医院|诊所|小区|大楼|楼房|项目|工程|模型|文件|案子|图';

function each(leads: string, nouns: string): string {
  return leads
    .split('|')
    .flatMap((lead) => nouns.split('|').map((noun) => `${lead} ${noun}`))
    .join('|');
}

const WHOLE_MODEL = [
  each('this|the whole|the entire|this whole|this entire|our|my|the current|the open', BUILDINGS),
  each('这|这个|这栋|这座|这幢|这套|本|该|整个|整栋|整座|整幢|全|咱们|我们|当前', BUILDINGS_ZH),
  'building wide|project wide|model wide|everywhere|all over|from top to bottom',
];

const COURTESY = [
  'excuse me|pardon|pardon me|apologies|good afternoon|good evening|afternoon|evening|greetings|hiya|howdy|hey there|hi there|hello there|dear|lintel|buddy|pal|sir|folks',
  'would you mind|do you mind|mind|be so kind|be so kind as to|be kind enough to|be able to|possibly|possible|possible to|if you please|if you dont mind|if thats ok|if it isnt too much trouble|when you have a moment|when you have a sec|at your convenience|no rush|grateful|appreciate|appreciated|lovely|great|brilliant|helpful|handy|love|love to|hoping|hoping to|hope|trying to|try to|try and|wish|wish to|keen to|care to|gonna|wanna|gotta|lemme|pretty please|help me|help me out|assist',
  '您|您好|哈喽|嗨|侬|侬好|亲|哥|大哥|兄弟|师傅|大佬|老师|小助手|请教|请教一下|打扰|打扰一下|受累|有劳|费心|能帮|可否|是否可以|是否能|能不能够|能够|方不方便|行个方便|希望|盼|求|帮个忙|搭把手|让|叫我|帮下|帮一下|给俺|帮侬|帮阿拉|阿拉',
];

const ASKING_ABOUT = [
  'question|basic question|silly question|dumb question|stupid question|simple question|one question|another question|last question|sanity check|just checking|double check|confirm|verify|looking for|look for|im looking for|i am looking for|im after|i am after|id love|i wonder|was wondering|i was wondering|am|interested in|need to know|happen to|happen to know|recall|told|answer|supposed to|meant to',
  '问|问下|问一下|问问|想问|想知道|了解|了解下|确认|确认下|核实|核对|瞅|瞅瞅|瞧|瞧瞧|晓得|告知|告|说下|讲|讲讲|报下|回答',
];

const BEING_THERE = [
  'defined|given|found|held|kept|contained|listed|shown|recorded|stored|set at|sitting at|sat|stood|positioned|built|featured|featuring|exists|dealing with|talking|talking about|ended up|turn out|measures|measuring|belonging|falls|fall|forms|make up|makes up|consist of|consists of|comprise|comprises|carries|carrying',
  '存在|设有|装有|建有|放着|摆着|布置了|属于|处于|处在|坐落|算作|所在|所属|用着|拥有',
];

const STRESS = [
  'separately|individually|respectively|specifically|literally|honestly|frankly|anyway|anyhow|though|however|approx|approximately|exact|precise|accurate|completely|entirely|totally|fully|straight away|immediately|urgently|urgent|briefly|brief|simple|short answer|at present|presently|at this point|as of now|so far|these days|nowadays|ever|quite|very|pretty|in one go|at once|in bulk|bulk|en masse|across the board|accordingly|properly|for good|permanently|right away|ie|i e|that is to say|namely|in other words|like so|as follows',
  '分开|单独|逐一|逐个|挨个|一一|各自|依次|确切|准确|精确|大致|大体|总之|反正|其实|的确|确实|真的|简单|详细|赶快|尽快|立即|及时|一次性|一口气|一块儿|一股脑|全数|悉数|彻底|完全|干脆|索性|随手|稍后|目前为止|如今|此时|儿|嘞|一哈|人|位|也就是|即|如下',
];

export const CHATTER = [WHOLE_MODEL, COURTESY, ASKING_ABOUT, BEING_THERE, STRESS].flat().join('|');

/** Words that show a clause to be about people rather than about the model. */
export const PERSONAL =
  /^(i|im|ive|ill|id|me|my|we|weve|us|our|you|your|youre|he|hes|she|shes|his|her|theres a|theyre|我|我 们|咱|你|您|他|她)( |$)/;
