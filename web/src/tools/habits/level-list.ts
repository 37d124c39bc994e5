// From a tool that asks for a level to one that does the same for each of several.
import type { ToolFile, ToolParameter } from '../../bridge/tool.ts';
import { freeAmong } from '../free-among.ts';

/** The part that holds the tool as it was. */
export const ONE_LEVEL = 'one_level';

export function forEachLevel(tool: ToolFile, level: ToolParameter): ToolFile {
  const others = tool.parameters.filter((one) => one !== level).map(({ name }) => name);
  const list: ToolParameter = {
    name: freeAmong(others, 'levels'),
    type: 'elements',
    title: { en: 'One or more levels', zh: '多个标高' },
    categories: ['OST_Levels'],
  };
  // No parameter's name has an underscore, and with its @ none is a keyword.
  const script = `var all_made = new List<Element>();
foreach (var each_level in ${list.name}.Cast<Level>().OrderBy(a_level => a_level.Elevation))
{
    var its_answer = context.Step(1, "${ONE_LEVEL}", new
    {
        @${level.name} = new { id = each_level.Id.ToText() },
${others.map((name) => `        @${name} = context.Argument("${name}"),\n`).join('')}    });
    all_made.AddRange(its_answer.ElementIds.Select(document.GetElement).OfType<Element>());
}

return all_made;
`;
  return {
    ...tool,
    transaction: 'own',
    parameters: tool.parameters.map((one) => (one === level ? list : one)),
    oneOf: tool.oneOf.filter((group) => !group.includes(level.name)),
    script,
    steps: undefined,
    parts: [{ ...tool, name: ONE_LEVEL }],
  };
}
