import type { WholeText } from '../en/later.ts';

export const alike: WholeText['alike'] = {
  others: (count) => `其他相近的做法：${count}`,
  blocked: '技能中的检查阻止了它。',
  use: '用这个',
  job: (label, day) => `${day} 做过：“${label}”`,
  from: (label, day) => `标有“以往”的值取自 ${day} 的“${label}”。`,
  builds: '将创建',
  fails: '无法完成',
  leaves: '未能采用',
  said: '来自原话',
  taken: '来自以往',
  asks: '还需询问',
};

export const alikeFromHost: WholeText['host'] = {};
