import type { WholeText } from '../en/later.ts';

export const peers: WholeText['peers'] = {
  guesses: '它不询问就自行决定的内容',
  changes: '在 Lintel 中的不同之处',
  thing: { level: '标高', view: '视图', type: '类型', element: '图元' },
  inCategory: (thing, category) => `${category}${thing}`,
  first: (thing) => `它会直接使用最先找到的${thing}。`,
  fallback: (thing) => `找不到指定的${thing}时，它会任取另一个。`,
  lowestLevel: '它会使用最低的标高。',
  highestLevel: '它会使用最高的标高。',
  defaultType: '它会使用 Revit 当时的默认类型。',
  fixedNames: (names) => `它总是使用这些名称：“${names.join('”、“')}”。`,
  fixedSizes: (sizes) => `它总是使用这些尺寸：${sizes.join('、')}。`,
  asked: (values) =>
    `它原本自行假定的值，Lintel 会向你询问：${values.map(([title, value]) => `${title}（${value}）`).join('、')}。`,
  unused: (names) => `以下输入从未被用到，已略去：${names.join('、')}。`,
  needs: (needs) => `作者写明的前提（Lintel 不检查）：${needs.join(' · ')}`,
  unchecked: '它自带的结果检查不会运行。预览会列出每一处修改。',
  refusal: {
    unreadable: (detail) => `无法将此文件读作工具。${detail}`,
    newer: (version) =>
      `此工具使用 revit-bridge 格式的第 ${version} 版，而 Lintel 只能读取第 1 版。请查看是否有更新的 Lintel。`,
    tooMany: (most) => `此工具的输入超过 ${most} 个。请作者将它拆分。`,
    twice: (name) => `此工具有两个名为“${name}”的输入。请作者重命名其中一个。`,
    undeclared: (name) => `此工具用到了“${name}”，但它不在输入之列。请作者将它加到 parameters 下。`,
    pastedCode: (name) =>
      `此工具会把你为“${name}”输入的内容当作代码运行，Lintel 不会这样做。请作者将它声明为数字，或给它加上引号。`,
  },
};

export const peersFromHost: WholeText['host'] = {
  'The selection and the zoom were left as they are.': '选择和缩放保持不变。',
  '{Element} is in the group "{name}", which is placed more than once.':
    '{Element}属于组“{name}”，而该组放置了不止一次。',
  'Change it with Edit Group in Revit, ungroup it, or leave it out.':
    '请在 Revit 中用“编辑组”修改，或先解组，或将它排除。',
  '{View} is the open view, which Revit will not delete.': '{View}是当前视图，Revit 不能删除它。',
  'Open another view, or leave it out.': '请打开另一个视图，或将它排除。',
  'A key schedule has no filters, and always lists every key.': '关键字明细表没有过滤器，并且总是列出每个关键字。',
  'Leave that setting out.': '请去掉该设置。',
  'A group with several instances was changed outside Edit Group.': '在“编辑组”之外修改了有多个实例的组。',
  'No elements were given to this tool.': '没有给此工具任何图元。',
  'The tool gave no reason for stopping.': '工具没有说明停止的原因。',
  'Nothing was changed. Try it with other values.': '未做任何修改。请换一组值再试。',
  '"{text}" is not a number.': '“{text}”不是数字。',
  'Type it like 1.5, with a point and no unit.': '请像 1.5 这样输入，用小数点，不带单位。',
  'This tool takes only a whole number, and was given {number}.': '此工具只接受整数，而给出的是 {number}。',
  '"{text}" is none of the choices that Revit has here.': '“{text}”不是 Revit 在此处的可选项。',
  'Type one such as {names}.': '请输入如 {names} 之类的值。',
  'Several families have a type called "{name}", and this tool cannot tell them apart.':
    '多个族都有名为“{name}”的类型，此工具无法区分它们。',
  'Rename the type that you mean, and try again.': '请重命名你要用的类型，然后重试。',
};
