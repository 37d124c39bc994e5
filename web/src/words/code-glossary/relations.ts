// Words that relate one thing to another. They help to choose a clause, and an answer may well do without them.
export const RELATIONS = `
circular|circle|diameter = round
external|outside|exterior = outdoor|outdoors
internal|inside|interior = indoor|indoors
location|located|position = put|place|mount|mounted|sit|sited|fix|install|hang
above = over|off the floor
below|beneath|under = underneath
bottom|lower edge|underside = lowest
adjacent|beside|adjoining = next to|near
between < apart
rear|back = behind
each side|both sides = either side
consecutive|continuous|series = in a row|unbroken
single|one = lone|solitary|only one
metre|meter = m
楼层|层 = 楼面
室内 = 屋内|屋里|里面
相邻 = 挨着|紧挨|旁边|隔壁|紧邻|相连
贴邻|紧邻 = 紧贴|紧挨|贴着|挨着|靠着
之间 = 中间|夹在
上部|上方|上空 = 上面|上头
下部|下方 = 下面|底下
两侧 = 两边
周围|周边|四周 = 边上|一圈
边缘 = 边上|边沿|路边
2个|两个 = 二个|俩
1个|一个|1部|一部 = 单个
设置|布置|设 = 放在|放|装|安装|配|摆|设在|放到|加装
新建 = 新盖|新做
around|surrounding|perimeter = round|all round
through|across = via
during|while =
only|sole =
another|other = second
`;
