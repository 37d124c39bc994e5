// The licences of the NuGet packages that a published .NET program carries.
import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { NOTICE_FILE, noticesText } from './notice-text.js';
import { root } from './programs.js';

/**
 * @param {string} project Such as `Lintel.Compiler`.
 * @param {string} output The folder that it was published to.
 * @returns {void}
 */
export function writeDotnetNotices(project, output) {
  const { libraries } = JSON.parse(readFileSync(join(output, `${project}.deps.json`), 'utf8'));
  const { packageFolders } = JSON.parse(
    readFileSync(join(root, 'artifacts/obj', project, 'project.assets.json'), 'utf8'),
  );
  const notices = Object.entries(libraries).flatMap(([nameAndVersion, { type, path }]) => {
    if (type !== 'package') return [];
    const folder = Object.keys(packageFolders)
      .map((packages) => join(packages, path))
      .find(existsSync);
    if (!folder) throw new Error(`The NuGet package ${nameAndVersion} is not in the package folder.`);
    return [noticeOf(nameAndVersion, folder, output)];
  });
  writeFileSync(join(output, 'NOTICES.md'), noticesText(notices));
}

/**
 * The package's own notices are copied, not quoted, since some are RTF.
 * @param {string} nameAndVersion
 * @param {string} folder
 * @param {string} output
 * @returns {import('./notice-text.js').Notice}
 */
function noticeOf(nameAndVersion, folder, output) {
  const [name = '', version = ''] = nameAndVersion.split('/');
  const nuspec = readFileSync(join(folder, `${name.toLowerCase()}.nuspec`), 'utf8');
  const licence = /<license type="expression">([^<]+)/.exec(nuspec)?.[1];
  if (licence !== 'MIT') throw new Error(`${name} is not under the MIT licence. Check what shipping it requires.`);

  const ours = readFileSync(join(root, 'LICENSE'), 'utf8');
  const texts = [/<copyright>([^<]+)/.exec(nuspec)?.[1] ?? '', ours.slice(ours.indexOf('Permission is hereby')).trim()];
  for (const file of readdirSync(folder).filter((entry) => NOTICE_FILE.test(entry))) {
    copyFileSync(join(folder, file), join(output, `${name}.${file}`));
    texts.push(`See also ${name}.${file}.`);
  }
  return { name, version, licence, registry: 'NuGet', texts };
}
