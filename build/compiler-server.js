// Starting the C# compiler costs as much as compiling a project, so builds that follow one another share one.
// It is not the SDK's usual server, which would outlive the command and may be serving someone else.
import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { promisify } from 'node:util';

/**
 * The first build that is given `properties` starts the server, with that build's environment and priority.
 * @returns {{ properties: Record<string, string>, stop(): Promise<void> }}
 */
export function compilerServer() {
  const pipe = `lintel-${randomUUID().slice(0, 8)}`;
  return {
    properties: { UseSharedCompilation: 'true', SharedCompilationId: pipe },
    // One that is not reached ends by itself after ten idle minutes, which is no reason to fail a build.
    stop: () => shutDown(pipe).catch(() => undefined),
  };
}

/**
 * @param {(properties: Record<string, string>) => Promise<unknown>} builds
 * @returns {Promise<void>}
 */
export async function withCompilerServer(builds) {
  const { properties, stop } = compilerServer();
  await builds(properties).finally(stop);
}

/**
 * @param {string} pipe
 * @returns {Promise<void>}
 */
async function shutDown(pipe) {
  /** @param {string[]} args */
  const dotnet = async (...args) => (await promisify(execFile)('dotnet', args)).stdout.trim();
  const [version, sdks] = await Promise.all([dotnet('--version'), dotnet('--list-sdks')]);
  const [, folder = ''] = sdks.split(`${version} [`)[1]?.match(/^(.*)\]/) ?? [];
  await dotnet(join(folder, version, 'Roslyn/bincore/VBCSCompiler.dll'), '-shutdown', `-pipename:${pipe}`);
}
