import type { WholeText } from '../en/later.ts';

export const baking: WholeText['baking'] = {
  earlier: '包含之前的请求',
  leanedOn: '（后面的步骤用到它的结果）',
  step: (number, title) => `${number}. ${title}`,
  shared: (steps) => `第 ${steps.join('、')} 步共用这个值。`,
  reading: '正在查找代码中的值…',
  notRead: '未能找出代码中的值，仍可按原样保存。',
  found: '这些值写在代码里。“可修改”的值照常使用，也可以在工具的表单中更改。',
  unplaced: (words) => `未能确定“${words}”指哪个值，请核对下面各项。`,
  changeable: '可修改',
  nameOf: (value) => `${value} 的名称`,
  varied: (values) => `其他几次是 ${values.join('、')}。`,
};

export const bakingFromHost: WholeText['host'] = {
  '"{text}" is not a plain number.': '“{text}”不是单纯的数字。',
  'Type it like 2.5, with no unit.': '请写成 2.5 这样，不带单位。',
};
