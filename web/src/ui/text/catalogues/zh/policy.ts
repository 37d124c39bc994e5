import type { WholeText } from '../en/later.ts';

const listed = (items: string[]): string => items.join('、');

export const policy: WholeText['policy'] = {
  title: '公司规则',
  readOnly: 'Lintel 只读取模型，不作修改。',
  noExports: 'Lintel 不从模型导出文件。',
  noCode: '只能运行 Lintel 自带的工具、由它们保存而成的工具，以及公司信任的代码。',
  noMcp: 'MCP 客户端不能连接。',
  noLlm: '不得使用大语言模型。',
  llmOnly: (addresses) => `只能使用以下地址的大语言模型：${listed(addresses)}。`,
  sets: (titles) => `可用的工具集：${listed(titles)}。`,
  noSets: '没有可用的 Lintel 工具集。',
  scripts: '脚本',
  folders: (paths) => `资料库包含以下文件夹中的文档：${listed(paths)}。`,
  noImports: '资料库只包含公司的文档。',
  warnings: '引起 Revit 警告的修改会被撤回。',
  confirmDeleting: (most) => (most === 0 ? '所有删除操作都须确认。' : `删除超过 ${most} 个图元时须确认。`),
  confirmExports: '导出模型时须确认。',
  confirmMcp: 'MCP 客户端的所有写入操作都须确认。',
  noLimits: '这些规则对你没有限制。',
  groups: (names) => `所在的用户组：${listed(names)}`,
  from: (files) => `规则来自 ${listed(files)}，不能在此更改。`,
  ask: (contact) => `如有需要，请联系：${contact}`,
  toolForbidden: (title) => `公司规则不允许你运行“${title}”。`,
  toolsHidden: (count) => `按公司规则，有 ${count} 个工具未列出。`,
  notForYou: '公司规则不允许你运行此工具。',
  willAsk: (program) => `点击“应用”后，${program} 会再次询问。`,
  ofOffice: '公司',
  yes: '是',
  no: '否',
  secondsLeft: (seconds) => `${seconds} 秒内未回答即视为“否”。`,
};

export const policyFromHost: WholeText['host'] = {
  'Office rules let Lintel read the model, and not change it.': '公司规则只允许 Lintel 读取模型，不允许修改。',
  'Office rules forbid exports.': '公司规则禁止导出。',
  'Office rules forbid MCP.': '公司规则禁止使用 MCP。',
  'Office rules forbid new code, and no tool that you may use does this.':
    '你可用的工具都不能完成此事，而公司规则禁止生成新代码。',
  'Office rules do not allow the LLM at {address}.': '公司规则不允许使用 {address} 的大语言模型。',
  'Office rules take back any change that Revit warns of: {Warning}':
    '按公司规则，引起 Revit 警告的修改已撤回：{Warning}',
  "Office rules allow only the office's documents.": '公司规则只允许使用公司的文档。',
  'Office rules keep this document in Library.': '按公司规则，此文档保留在资料库中。',
  'Office rules do not give you the tool set "{set}", which {tool} is in.':
    '{tool} 属于工具集“{set}”，公司规则未向你开放此工具集。',
  "Office rules forbid code that the office has not trusted. This script's hash is {hash}.":
    '公司规则禁止未经公司信任的代码。此脚本的哈希值为 {hash}。',
  'If you need it, ask: {contact}': '如有需要，请联系：{contact}',
  'If you need it, ask whoever manages Lintel.': '如有需要，请联系 Lintel 管理员。',
  'Office rules ask you to confirm whatever an MCP client writes.': '公司规则要求确认 MCP 客户端的所有写入操作。',
  'Office rules ask you to confirm an export of the model.': '公司规则要求确认模型导出。',
  'Office rules ask you to confirm any deletion.': '公司规则要求确认所有删除操作。',
  'Office rules ask you to confirm deleting more than 1 element.': '公司规则要求：删除超过 1 个图元时须确认。',
  'Office rules ask you to confirm deleting more than {count} elements.':
    '公司规则要求：删除超过 {count} 个图元时须确认。',
  'Office rules ask for a confirmation, and it was not given.': '公司规则要求确认此操作，但未得到确认。',
  'Nothing was changed.': '未作任何更改。',
  'Lintel runs nothing until the office rules in {file} can be read. {Cause}':
    '在能够读取 {file} 中的公司规则之前，Lintel 不运行任何工具。{Cause}',
  'Ask whoever manages Lintel to correct the file.': '请联系 Lintel 管理员修正此文件。',
  '{place} has an unknown key "{key}".': '其中有未知的键“{key}”。',
  '{place} has an unknown key "{key}". Did you mean "{other}"?': '其中有未知的键“{key}”，是否应为“{other}”？',
  '{place} names no tool set: "{set}".{hint}': '{place} 中的“{set}”不是工具集的名称。{hint}',
  '{place} has a single backslash. {advice}': '{place} 中有单个反斜杠，请把每个反斜杠写两遍。',
  'There is no such file.': '此文件不存在。',
  'It is a folder.': '这是一个文件夹。',
  'It is empty.': '内容为空。',
  'It is longer than {count} bytes.': '长度超过 {count} 字节。',
  'It is not JSON: {cause}': '内容不是有效的 JSON：{cause}',
  'It is not text in UTF-8, or in UTF-16 with its mark.': '内容不是 UTF-8 或带 BOM 的 UTF-16 文本。',
  'You have no permission to read it.': '你没有读取权限。',
  '{format} is that of a newer Lintel.': '此文件的格式属于更新版本的 Lintel。',
  'The folder holds too much, so only part of it was read.': '文件夹内容过多，只读取了一部分。',
  '{file} is longer than 100 MB.': '{file} 超过 100 MB。',
};
