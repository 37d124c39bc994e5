// Builds the programs that run on Windows, into `programs` in a scratch folder. Any system with the .NET SDK can.
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { writeDotnetNotices } from '../../../build/dotnet-notices.js';
import { NO_ANALYZERS, SHORT_LIVED } from '../../../build/quick-dotnet.js';
import { packageFolder } from '../folders.ts';

const SDK = 10;
const GET_SDK = 'Install it from https://dotnet.microsoft.com.';

const isCheckout = existsSync(join(packageFolder, 'Lintel.slnx'));

export async function requireSdk(): Promise<void> {
  const { stdout } = await dotnet(['--list-sdks']).catch(() => ({ stdout: '' }));
  if (!stdout.split('\n').some((line) => Number.parseInt(line, 10) >= SDK)) {
    throw new Error(`Making a bundle needs the .NET ${SDK} SDK, and none is on PATH. ${GET_SDK}`);
  }
}

export function publishAddin(year: number, refs: string | undefined, scratch: string): Promise<void> {
  const properties = {
    RevitYear: String(year),
    ArtifactsPath: artifactsFolder(scratch),
    ...(refs && { RevitRefs: refs }),
  };
  return publish('Lintel.Addin', properties, join(scratch, `programs/addin/${year}`)).catch((error: Error) => {
    const cure = refs ? '' : `\nIf Revit's references are what is missing, give a folder of them with --refs.`;
    throw new Error(`The add-in for Revit ${year} did not build.\n${error.message}${cure}`);
  });
}

/** With its own runtime, since Revit 2022 to 2026 bring no .NET 10. */
export function publishCompiler(scratch: string): Promise<void> {
  const properties = {
    RuntimeIdentifier: 'win-x64',
    SelfContained: 'true',
    UseAppHost: 'true',
    // Apart from the build that Studio uses, whose restore this one would undo.
    ArtifactsPath: join(artifactsFolder(scratch), 'win-x64'),
  };
  return publish('Lintel.Compiler', properties, join(scratch, 'programs/compiler')).catch((error: Error) => {
    throw new Error(`The compiler did not build.\n${error.message}`);
  });
}

/** A checkout's earlier builds are used again. An installed package may be read-only. */
function artifactsFolder(scratch: string): string {
  return join(isCheckout ? packageFolder : scratch, 'artifacts');
}

async function publish(project: string, properties: Record<string, string>, output: string): Promise<void> {
  // A newer SDK's new warnings are for Lintel's authors, and must not stop a user.
  const lenience = isCheckout ? {} : { TreatWarningsAsErrors: 'false' };
  const all = {
    ...properties,
    ...lenience,
    ...NO_ANALYZERS,
    Configuration: 'Release',
    PublishDir: join(output, '/'),
    UseSharedCompilation: 'false',
  };
  // MSBuild splits a value at a comma or a semicolon.
  const flags = Object.entries(all).map(([name, value]) => `-p:${name}=${value.replace(/[%,;]/g, encodeURIComponent)}`);
  const { stdout } = await dotnet([
    'publish',
    `host/${project}`,
    '-nodeReuse:false',
    '-getProperty:ProjectAssetsFile',
    ...flags,
  ]).catch((error) => {
    throw new Error(causesIn(`${error.stdout}\n${error.stderr}`) || error.message);
  });
  writeDotnetNotices(stdout.trim(), output, join(packageFolder, 'LICENSE'));
}

function dotnet(args: string[]): Promise<{ stdout: string }> {
  const env = {
    ...process.env,
    ...SHORT_LIVED,
    DOTNET_NOLOGO: '1',
    DOTNET_CLI_TELEMETRY_OPTOUT: '1',
    DOTNET_CLI_UI_LANGUAGE: 'en',
  };
  return promisify(execFile)('dotnet', args, { cwd: packageFolder, env, maxBuffer: 50e6, windowsHide: true });
}

/** MSBuild's first few errors, each once, without the project's path. */
function causesIn(log: string): string {
  const errors = log.match(/(?<=: )error .*/g)?.map((line) => line.split(` [${packageFolder}`)[0]);
  const lines = [...new Set(errors)].slice(0, 5).map((line) => `  ${line}`);
  if (/error NU1[13]0\d/.test(log))
    lines.push('The build gets packages from NuGet, so it needs a network or a mirror that has them.');
  return lines.join('\n');
}
