// Every method and notification of the host, as JSON-RPC 2.0 with named parameters.
import { z } from 'zod';
import { PlanPoint } from '../words/measure.ts';
import { ApiExample, ApiPage, ApiStatus, ExampleProblem, PackPart } from './api.ts';
import { buildMethods } from './builds.ts';
import { documentMethods } from './documents.ts';
import { fileMethods } from './files.ts';
import { guardMethods } from './guard.ts';
import { journalMethods, ModelFile } from './journal.ts';
import { llmMethods, llmNotifications } from './llm.ts';
import { mcpMethods, mcpNotifications } from './mcp.ts';
import {
  Category,
  DocumentInfo,
  ElementId,
  ElementType,
  Field,
  Grid,
  Identified,
  Level,
  NamedThing,
  PlanShape,
  Room,
} from './model.ts';
import { paperMethods } from './paper.ts';
import { document, key, nothing, offset, page, steps, timeout } from './params.ts';
import { policyMethods, policyNotifications } from './policy.ts';
import { Clicked, IconName, Pin, PinId, Ribbon, Wish } from './ribbon.ts';
import { Applied, Change, Rehearsal, Result, Row } from './run.ts';
import { SelfTested } from './self-test.ts';
import { FolderFiles, sharingMethods, sharingNotifications } from './sharing.ts';
import { skillMethods, skillNotifications } from './skills.ts';
import { Tool, ToolHash, ToolName } from './tool.ts';
import { usageMethods, usageNotifications } from './usage.ts';

export const PROTOCOL_VERSION = 1;

/** No message is larger, in either direction; longer things come in pages. */
export const MAX_MESSAGE_BYTES = 1_000_000;

export const Status = z.object({
  protocol: z.int(),
  environment: z.enum(['revit', 'studio']),
  revitYear: z.int(),
  compiler: z.enum(['starting', 'ready', 'failed']),
  /** Requests that wait for Revit's thread or run on it. */
  busy: z.int(),
  document: DocumentInfo.nullable(),
  selected: z.int(),
  /** Revit's own theme and language, such as `zh-CN`. Studio has none. */
  appearance: z.object({ theme: z.enum(['light', 'dark']), language: z.string() }).optional(),
});
export type Status = z.infer<typeof Status>;

export const Picked = z.object({ points: z.array(PlanPoint), elements: z.array(ElementId) });
export type Picked = z.infer<typeof Picked>;

const pickKind = z.enum(['point', 'elements']);

export const StudioState = z.object({
  /** The names of the steps that Undo and Redo would take. */
  undo: z.string().nullable(),
  redo: z.string().nullable(),
  /** One page of it, from `offset`. `host.status` has the total. */
  selection: z.array(ElementId),
});
export type StudioState = z.infer<typeof StudioState>;

