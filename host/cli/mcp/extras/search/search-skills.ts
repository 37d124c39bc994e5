import { z } from 'zod';
import { defineTool } from '../../gateway-tool.ts';
import { skillFiles } from '../../prompts/skill-files.ts';

const IN_FULL = 3;
const MOST_SKILLS = 10;

export const searchSkills = defineTool({
  name: 'search_skills',
  title: 'Search the skills',
  description:
    "Finds the office's rules, C# patterns and workflows for a job. The best come in full, as does one by its name.",
  effect: 'read',
  input: { query: z.string().trim().min(1) },
  async run({ query }, call) {
    const files = await skillFiles(call);
    const { findSkills } = await import('./skill-finder.ts');
    const { found, note } = await findSkills(files, query);
    const skills = found.slice(0, MOST_SKILLS).map(({ name, title, kind, file, description, body }, at) => ({
      name,
      title,
      kind,
      origin: file.origin,
      ...(at < IN_FULL ? { text: body } : { description }),
    }));
    return { skills, total: found.length, note };
  },
});
