import type { GatewayTool } from '../gateway-tool.ts';
import type { McpFlags } from '../options.ts';
import { bakeTool } from './code/bake-tool.ts';
import { runCode } from './code/run-code.ts';
import { viewPicture } from './pictures/view-picture.ts';
import { readHistory } from './read-history.ts';
import { searchApi } from './search/search-api.ts';
import { searchDocuments } from './search/search-documents.ts';
import { searchSkills } from './search/search-skills.ts';

export function extraTools({ readOnly = false, code }: McpFlags): GatewayTool[] {
  return [runCode(readOnly), bakeTool(code), searchApi, searchDocuments, searchSkills, viewPicture, readHistory];
}
