// From a tool of revit-api-rag or revit-bridge to a tool folder. This brings in the YAML library, so it loads late.
import { stringify } from 'yaml';
import type { Localized } from '../../words/localized.ts';
import { keyOf } from '../../words/tokens.ts';
import { BAKED_SET } from '../baked.ts';
import { compileToolFolder, type ToolFolder } from '../compile-folder.ts';
import { ToolFolderError } from '../folder-error.ts';
import { effectOf } from './effect.ts';
import { guessesIn } from './guesses.ts';
import { type Input, inputsOf } from './inputs.ts';
import { wordsIn } from './meaning.ts';
import { type PeerFile, readPeerFile } from './peer-file.ts';
import { marked } from './placeholders.ts';
import { PeerToolError } from './refusal.ts';
import type { Remark } from './remark.ts';
import { scriptOf } from './script.ts';
import { inLanguages, titleOf, toolTitle } from './wording.ts';

export interface PeerTool {
  folder: ToolFolder;
  remarks: Remark[];
}

export function isPeerTool(fileName: string, text: string): boolean {
  return /\.ya?ml(\.txt)?$/i.test(fileName) && /\bcode_template["']?\s*[:：]/.test(text);
}

/** @throws PeerToolError */
export function convertPeerTool(fileName: string, text: string): PeerTool {
  const file = readPeerFile(fileName, text);
  const template = file.code_template.replace(/\r\n?/g, '\n');
  const used = file.parameters.filter(({ name }) => template.includes(`{${name}}`));
  const code = marked(
    template,
    used.map(({ name }) => name),
  );
  const inputs = inputsOf(used, code);
  const { effect, transaction } = effectOf(file, code);
  const named = titleOf({ name: file.name });
  const title = toolTitle(file.display_name, named);
  const phrases = [...file.applies_when, file.source_query, keyOf(named.en) === keyOf(title.en) ? '' : named.en];
  const written = {
    format: 1,
    title,
    description: descriptionOf(file, title, inputs),
    effect,
    transaction: transaction === 'own' ? transaction : undefined,
    examples: [...new Set(phrases)].filter(Boolean),
    parameters: Object.fromEntries(inputs.map((input) => [input.local, input.written])),
  };
  const stem = wordsIn(file.name.replace(/[^A-Za-z\d]+/g, '_')).join('_');
  const folder = {
    set: BAKED_SET,
    // As for a saved tool, `my_` keeps it clear of the built-in ones.
    name: `my_${stem || 'tool'}`.slice(0, 50),
    yaml: stringify(written, {
      lineWidth: 0,
      blockQuote: false,
      doubleQuotedAsJSON: true,
      aliasDuplicateObjects: false,
    }),
    script: scriptOf(code, inputs),
  };
  try {
    compileToolFolder(folder);
  } catch (error) {
    throw error instanceof ToolFolderError ? new PeerToolError({ kind: 'unreadable', detail: error.message }) : error;
  }
  return { folder, remarks: [...guessesIn(code), ...remarksOn(file, inputs)] };
}

/** A form has no room for how a text must be written, so the description says it. */
function descriptionOf(file: PeerFile, title: Localized, inputs: Input[]): Localized {
  const said = file.description ? inLanguages(file.description) : title;
  const hints = inputs
    .filter(({ written, hint }) => hint && !Object.values(written.title).map(keyOf).includes(keyOf(hint)))
    .map(({ written, hint }) => `${written.title.en}: ${hint}`);
  return { ...said, en: [said.en, ...hints].join('\n') };
}

function* remarksOn(file: PeerFile, inputs: Input[]): Generator<Remark> {
  const guessed = inputs.filter(({ guess }) => guess !== undefined);
  const asked = [...new Set(guessed.map(({ local }) => local))].map((local) => {
    const parts = guessed.filter((input) => input.local === local);
    return { title: (parts[0] as Input).written.title, value: parts.map(({ guess }) => guess).join(', ') };
  });
  if (asked.length > 0) yield { kind: 'asked', items: asked };
  const unused = file.parameters.map(({ name }) => name).filter((name) => !inputs.some((input) => input.name === name));
  if (unused.length > 0) yield { kind: 'unused', items: unused };
  const needs = file.preconditions.filter(Boolean);
  if (needs.length > 0) yield { kind: 'needs', items: needs };
  if (file.validator && file.validator.expected !== '0') yield { kind: 'unchecked' };
}
