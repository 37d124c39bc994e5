import type { WholeText } from '../en/later.ts';

const seconds = (ms: number): string => (ms < 100 ? '不到 0.1' : `约 ${(ms / 1000).toFixed(ms < 10_000 ? 1 : 0)}`);

export const habits: WholeText['habits'] = {
  neverUsed: '尚未使用',
  uses: (count) => `已用 ${count} 次`,
  worked: (percent) => `成功率 ${percent}%`,
  each: (ms) => `每次${seconds(ms)} 秒`,
  idle: (days) => `已 ${days} 天未用，排序靠后`,
  withdrawn: (count) => `已连续失败 ${count} 次，暂不用于匹配请求`,
  comesBack: '仍可在这里打开。运行成功或修改之后，它会自动恢复。',
  putBack: '恢复匹配',
  rejected: (count, of) => `最近 ${of} 次匹配到它，有 ${count} 次你没有采用`,
  checkIt: '它的名称或固定值可能与你的本意不符。',
  openInstead: '如果你要的是别的工具，请输入 / 再选择。',
  unflag: '没有问题',
  notRun: (title, count) => `“${title}”已连续失败 ${count} 次，这次没有运行`,
  wasOut: (title) => `“${title}”当时屡次失败，因此没有运行`,
  nothingInstead: '也没有改用其他工具。',
  openAnyway: '仍要打开',
  leftOut: (title, count) => `“${title}”已连续失败 ${count} 次，未列入候选`,
  suggested: '工具建议',
  on: '提供建议',
  off: '不提供',
  mayNotice: '要为你重复做的工作建议工具吗？',
  howNoticed: 'Lintel 会在你的历史记录中查找重复的工作。任何内容都不会离开这台电脑；未经你同意，不会添加工具。',
  yesNotice: '好，给我建议',
  noThanks: '不用了',
  repeated: (times, steps) => (steps > 1 ? `这 ${steps} 个步骤你已做过 ${times} 次` : `这件事你已做过 ${times} 次`),
  couldAsk: (title, value) => `你经常修改“${value}”，可以让“${title}”每次询问`,
  couldAskLevel: (title) => `你在其他标高也这样做，可以让“${title}”询问标高`,
  couldList: (title) => `你在逐层运行“${title}”，可以让它一次处理多个标高`,
  makeTool: '做成工具',
  seeWider: '查看改动',
  never: '不再建议',
  now: '现在',
  after: '改后',
  widen: '修改工具',
  keepsOld: '现在的版本会保留。',
  keepsPin: '批准新版本之前，功能区按钮仍运行现在的版本。',
};

export const habitsFromHost: WholeText['host'] = {
  'habits.json cannot be read, so no tools are suggested.': '无法读取 habits.json，因此不提供工具建议。',
  'Repair or delete habits.json in Lintel’s data folder.': '请修复或删除 Lintel 数据文件夹中的 habits.json。',
};
