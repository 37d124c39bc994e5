import { cp, mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { allPages } from '../../web/src/bridge/host.ts';
import { openBuilding } from '../../web/src/studio/open-building.ts';
import { sampleBuilding } from '../../web/src/studio/sample/sample-building.ts';
import { runToolTest } from '../../web/src/tools/run-tool-test.ts';
import type { ToolTest } from '../../web/src/tools/tool-tests.ts';
import { built } from './folders.ts';
import { launchHost } from './launch-host.ts';
import type { ReadTool } from './tool-folders.ts';

export interface ToolTester {
  /** Whether it calls a tool that cannot run on the stand-in. */
  needsRevit(test: ToolTest): boolean;
  /** Gives what went wrong, or nothing. Each test has a fresh sample building with nothing selected. */
  run(test: ToolTest): Promise<string[]>;
  stop(): Promise<void>;
}

/** Starts a host that has these tools beside, or in place of, the built-in ones. The user's own data is not touched. */
export async function startToolTester(tools: ReadTool[], cacheFolder?: string): Promise<ToolTester> {
  const toolsFolder = await mkdtemp(join(tmpdir(), 'lintel-tools-'));
  const removeScratch = (): Promise<void> => rm(toolsFolder, { recursive: true, force: true });
  try {
    await cp(built.tools, toolsFolder, { recursive: true });
    for (const { name, text } of tools) {
      await mkdir(join(toolsFolder, name), { recursive: true });
      await writeFile(join(toolsFolder, name, 'tool.json'), text);
    }
    // A tool's test says what the tool does, whatever an office would allow.
    const { host, stop } = await launchHost({ toolsFolder, cacheFolder, skillsFolder: null, isLazy: true });
    const building = sampleBuilding();
    const known = await allPages((offset) => host.call('tools.list', { offset }));
    return {
      needsRevit: ({ steps }) => steps.some(({ tool }) => known.find(({ name }) => name === tool)?.needsRevit),
      async run(test) {
        const { token } = await openBuilding(host, building);
        return runToolTest(test, { host, document: token, tools: known });
      },
      stop: () => stop().finally(removeScratch),
    };
  } catch (error) {
    await removeScratch();
    throw error;
  }
}
