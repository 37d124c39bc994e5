import type { WholeText } from '../en/later.ts';

export const featuresFromHost: WholeText['host'] = {
  '“{one}” and “{other}” cannot both hold.': '“{one}”与“{other}”不能同时成立。',
  'Leave one of them out.': '请去掉其中一个。',
  'Lintel cannot make a part with “{words}”.': 'Lintel 做不出带有“{words}”的零件。',
  'It makes flat parts and upright round ones, with holes, pockets, slots, grooves and notches cut from the top.':
    '它能做平放的板件和竖放的回转体，并从顶面开孔、挖槽、切缺口。',
  'The heights come to {sum}, and the overall height is {overall}.': '各段高度之和为 {sum}，而总高为 {overall}。',
  'Correct one of them, or leave one out.': '请更正或去掉其中一个。',
  'The pitches and edge distances come to {sum}, and the part measures {size} that way.':
    '间距与边距之和为 {sum}，而零件在该方向的尺寸为 {size}。',
  'The edge distances come to {sum}, and the part measures {size} that way.':
    '边距之和为 {sum}，而零件在该方向的尺寸为 {size}。',
  'Give smaller distances, or a larger part.': '请减小边距，或加大零件。',
  'The groove is {length} long, and the part measures {size} that way.':
    '槽长 {length}，而零件在该方向的尺寸为 {size}。',
  'A chamfer of {size} leaves nothing of the end or the side.': '{size} 的倒角会切掉整个端面或侧面。',
  'The groove does not fit between the bore, the rim and the underside.': '环槽在内孔、外缘和底面之间放不下。',
  'Give a smaller one.': '请减小它的尺寸。',
  'A floor of {floor} leaves nothing to cut in {height}.': '底厚 {floor}，在 {height} 的高度里没有可挖的部分。',
  'Give a thinner one.': '请减小底厚。',
  'A pattern has at most {count} places.': '一个阵列最多有 {count} 个位置。',
  'A pattern has at most {count} cuts.': '一个阵列最多有 {count} 个切口。',
  'Give fewer.': '请减少数量。',
  'The tool {name} is not here.': '这里没有工具 {name}。',
  'Describe the part without that feature.': '请去掉该特征后重新描述。',
};
