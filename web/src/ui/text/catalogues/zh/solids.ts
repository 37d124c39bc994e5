import { REFUSALS } from '../../../../solids/refusal.ts';
import type { WholeText } from '../en/later.ts';

export const solids: WholeText['solids'] = {
  part: '零件',
  picture: (name) => `${name} 的三维视图。`,
  keys: '拖动或按方向键旋转，按 + 和 − 缩放，按 Home 复位。',
  drag: '拖动可旋转',
  working: '正在计算实体…',
  noWebGl: '三维视图需要 WebGL，此处未启用或不支持。实体仍会检查。',
  unchecked: '无法计算该实体，因此没有显示，体积也未检查。',
  size: '尺寸',
  volume: '体积',
  bore: '内孔',
  holes: '孔',
  cuts: '切口',
  kind: { pocket: '凹槽', slot: '长圆孔', notch: '缺口', groove: '通槽' },
  comma: '，',
  through: '贯通',
  deep: (depth) => `深 ${depth}`,
  counterbore: (diameter, depth) => `沉孔 Ø${diameter} 深 ${depth}`,
  countersink: (diameter) => `锥形沉孔 Ø${diameter} × 90°`,
  thread: (name) => `螺纹 ${name}`,
  threadsRecorded: '螺纹记录在“注释”中，不建模。',
  fromDescription: 'Revit 未给出足够小的网格，因此此图按描述绘制。体积来自 Revit。',
  unsound: (parts) => `无法应用，因为有实体未通过检查：${parts.join('、')}。`,
  fault: {
    open: () => 'Revit 的网格没有围成实体，因此此图按描述绘制。请在 Revit 中查看该零件。',
    pieces: () => '切削后零件分成了几块。',
    differs: (made, described) => `实体与描述不符：实体为 ${made}，按描述应为 ${described}。`,
  },
};

export const solidsFromHost: WholeText['host'] = {
  ...REFUSALS,
  'This element is not a part that Lintel made.': '此图元不是 Lintel 制作的零件。',
  'Choose a part, or make one first.': '请选择一个零件，或先制作一个。',
  'The part has been turned or reshaped since it was made.': '该零件在制作之后被旋转或改变了形状。',
  'Cut it before you turn it.': '请先切削，再旋转。',
  'The cuts leave the part in several pieces.': '切削后零件分成了几块。',
  'Revit could not make this shape: {cause}': 'Revit 无法生成此形状：{cause}',
  'Move apart the edges that nearly meet.': '请把几乎相接的边分开一些。',
  'A row of {count} holes needs a pitch, or a distance from the edge.': '一排 {count} 个孔需要孔距或边距。',
  'Give one of them.': '请给出其中之一。',
  'A counterbore needs both a diameter and a depth.': '沉孔需要同时给出直径和深度。',
  'Give both, or neither.': '请两者都给出，或都不给。',
  "A thread's name can have at most 40 characters.": '螺纹名称最多 40 个字符。',
};
