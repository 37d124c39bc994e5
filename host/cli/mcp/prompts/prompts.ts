// Each workflow skill is a prompt, whoever wrote it.
import type { Server } from '@modelcontextprotocol/sdk/server/index.js';
import {
  ErrorCode,
  GetPromptRequestSchema,
  ListPromptsRequestSchema,
  McpError,
  type Prompt,
} from '@modelcontextprotocol/sdk/types.js';
import type { WholeSkill } from '../../../../web/src/skills/skills.ts';
import { didYouMean, quoted } from '../arguments.ts';
import type { Gateway } from '../gateway.ts';
import { skillFiles } from './skill-files.ts';

const REQUEST = { name: 'request', description: 'What you want done, if the workflow leaves it open', required: false };

function promptOf({ name, title, description }: WholeSkill): Prompt {
  return { name, title, description, arguments: [REQUEST] };
}

export function addPrompts(server: Server, gateway: Gateway): void {
  const call = gateway.callWith(new AbortController().signal);
  let lastListed: string | undefined;

  async function workflows(): Promise<WholeSkill[]> {
    const { readSkill } = await import('../../../../web/src/skills/read-skill.ts');
    return (await skillFiles(call)).map(readSkill).filter(({ kind, isDisabled }) => kind === 'workflow' && !isDisabled);
  }

  async function tellIfOthers(): Promise<void> {
    if (lastListed === undefined || lastListed === JSON.stringify((await workflows()).map(promptOf))) return;
    await server.sendPromptListChanged();
  }

  server.registerCapabilities({ prompts: { listChanged: true } });
  server.setRequestHandler(ListPromptsRequestSchema, async () => {
    const prompts = (await workflows()).map(promptOf);
    lastListed = JSON.stringify(prompts);
    return { prompts };
  });
  server.setRequestHandler(GetPromptRequestSchema, async ({ params }) => {
    const all = await workflows();
    const skill = all.find(({ name }) => name === params.name);
    if (!skill) {
      const names = all.map(({ name }) => name);
      const message = `There is no prompt ${quoted(params.name)}.${didYouMean(params.name, names)}`;
      throw new McpError(ErrorCode.InvalidParams, message);
    }
    const request = params.arguments?.request?.trim();
    const text = request ? `${skill.prose}\n\nMy request: ${request}` : skill.prose;
    return { description: skill.description, messages: [{ role: 'user', content: { type: 'text', text } }] };
  });

  // A Revit that starts later brings the user's, the team's and the project's.
  gateway.revits.onLine.add((line) => {
    const look = (): void => void tellIfOthers().catch(() => undefined);
    line.host.on('skills.changed', look);
    look();
  });
}
