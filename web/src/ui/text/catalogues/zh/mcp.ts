import type { WholeText } from '../en/later.ts';

export const mcp: WholeText['mcp'] = {
  title: 'MCP 客户端',
  on: '开启',
  off: '关闭',
  hint: '允许本机的 MCP 客户端（如 Claude 或 Cursor）读取和修改打开的模型。',
  allows:
    '开启后，你在本机运行的程序（如 Claude 或 Cursor）可以读取打开的模型和你的文档、应用更改、运行 C# 并保存工具，' +
    '不会在此询问。它们读取的内容可能会发给其大语言模型。每次更改都是一个撤销步骤，并记入“历史”。',
  forbidden: 'MCP 不可用',
  cannotListen: '客户端无法连接',
  connected: '已连接',
  nobody: '没有已连接的客户端。',
  readOnly: '只读',
  mayChange: '可以修改',
  setUp: '设置客户端',
  howToSetUp: '此命令会输出需要填入客户端设置的内容：',
  howInWindows: '安装 Node 20 后，在命令提示符中运行此命令，即可得到需要填入客户端设置的内容：',
  extension: 'Claude Desktop 不需要 Node：打开 Lintel 安装包中的 mcp\\Lintel.mcpb 即可。',
  whichClients: 'CLIENT 可以是 claude-code、claude-desktop、cursor 或 vscode。',
  card: '活动卡片',
  hideCard: '不再显示此卡片。可在“设置”中重新开启。',
  running: (tool) => `正在运行 · ${tool}`,
  counts: (successes, failures) => `${successes} 次成功 · ${failures} 次失败`,
  stop: '关闭 MCP',
  stopHint: '断开所有客户端，并停止其读取和预览。正在应用的更改会继续完成。',
};

export const mcpFromHost: WholeText['host'] = {
  'An MCP client may export only inside {folder}.': 'MCP 客户端只能导出到 {folder} 之内。',
  'This connection is read-only, so it may not keep a snapshot.': '此连接为只读，不能保存快照。',
  'Ask the user to do it in Lintel.': '请让用户在 Lintel 中操作。',
  'Leave the folder out.': '请不要指定文件夹。',
};