export const methods = {
  /** Answered off Revit's thread, so it works while Revit is busy. */
  'host.status': { params: nothing, result: Status },

  /** `broken` names the tool files that could not be read; they never hide the others. */
  'tools.list': {
    params: z.object({ offset }),
    result: page(Tool).extend({ broken: z.array(z.object({ path: z.string(), message: z.string() })) }),
  },
  /** Any version that the host still has, such as a pinned older one. */
  'tools.get': { params: z.object({ name: ToolName, hash: ToolHash }), result: Tool },
  /** Compiles the text of a tool.json and keeps it as the user's. Earlier versions still run by their hash. */
  'tools.save': {
    params: z.object({ text: z.string(), files: FolderFiles.optional(), replaces: ToolHash.optional() }),
    result: z.object({ name: ToolName, hash: ToolHash }),
  },

  /** Levels come lowest first. */
  'model.levels': { params: z.object({ document, offset }), result: page(Level) },
  'model.grids': { params: z.object({ document, offset }), result: page(Grid) },
  'model.rooms': { params: z.object({ document, offset }), result: page(Room) },
  'model.named': { params: z.object({ document, offset }), result: page(NamedThing) },
  'model.categories': { params: z.object({ document, offset }), result: page(Category) },
  'model.types': { params: z.object({ document, offset }), result: page(ElementType) },
  'model.fields': { params: z.object({ document, offset }), result: page(Field) },
  /** Finds elements by id, unique id or IFC GUID (all `by: id`), by mark, or by room number. */
  'model.identify': {
    params: z.object({ document, texts: z.array(z.string()).max(100) }),
    result: z.object({ found: z.array(Identified) }),
  },
  /** The shapes of one level, with those that show on every level. */
  'model.plan': { params: z.object({ document, level: ElementId, offset }), result: page(PlanShape) },

  /** Runs `read` and `ui` tools, with no transaction. What `isAside` is not counted as a use. */
  'run.read': {
    params: z.object({ document, key, steps, timeout, isAside: z.boolean().optional() }),
    result: z.object({ results: z.array(Result) }),
  },
  /** Stops a request that waits, runs or picks. Answered off Revit's thread. */
  'run.cancel': { params: z.object({ key }), result: z.object({ found: z.boolean() }) },
  'results.page': { params: z.object({ result: z.string(), offset }), result: page(Row) },

  /** `label` becomes the name of the undo step. `update` is a build, which the steps then take the place of. */
  'change.rehearse': {
    params: z.object({
      document,
      key,
      label: z.string().min(1).max(200),
      steps,
      timeout,
      update: z.string().optional(),
    }),
    result: Rehearsal,
  },
  'change.page': { params: z.object({ ticket: z.string(), offset }), result: page(Change) },
  'change.apply': {
    params: z.object({ document, key, ticket: z.string(), why: z.string().optional() }),
    result: Applied,
  },
  /** Undoes the change that left the document at `revision`, and refuses if anything has happened since. */
  'change.undo': { params: z.object({ document, key, revision: z.int() }), result: nothing },

  /** Lets the user pick in the drawing. Esc ends it with the error `cancelled`. */
  'view.pick': { params: z.object({ document, key, kind: pickKind }), result: Picked },

  /** Text files in the data folder, by relative path. `text` is `null` for one that does not exist. */
  'files.read': { params: z.object({ path: z.string() }), result: z.object({ text: z.string().nullable() }) },
  'files.write': { params: z.object({ path: z.string(), text: z.string() }), result: nothing },
  /** One text, of up to 900,000 bytes as JSON, kept in the host's memory until it ends. `null` before any is written. */
  'session.read': { params: nothing, result: z.object({ text: z.string().nullable() }) },
  'session.write': { params: z.object({ text: z.string() }), result: nothing },

  /** These four need no document, and are answered off Revit's thread. */
  'api.status': { params: nothing, result: ApiStatus },
  /** Bytes of one of the status's files or packs. The first read of the metadata waits while it is made. */
  'api.read': { params: z.object({ name: z.string(), offset }), result: ApiPage },
  /** The parts come in order, each after the reply to the last. */
  'api.keep': { params: PackPart, result: nothing },
  /** The tools' scripts, and then the methods under these full paths. `fingerprint` changes whenever they do. */
  'api.examples': {
    params: z.object({ folders: z.array(z.string().min(1).max(1000)).max(50), offset }),
    result: page(ApiExample).extend({ problems: z.array(ExampleProblem), fingerprint: z.string() }),
  },

  'ribbon.list': { params: nothing, result: Ribbon },
  /** Approves that version. A tool that is already pinned keeps its id, its slot and, unless given one, its icon. */
  'ribbon.pin': { params: z.object({ tool: ToolName, hash: ToolHash, icon: IconName.optional() }), result: Pin },
  'ribbon.unpin': { params: z.object({ id: PinId }), result: nothing },
  /** What the button does, in whichever model is active. Without a `language`, such as `zh`, it reports in Revit's. */
  'ribbon.click': { params: z.object({ id: PinId, key, language: z.string().optional() }), result: Clicked },
  /** Oldest first. Each wish is given once. `history` is a click on the activity card. */
  'pane.wishes': { params: nothing, result: z.object({ wishes: z.array(Wish), history: z.boolean().optional() }) },
  /** Runs the tools' test cases and Lintel's checks of Revit in a scratch project, and writes a report. */
  'selftest.run': { params: z.object({ key }), result: SelfTested },

  ...buildMethods,
  ...documentMethods,
  ...fileMethods,
  ...paperMethods,
  ...guardMethods,
  ...journalMethods,
  ...llmMethods,
  ...skillMethods,
  ...sharingMethods,
  ...usageMethods,
  ...policyMethods,
  ...mcpMethods,

  // Studio alone has these: they are what Revit's own window does.

  /** A building's JSON in numbered parts. The open model is replaced only once the last part has loaded. */
  'studio.open': {
    params: z.object({
      upload: key,
      part: z.int().nonnegative(),
      parts: z.int().positive(),
      text: z.string(),
      file: ModelFile.optional(),
      /** It counts as a project that was never saved, and not as this building opened again. */
      isNew: z.boolean().optional(),
    }),
    result: z.object({ document: DocumentInfo.nullable() }),
  },
  'studio.state': { params: z.object({ offset }), result: StudioState },
  'studio.select': { params: z.object({ elements: z.array(ElementId) }), result: nothing },
  /** Only gives the model another path. No file is written. */
  'studio.saveAs': { params: ModelFile, result: nothing },
  'studio.undo': { params: nothing, result: nothing },
  'studio.redo': { params: nothing, result: nothing },
  /** Ends the pick that is waiting; `null` is Esc. */
  'studio.picked': { params: z.object({ picked: Picked.nullable() }), result: nothing },
} as const;

export const notifications = {
  /** The document, its revision, the selection or the compiler's state has changed. */
  'host.changed': Status,
  ...llmNotifications,
  ...skillNotifications,
  ...sharingNotifications,
  ...usageNotifications,
  ...policyNotifications,
  ...mcpNotifications,
  'tools.changed': nothing,
  'ribbon.changed': nothing,
  /** `pane.wishes` has something to collect. */
  'pane.wished': nothing,
  /** A pick has begun, or with `null` has ended. */
  'studio.picking': z.object({ kind: pickKind.nullable() }),
  /** A tool asks to zoom to the selection. */
  'studio.show': nothing,
  /** A tool has made another view active. */
  'studio.opened': nothing,
} as const;

export type Method = keyof typeof methods;
export type Params<M extends Method> = z.input<(typeof methods)[M]['params']>;
export type Reply<M extends Method> = z.infer<(typeof methods)[M]['result']>;
export type Notification = keyof typeof notifications;
export type Notice<N extends Notification> = z.infer<(typeof notifications)[N]>;
