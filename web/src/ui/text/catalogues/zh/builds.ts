import type { WholeText } from '../en/later.ts';

export const builds: WholeText['builds'] = {
  reopen: '修改建模参数',
  selected: '所选图元的建模方式',
  builtBy: (label) => `由“${label}”创建`,
  updating: (label) => `更新“${label}”所建的内容`,
  newerSteps: '其步骤在此之后已被编辑，更新将按新的步骤进行。',
  preview: '预览更新',
  sum: (kept, moved, removed) =>
    `所建图元中，${[
      kept > 0 ? `${kept} 个保留` : '没有可保留的',
      ...(moved > 0 ? [`${moved} 个移动`] : []),
      ...(removed > 0 ? [`${removed} 个删除，仍需要的会重建`] : []),
    ].join('；')}。`,
  editsLost: (count) => `${count} 个图元在此之后的修改将丢失`,
  othersLost: (count) => `${count} 个并非由它创建的图元也将被删除`,
  missing: (count) => `此后被你删除的 ${count} 个图元可能会重新创建。`,
};

export const buildsFromHost: WholeText['host'] = {
  'Lintel no longer remembers how this was built.': 'Lintel 已不再保留它的建模记录。',
  'Nothing of what this built is in the open model.': '当前模型中没有它所建的任何图元。',
  'Open the model that it was built in, or build it again.': '请打开当初建模的模型，或重新创建。',
  'The open view is part of what this built, or shows one of its levels.': '当前视图由它创建，或显示的是它创建的标高。',
  'Open another view, and try again.': '请打开其他视图后重试。',
  'The step {tool} changed elements that this did not build, and an update cannot take that back.':
    '步骤 {tool} 修改过并非由它创建的图元，更新无法撤回这些修改。',
  "Leave that step's values as they were, or change those elements yourself.":
    '请保持该步骤的值不变，或自行修改这些图元。',
  'These steps take another course beside what they built before, so they cannot update it.':
    '已有图元存在时，这些步骤的执行过程会不同，因此无法更新。',
  'Delete what they built, and run them again.': '请删除它们所建的图元，再重新运行。',
  'The update could not be written to the data folder.': '无法将此次更新写入数据文件夹。',
};
