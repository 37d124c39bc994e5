import type { WholeText } from '../en/later.ts';

const VERDICT = { warn: '警告', block: '阻止' };
const RELATION = { over: '超过', from: '达到', under: '小于', upTo: '不大于' };

export const skills: WholeText['skills'] = {
  views: '资料库的内容',
  view: { api: 'Revit API', skills: '技能' },
  about: '技能是公司的工作方法，每项是一个 Markdown 文件。预览会列出适用的技能；带检查的规则还可以警告或阻止修改。',
  search: '搜索技能',
  found: (count) => (count === 0 ? '没有相关的技能' : `${count} 项技能`),
  new: '新建技能',
  kind: { rule: '规则', pattern: '写法', workflow: '流程' },
  kinds: { rule: '规则', pattern: '脚本写法', workflow: '工作流程' },
  origin: { project: '项目', team: '团队', user: '我的', shipped: '内置' },
  hasFault: '有误',
  off: '已停用',
  isChecked: '自动检查',

  folders: '文件夹',
  precedence: '每项技能是一个含有 SKILL.md 的文件夹。同名时，采用排在前面的文件夹中的那一项。',
  teamFolder: '团队文件夹的完整路径',
  addFolder: '添加文件夹',

  back: '全部技能',
  inUse: '启用',
  disabled: '文件中的“enabled: false”已将其停用。',
  spares: (phrases) => `以下情况不列出：${phrases.join('、')}`,
  checks: '每次预览都会检查',
  hides: '它取代了',
  shared: '其他人也在使用此文件。如需修改，请到其所在文件夹中编辑。',
  edit: '编辑',
  editCopy: '编辑我的副本',
  delete: '删除',
  deleteForGood: '永久删除该文件',
  says: {
    spacing: (category) => `相邻${category}的间距`,
    edge: (category) => `${category}的孔中心到零件边缘的距离`,
    field: (category, field) => `${category}的${field}`,
    limit: (verdict, relation, value) => `${RELATION[relation]} ${value} 时${VERDICT[verdict]}`,
    unlike: (verdict, form) => `不符合 ${form} 的格式时${VERDICT[verdict]}`,
    required: '必须有值',
    where: '仅限符合其筛选条件的图元',
    whole: (subject, parts) => `${subject}：${parts.join('；')}。`,
  },

  checkModel: '检查整个模型',
  modelChanged: '此次检查之后，模型已有改动。',
  allKept: (count) => `已检查 ${count} 个图元，均符合规则。`,
  noneJudged: '模型中没有此规则可检查的图元。',
  findings: (count) => `发现 ${count} 处问题`,
  selectAll: (count) => `选择 ${count} 个图元`,
  select: '在模型中选择',
  verdict: VERDICT,

  copyNote: '你的副本将取代内置技能。删除副本即可恢复。',
  title: '标题',
  titleHint: '走廊门的宽度',
  kindLabel: '种类',
  kindHint: {
    rule: '规则是模型必须遵守的要求。',
    pattern: '写法说明脚本如何完成某类工作。',
    workflow: '流程是一项较长工作的先后步骤。',
  },
  description: '简介',
  descriptionHint: '一句话，用于匹配和搜索',
  exceptions: '不适用于',
  exceptionsHint: '柜门、临时门',
  exceptionsNote: '此项只决定何时列出该技能；检查仍针对整个类别。',
  prose: '正文（Markdown）',
  addCheck: '添加检查',
  removeCheck: '移除此检查',
  checkNumber: (number) => `检查 ${number}`,
  checkKind: '检查的种类',
  check: { range: '取值范围', pattern: '命名格式', spacing: '间距', edge: '孔边距' },
  category: '类别',
  parameter: '参数',
  choose: '请选择…',
  onBreach: '警告或阻止',
  when: '条件',
  relation: RELATION,
  limit: '限值',
  addLimit: '添加限值',
  removeLimit: '移除此限值',
  form: '格式',
  mask: '# 表示一位数字，@ 表示一个字母或汉字，? 表示任意一个字符，* 表示任意文字。多种格式用 | 分隔。',
  isRegex: '这是正则表达式',
  example: '符合格式的示例（可不填）',
  isRequired: '没有值也算违反规则',
  advice: '处理建议（可不填）',
  checkFault: {
    category: '请选择类别。',
    parameter: '请选择参数。',
    pattern: '请填写文字应符合的格式。',
    limit: '请为每个限值填写数字和合适的单位，例如 900 mm 或 12 m²。',
    twice: '有两个限值重复，请移除一个。',
  },
  overtaken: '你打开之后，该文件已被修改。再次保存将覆盖它。',
  save: '保存',

  apply: '适用的技能：',
  breach: {
    warn: (title) => `规则“${title}”提出警告`,
    block: (title) => `规则“${title}”阻止了此修改`,
    failed: (title) => `未能检查：${title}`,
  },
  wouldHave: '此修改无法应用。它原本会改动：',
  firstOf: (listed, total) => `共 ${total} 项，仅列出前 ${listed} 项。`,
};

