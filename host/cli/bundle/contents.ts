// What a bundle holds. The installer copies it as it is.
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { ReadyModel } from '../../../models/ensure-model.ts';
import { chooseModel } from '../../../models/manifest.ts';
import { version } from '../../../package.json';
import { CARD_FILE, WEIGHTS_FILE } from '../../../web/src/search/model-card.ts';
import { built, packageFolder } from '../folders.ts';
import type { Files } from './checksums.ts';
import { extensionOf, gatewayFiles } from './gateway.ts';

/** Autodesk's licence forbids shipping them, and a second copy inside Revit would break the add-in. */
const REVITS_OWN = /(^|\/)(Revit|AdWindows|UIFramework)[^/]*\.(dll|xml)$/i;

/** `programs` holds the published `addin/<year>` and `compiler`. */
export function gatherFiles(programs: string, model: ReadyModel | undefined): Files {
  const gateway = gatewayFiles();
  const files: Files = {
    ...filesIn(programs),
    ...filesIn(built.pane, 'web/'),
    ...filesIn(built.tools, 'tools/'),
    ...filesIn(built.skills, 'skills/'),
    ...filesIn(join(packageFolder, 'host/install')),
    ...Object.fromEntries(Object.entries(gateway).map(([path, content]) => [`mcp/${path}`, content])),
    'mcp/Lintel.mcpb': extensionOf(gateway),
    'mcp/README.md': readFileSync(join(packageFolder, 'docs/mcp-setup.md')),
    'README.md': readFileSync(join(packageFolder, 'docs/revit.md')),
    LICENSE: readFileSync(join(packageFolder, 'LICENSE')),
    'bundle.json': Buffer.from(`${JSON.stringify({ format: 1, version })}\n`),
  };
  if (model) {
    for (const file of [CARD_FILE, WEIGHTS_FILE, model.card.settings.tokenizer]) {
      files[`web/models/${file}`] = readFileSync(join(model.folder, file));
    }
  }
  files['NOTICES.md'] = Buffer.from(noticesFor(files, model));

  const revits = Object.keys(files).filter((path) => REVITS_OWN.test(path));
  if (revits.length > 0)
    throw new Error(`Revit's own files may not be shipped, and the build copied ${revits.join(', ')}.`);
  return files;
}

/** Without hidden files and folders, such as the build's notes to itself. */
function filesIn(folder: string, prefix = ''): Files {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll('\\', '/'))
    .filter((path) => !/(^|\/)\./.test(path));
  return Object.fromEntries(paths.map((path) => [prefix + path, readFileSync(join(folder, path))]));
}

function noticesFor(files: Files, model: ReadyModel | undefined): string {
  const sections = Object.entries(files)
    .filter(([path]) => path.endsWith('/NOTICES.md'))
    .sort(([one], [other]) => one.localeCompare(other))
    .map(([path, content]) => {
      const packages = [
        ...Buffer.from(content)
          .toString()
          .matchAll(/^## (.*)\n\nLicence: (.*?)\. /gm),
      ];
      return [`## ${path}\n`, ...packages.map(([, name, licence]) => `- ${name}: ${licence}`)].join('\n');
    });
  if (model) {
    const { name, license } = chooseModel(model.card.name);
    sections.push(`## web/models\n\n- The search model ${name}: ${license}, whose words are in web/NOTICES.md`);
  }
  const opening =
    "Lintel's own licence is in LICENSE. Each file named below has the full terms for the software beside it.";
  return `${['# Third-party software', opening, ...sections].join('\n\n')}\n`;
}
