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
};

export const habitsFromHost: WholeText['host'] = {};
