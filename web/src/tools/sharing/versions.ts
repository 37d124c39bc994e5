// The folder of any version of a tool, for going back to it or giving it away.
import type { Host } from '../../bridge/host.ts';
import type { Reply } from '../../bridge/protocol.ts';
import type { FolderFiles } from '../../bridge/sharing.ts';
import type { Tool } from '../../bridge/tool.ts';
import { BAKED_SET } from '../baked.ts';
import { filesOf } from '../folder-files.ts';
import { folderOf } from '../folder-of.ts';

/** As its author wrote it, or else made again from what was compiled. */
async function filesOfVersion(host: Host, tool: Tool): Promise<FolderFiles> {
  const { files } = await host.call('tools.folder', { name: tool.name, hash: tool.hash });
  const { hash: _hash, origin: _origin, ...file } = tool;
  return files ?? filesOf(folderOf(file));
}

export async function goBackTo(host: Host, version: Tool): Promise<Reply<'tools.restore'>> {
  const files = version.set === BAKED_SET ? await filesOfVersion(host, version) : undefined;
  return host.call('tools.restore', { name: version.name, hash: version.hash, files });
}

/** Tests are no part of a version, so they are those of today. */
export async function filesToGive(host: Host, tool: Tool): Promise<FolderFiles> {
  const { text } = await host.call('files.read', { path: `${BAKED_SET}/${tool.name}/tests.yaml` });
  return { ...(await filesOfVersion(host, tool)), ...(text ? { 'tests.yaml': text } : {}) };
}
