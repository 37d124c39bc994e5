// What the host and the tools say, by its English.
import type { WholeText } from '../en/later.ts';
import { alikeFromHost } from './alike.ts';
import { auditFromHost } from './audit.ts';
import { bakingFromHost } from './baking.ts';
import { buildsFromHost } from './builds.ts';
import { documentsFromHost } from './documents.ts';
import { featuresFromHost } from './features.ts';
import { filesFromHost } from './files.ts';
import { floorsFromHost } from './floors.ts';
import { guardFromHost } from './guard.ts';
import { habitsFromHost } from './habits.ts';
import { llmFromHost } from './llm.ts';
import { mcpFromHost } from './mcp.ts';
import { paperFromHost } from './paper.ts';
import { peersFromHost } from './peers.ts';
import { planningFromHost } from './planning.ts';
import { policyFromHost } from './policy.ts';
import { projectFromHost } from './project.ts';
import { sequencesFromHost } from './sequences.ts';
import { sharingFromHost } from './sharing.ts';
import { skillsFromHost } from './skills.ts';
import { solidsFromHost } from './solids.ts';
import { viewsFromHost } from './views.ts';

export const host: WholeText['host'] = {
  ...filesFromHost,
  ...paperFromHost,
  ...viewsFromHost,
  ...projectFromHost,
  ...auditFromHost,
  ...bakingFromHost,
  ...habitsFromHost,
  ...sharingFromHost,
  ...peersFromHost,
  ...documentsFromHost,
  ...guardFromHost,
  ...llmFromHost,
  ...planningFromHost,
  ...skillsFromHost,
  ...floorsFromHost,
  ...featuresFromHost,
  ...solidsFromHost,
  ...alikeFromHost,
  ...buildsFromHost,
  ...sequencesFromHost,
  ...policyFromHost,
  ...mcpFromHost,
  // Headings and cells of answers.
  Count: '数量',
  Parameter: '参数',
  Value: '值',
  Values: '值',
  Item: '项目',
  'Data type': '数据类型',
  'Belongs to': '所属',
  'Filled, of {count}': '已填写（共 {count}）',
  Instance: '实例',
  Type: '类型',
  Name: '名称',
  Category: '类别',
  Family: '族',
  Level: '标高',
  Room: '房间',
  Id: 'ID',
  'Start {axis}': '起点 {axis}',
  'End {axis}': '终点 {axis}',
  'Location {axis}': '位置 {axis}',
  Document: '文档',
  'Length unit': '长度单位',
  Language: '语言',
  'Active view': '活动视图',
  Selected: '已选择',
  Text: '文字',
  Length: '长度',
  Width: '宽度',
  Area: '面积',
  Volume: '体积',
  Angle: '角度',
  Number: '数值',
  Integer: '整数',
  'Yes/No': '是/否',
  Element: '图元',
  Interior: '内部',
  Exterior: '外部',
  // Parts of sentences.
  '1 element': '1 个图元',
  '{count} elements': '{count} 个图元',
  '1 type': '1 种类型',
  '{count} types': '{count} 种类型',
  '{Category} "{name}" (id {id})': '{Category}“{name}”（ID {id}）',
  moved: '移动',
  copied: '复制',
  rotated: '旋转',
  deleted: '删除',
  renamed: '重命名',
  changed: '修改',
  'given another type': '更换类型',
  // Notes and warnings.
  '{Field} is a type parameter, so this reaches {Elements} of {Types}, {count} of them beyond those you named.':
    '“{Field}”是类型参数，因此会影响 {Types}的 {Elements}，其中 {count} 个不在你指定的范围内。',
  '{Field} is a type parameter, so this reaches {Elements} of {Types}.':
    '“{Field}”是类型参数，因此会影响 {Types}的 {Elements}。',
  'Listed too, for having the same {Field}: {Elements}.': '另有 {Elements}的“{Field}”相同，一并列出。',
  'Left out for having no {Field}: {Elements}.': '{Elements}没有“{Field}”，未列入。',
  'Counted in both of the rooms that they lie between, but once in the total: {Elements}.':
    '{Elements}位于两个房间之间，在两个房间中各计一次，总数中只计一次。',
  'Between two rooms, of which Room shows the one that they lead to: {Elements}.':
    '{Elements}位于两个房间之间，“房间”显示的是它通向的那一个。',
  'These are {count} of {total}.': '这是 {total} 个中的 {count} 个。',
  '{level} is already at this elevation.': '{level} 已位于此高程。',
  '{Elements} had this type already.': '{Elements}本来就是此类型。',
  'A host or a constraint kept {Elements} from moving the whole way.': '受主体或约束限制，{Elements}未能移动到位。',
  '{count} left out, as they are no longer in the model.': '{count} 个图元已不在模型中，未列入。',
  '{count} left out, as they could not be read: {cause}': '{count} 个图元无法读取，未列入：{cause}',
  'Values of {Elements} could not be read: {cause}': '{Elements}的值无法读取：{cause}',
  'Skipped what could not be read of {Elements}, starting with id {id}: {cause}':
    '已跳过 {Elements}中无法读取的内容，首个 ID 为 {id}：{cause}',
  '{count} more warnings are not shown.': '另有 {count} 条警告未显示。',
  '{count} more notes are not shown.': '另有 {count} 条说明未显示。',
  '"{title}" is a family. This answer is about the family, not about a project that uses it.':
    '“{title}”是族文件。此结果针对该族，而非使用它的项目。',
  '"{title}" was opened from a read-only file. To keep this change you will need Save As.':
    '“{title}”以只读方式打开，需要“另存为”才能保留此修改。',
  'Lintel cancelled a dialog of Revit\'s: "{text}"': 'Lintel 取消了 Revit 的一个对话框：“{text}”',
  'You now own {Elements} that Lintel tried the change on. Colleagues cannot edit what you own until you synchronise or use Relinquish All Mine.':
    'Lintel 试做修改的 {Elements}现已由你借用。在你同步或“放弃全部请求”之前，同事无法编辑它们。',
  'Elements share one "{Field}" value.': '多个图元的“{Field}”值重复。',
  'Identical instances stand in one place, so schedules will count them twice.':
    '同一位置有相同的实例，明细表会重复计数。',
  'Two walls overlap.': '两道墙重叠。',
  'Two floors overlap.': '两块楼板重叠。',
  // Refusals, each with what to do.
  'There are no elements to be {Done}.': '没有可{Done}的图元。',
  'Select some, or widen the filter.': '请选择一些图元，或放宽筛选条件。',
  '{Element} is a type, and cannot be {Done}.': '{Element}是类型，不能{Done}。',
  'Choose elements that are in the model.': '请选择模型中的实例。',
  '{Element} is pinned, so it cannot be {Done}.': '{Element}已锁定，不能{Done}。',
  'Unpin it, or leave it out.': '请先解锁，或将它排除。',
  '{Field} is read-only on {Element}.': '{Element}的“{Field}”是只读的。',
  'Change what Revit works it out from.': '它由 Revit 计算得出，请修改它所依据的内容。',
  'Revit refused "{value}" for {Field} on {Element}.': 'Revit 不接受将{Element}的“{Field}”设为“{value}”。',
  'Give another value.': '请换一个值。',
  '{Field} takes a whole number, and {value} is not one.': '“{Field}”须为整数，而 {value} 不是。',
  'Give a whole number.': '请输入整数。',
  '{Field} has no option "{value}".': '“{Field}”没有“{value}”这个选项。',
  'Choose from: {options}.': '可选：{options}。',
  '{Field} cannot be set as a parameter.': '“{Field}”不能作为参数设置。',
  'Choose another parameter or another tool.': '请换一个参数或工具。',
  '{Field} does not hold numbers.': '“{Field}”不是数值参数。',
  'Set it to a new value instead.': '请改为直接设置新值。',
  'The amount is empty.': '没有给出增减的量。',
  'Say by how much.': '请说明增减多少。',
  '{Element} has no {Field} to add to.': '{Element}的“{Field}”没有值，无法增减。',
  'Leave that element out, or set a value first.': '请排除该图元，或先设置一个值。',
  'Every figure but a count needs a parameter.': '除数量外，其他统计都需要指定参数。',
  'Name a parameter such as Length, Area or Volume.': '请指定长度、面积或体积等参数。',
  'The level of {Element} cannot be changed.': '{Element}的标高不能修改。',
  'Move it up or down instead.': '请改为向上或向下移动。',
  'A name cannot be empty.': '名称不能为空。',
  'Give a name.': '请输入名称。',
  '{Element} cannot be named "{name}": {cause}': '{Element}不能命名为“{name}”。',
  'Levels, grids, rooms and types can be renamed, and all but rooms need a name that is not in use.':
    '标高、轴网、房间和类型可以重命名；除房间外，名称不能与现有的重复。',
  '{Element} cannot take the type {type}.': '{Element}不能改为类型 {type}。',
  'Leave it out, or choose a type of its own kind.': '请将它排除，或选择同类的类型。',
  '{Element} cannot hold an opening.': '{Element}上不能开洞。',
  'Choose a basic or stacked wall.': '请选择基本墙或叠层墙。',
  'The point {point} is not in {Wall}: it is {length} away.': '点 {point} 不在{Wall}上，相距 {length}。',
  'Give a point in the wall, which runs from {start} to {end}.': '请给出墙上的点，该墙从 {start} 到 {end}。',
  'An opening {width} wide at {point} would run past the end of the wall.':
    '在 {point} 放置宽 {width} 的洞口会超出墙端。',
  'Keep its centre at least {length} from each end.': '洞口中心距两端至少须有 {length}。',
  'An opening that starts at elevation {start} is not in {Wall}, which rises from {bottom} to {top}.':
    '起始高程为 {start} 的洞口不在{Wall}内，该墙的高程为 {bottom} 至 {top}。',
  'Check the level and the sill height.': '请检查标高和底高度。',
  'The points {start} and {end} are too close together for a line.': '点 {start} 与 {end} 相距太近，无法连线。',
  'Move one of them, or leave it out.': '请移动或去掉其中一个点。',
  'The top level, {top}, is not above the base level, {base}.': '顶部标高 {top} 不高于底部标高 {base}。',
  'Choose a higher top level.': '请选择更高的顶部标高。',
  'The outline crosses itself or encloses nothing.': '轮廓自相交，或没有围成区域。',
  'Give at least three corners, in order round the floor.': '请沿楼板边界依次给出至少三个角点。',
  'Give at least three corners, in order.': '请依次给出至少三个角点。',
  'The outline is too small for walls so thick.': '轮廓太小，容不下这么厚的墙。',
  'Give a larger size.': '请加大尺寸。',
  '{Type} cannot be drawn by its outline.': '{Type}不能按轮廓绘制。',
  '"{text}" does not give {count} names.': '“{text}”给不出 {count} 个名称。',
  'Give the first, such as 1 or A, a range such as A to D, or all of them.':
    '请给出第一个名称（如 1 或 A）、范围（如 A~D）或全部名称。',
  'An opening overlaps {Element}.': '有洞口与{Element}重叠。',
  '{Element} is not on {level}.': '{Element}不在 {level} 上。',
  'Choose another level.': '请改选其他标高。',
  'Not copied: {categories}.': '未复制：{categories}。',
  'To fit its sheet, {view} is at 1:{scale}.': '为放入图纸，{view} 的比例已改为 1:{scale}。',
  'The copies would lie exactly on the originals.': '副本会与原图元完全重合。',
  'Give a distance.': '请给出距离。',
  'That would make more than {count} elements.': '这会生成超过 {count} 个图元。',
  'Copy fewer elements, or fewer times.': '请减少图元数量或复制次数。',
  '{Element} can only be copied along its wall.': '{Element}只能沿所在的墙复制。',
  'Place a new one in the other wall.': '请在另一道墙上新建一个。',
  '{Element} is in a wall, and can only turn with it.': '{Element}位于墙上，只能随墙一起旋转。',
  'Leave it out, or rotate the wall too.': '请将它排除，或连同墙一起旋转。',
  'The request has {count} characters, and Lintel reads up to {most}.':
    '请求有 {count} 个字符，Lintel 最多读取 {most} 个。',
  'Ask for one thing at a time.': '请一次只提一个请求。',
  // Studio's reading of IFC files.
  'Studio opens one file at a time.': 'Studio 一次只能打开一个文件。',
  'Drop a single IFC file.': '请只拖入一个 IFC 文件。',
  '{file} is empty.': '{file} 是空文件。',
  '{file} is a zip archive.': '{file} 是压缩包。',
  'Unzip it (rename .ifczip to .zip first), and open the .ifc file inside.':
    '请先解压（将 .ifczip 改名为 .zip），再打开其中的 .ifc 文件。',
  '{file} is a Revit or Office file, not IFC.': '{file} 是 Revit 或 Office 文件，不是 IFC。',
  'In Revit, choose File > Export > IFC, and open that file.':
    '请在 Revit 中选择“文件 > 导出 > IFC”，再打开导出的文件。',
  'Elements with no shape that Studio can draw, which count but are not on the plan: {count}.':
    '{count} 个图元没有 Studio 能绘制的形状，参与统计但不显示在平面图上。',
  'Elements that the file puts on no storey: {count}.': '{count} 个图元不属于任何楼层。',
  'Rooms whose area the file does not state, so that it is measured from their shape: {count}.':
    '{count} 个房间未给出面积，已按形状量取。',
  'Pipes whose nominal size the file does not state, so that Diameter is their outside diameter: {count}.':
    '{count} 段管道未给出公称尺寸，“直径”取的是外径。',
  'Records that are not valid IFC are left out ({count}, the first #{id}).':
    '{count} 条记录不是有效的 IFC，已略去（首条为 #{id}）。',
  'Several storeys are named {name}, so the later ones are numbered.': '多个楼层都叫 {name}，靠后的已加上编号。',
  'Several grid lines are named {name}, so the later ones are numbered.': '多条轴线都叫 {name}，靠后的已加上编号。',
  'Grid lines that are not straight are left out: {names}.': '已略去非直线的轴线：{names}。',
  'The file {fault} ({count}, the first #{id}), so something may be missing.':
    '文件中有 {count} 处记录缺失或重复（首处为 #{id}），内容可能不全。',
  "Some text, first on line {line}, is neither in IFC's own encoding nor in UTF-8, so it is missing or has letters missing. Export the file again.":
    '部分文字（首见于第 {line} 行）既非 IFC 编码也非 UTF-8，因此有缺失。请重新导出文件。',
};