const BREAKING = Object.entries({
  'over {limit}': '超过 {limit}',
  '{limit} or more': '达到或超过 {limit}',
  'under {limit}': '小于 {limit}',
  '{limit} or less': '小于或等于 {limit}',
});

/** What the host writes, by its English. */
export const skillsFromHost: WholeText['host'] = {
  ...Object.fromEntries(
    BREAKING.flatMap(([english, chinese]) => [
      [
        `{element}: the distance from an edge to the centre of the Ø{size} hole at {at} is {far} mm, which is ${english}.`,
        `{element}：{at} 处 Ø{size} 孔的中心距边缘 {far} mm，${chinese}。`,
      ],
      [
        `{element}: the distance from an edge to the centre of the Ø{size} hole at {at} is {far} mm, or {times} times its diameter, which is ${english}.`,
        `{element}：{at} 处 Ø{size} 孔的中心距边缘 {far} mm，即孔径的 {times} 倍，${chinese}。`,
      ],
      [`{element}: {Name} is {value}, which is ${english}.`, `{element}：{Name} 为 {value}，${chinese}。`],
      [
        `{level}: from {one} to {other} is {value}, which is ${english}.`,
        `{level}：{one} 到 {other} 的间距为 {value}，${chinese}。`,
      ],
    ]),
  ),
  '{element}: {Name} "{value}" is not of the form {form}.': '{element}：{Name}“{value}”不符合 {form} 的格式。',
  '{element}: {Name} has no value.': '{element}：{Name} 没有值。',
  'And {count} more like these.': '另有 {count} 处类似情况。',
  'Elements with no value: {count}.': '有 {count} 个图元没有值。',
  'The check at line {count} cannot be read: {Cause}': '无法读取第 {count} 行的检查：{Cause}',
  'The check could not be run: {Cause}': '无法运行此检查：{Cause}',
  'It took too long.': '用时过长。',
  'It is not JSON. {cause}': '它不是有效的 JSON。{cause}',
  "{key} needs limits that are lengths, or bare numbers of the hole's diameters.":
    '限值必须是长度，或表示孔径倍数的纯数字。',
  'A block holds one check.': '一个代码块只能写一项检查。',
  '{key} does not fit the pattern.': '示例不符合该格式。',
  '{key} has limits that no value can meet. They say what breaks the rule, so "under" takes the smaller one.':
    '任何值都无法满足这些限值。限值写的是违反规则的情形，因此“小于”应填较小的数。',
  'Spacing is measured between points, and {element} runs along a line.':
    '间距只能在点之间测量，而 {element} 是线状图元。',
  'The file is not saved as UTF-8. Save it again, with the encoding UTF-8.':
    '该文件不是 UTF-8 编码。请用 UTF-8 编码重新保存。',
  'The file is longer than {count} bytes.': '该文件超过 {count} 字节。',
  'A check is read only between a line of ```lintel-check and a line of ```.':
    '检查必须写在 ```lintel-check 和 ``` 两行之间，否则不会运行。',
  'The folder does not exist or cannot be reached.': '该文件夹不存在或无法访问。',
  'The folder has not answered yet.': '该文件夹尚未响应。',
  "Give the folder's full path.": '请填写文件夹的完整路径。',
  'The skills have changed since the preview.': '预览之后，技能已有改动。',
  'Correct it and save again.': '请修改后重新保存。',
};
