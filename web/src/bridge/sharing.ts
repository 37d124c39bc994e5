// A tool's versions, and tools that come from elsewhere or go there. docs/sharing.md gives the rules.
import { z } from 'zod';
import { Localized } from '../words/localized.ts';
import { nothing, offset, page } from './params.ts';
import { ToolHash as hash, ToolName as name } from './tool.ts';

const text = z.string();
const maybe = text.nullable();

/** The texts of a tool's folder, by their paths in it, such as `tool.yaml` and `parts/my_walls/script.cs`. */
export const FolderFiles = z.record(text, text);
export type FolderFiles = z.infer<typeof FolderFiles>;

/** What a tool last took from a team folder or a file, or gave to a team folder. */
export const ToolLink = z.object({
  kind: z.enum(['team', 'file', 'published']),
  /** The team folder's path, or the file's name. */
  place: text,
  /** The tool's folder in that place. */
  path: text,
  /** Tells the tool there from any other, whatever it is named here. */
  stamp: text,
  /** The title that the user gave it, if its own was taken. */
  title: text.optional(),
});
export type ToolLink = z.infer<typeof ToolLink>;

export const ShelfEntry = z.object({
  name,
  /** Newest first, each with the version that it was here. */
  links: z.array(ToolLink.extend({ hash: text })),
  removed: z.object({ hash, title: Localized }).nullable(),
});
export type ShelfEntry = z.infer<typeof ShelfEntry>;

export const TeamTool = z.object({ path: text, files: FolderFiles, digest: text, fault: maybe });
export type TeamTool = z.infer<typeof TeamTool>;

/** `replaces` is what the caller saw there: the hash of the user's tool, or the digest of the team's. */
const exchange = z.object({ files: FolderFiles, link: ToolLink, replaces: text.optional() });
/** Where edits of the folder that no version held were put. */
const followed = z.object({ setAside: maybe });

export const sharingMethods = {
  /** Newest first. */
  'tools.versions': { params: z.object({ name, offset }), result: page(z.object({ hash, saved: text, from: maybe })) },
  'tools.folder': { params: z.object({ name, hash }), result: z.object({ files: FolderFiles.nullable() }) },
  'tools.restore': { params: z.object({ name, hash, files: FolderFiles.optional() }), result: followed },
  'tools.remove': { params: z.object({ name }), result: nothing },
  'tools.shelf': { params: z.object({ offset }), result: page(ShelfEntry) },
  'tools.approve': { params: exchange.extend({ text }), result: followed.extend({ name, hash }) },
  'team.list': { params: z.object({ folder: text, offset }), result: page(TeamTool).extend({ fault: maybe }) },
  'team.publish': { params: exchange.extend({ name, hash }), result: nothing },
} as const;

export const sharingNotifications = { 'team.changed': z.object({ folder: text }) } as const;
