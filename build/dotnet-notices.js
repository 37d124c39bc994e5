// The licences of the NuGet packages that a published .NET program carries. `lintel bundle` uses it too.
import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { NOTICE_FILE, noticesText } from './notice-text.js';

/** Their licence is a file, which has been read and allows shipping them with a copy of it. */
const OWN_LICENCES = new Map([['Microsoft.Web.WebView2', 'BSD-3-Clause']]);

/**
 * @param {string} assetsFile The project's project.assets.json.
 * @param {string} output The folder that it was published to.
 * @param {string} ourLicence The path of Lintel's LICENSE, which has the words of the MIT licence.
 * @returns {void}
 */
export function writeDotnetNotices(assetsFile, output, ourLicence) {
  const published = new Set(librariesIn(output));
  // By their files, since a program for .NET Framework has no list of what it carries.
  const carried = restoredPackages(assetsFile).filter((folder) =>
    librariesIn(folder).some((dll) => published.has(dll)),
  );
  const mit = readFileSync(ourLicence, 'utf8').replace(/^.*?(?=Permission is hereby)/s, '');
  writeFileSync(join(output, 'NOTICES.md'), noticesText(carried.map((folder) => noticeOf(folder, output, mit.trim()))));
}

/**
 * @param {string} folder
 * @returns {string[]}
 */
function librariesIn(folder) {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return files.filter((file) => file.endsWith('.dll')).map((file) => basename(file));
}

/**
 * @param {string} assetsFile
 * @returns {string[]} Their folders.
 */
function restoredPackages(assetsFile) {
  const { libraries, packageFolders, project } = JSON.parse(readFileSync(assetsFile, 'utf8'));
  const packages = Object.values(libraries).flatMap(({ type, path }) => (type === 'package' ? [path] : []));
  // The runtime of a self-contained program is listed apart, with a range such as "[10.0.1, 10.0.1]".
  const runtimes = Object.values(project.frameworks)
    .flatMap(({ downloadDependencies = [] }) => downloadDependencies)
    .map(({ name, version }) => `${name}/${/[\w.-]+/.exec(version)?.[0]}`.toLowerCase());
  return [...packages, ...runtimes].map((path) => {
    const folder = Object.keys(packageFolders)
      .map((parent) => join(parent, path))
      .find(existsSync);
    if (!folder) throw new Error(`The NuGet package ${path} is not in the package folder.`);
    return folder;
  });
}

/**
 * The package's own notices are copied, not quoted, since some are RTF.
 * @param {string} folder
 * @param {string} output
 * @param {string} mit
 * @returns {import('./notice-text.js').Notice}
 */
function noticeOf(folder, output, mit) {
  const nuspec = readFileSync(join(folder, `${basename(join(folder, '..'))}.nuspec`), 'utf8');
  const [name = '', version = '', copyright = '', expression] = [
    'id',
    'version',
    'copyright',
    'license type="expression"',
  ].map((tag) => new RegExp(`<${tag}>([^<]+)`).exec(nuspec)?.[1]);
  const licence = expression === 'MIT' ? expression : OWN_LICENCES.get(name);
  if (!licence) throw new Error(`${name} is not under the MIT licence. Check what shipping it requires.`);

  const texts = licence === 'MIT' ? [copyright, mit] : [copyright];
  for (const file of readdirSync(folder).filter((entry) => NOTICE_FILE.test(entry))) {
    copyFileSync(join(folder, file), join(output, `${name}.${file}`));
    texts.push(`See also ${name}.${file}.`);
  }
  return { name, version, licence, registry: 'NuGet', texts };
}
