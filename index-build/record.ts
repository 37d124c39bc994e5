// The catalog of one Revit's API, and the examples that are searched beside it.

export type TypeKind = 'class' | 'struct' | 'interface' | 'enum' | 'delegate';
export type MemberKind = 'constructor' | 'method' | 'operator' | 'property' | 'event' | 'field' | 'enumMember';

/** One declaration. What the source lacks is absent. Texts are plain, with a blank line between paragraphs. */
export interface Overload {
  /** As C# would declare it, with types by their short names: `public static Wall Create(Document document, …)`. */
  signature: string;
  isStatic?: boolean;
  /** The names of the API's types in its parameters, and in its result and `out` parameters. */
  takes?: string[];
  gives?: string[];
  summary?: string;
  parameters?: { name: string; text: string }[];
  returns?: string;
  remarks?: string;
  exceptions?: { type: string; text: string }[];
  /** Code that the documentation itself gives. */
  example?: string;
  since?: string;
  /** `replacement` is the name of a record, where the message clearly names one. */
  obsolete?: { message: string; replacement?: string };
}

/** A type, or all the overloads of one member. */
export interface ApiRecord {
  /** `Autodesk.Revit.DB.Wall.Create`. A constructor ends in `#ctor`, and a property with parameters in `get_X`. */
  name: string;
  kind: TypeKind | MemberKind;
  /** The name of the type that declares it. */
  owner?: string;
  /** Of a type: its base class, and then its interfaces, as far as they are the API's own. */
  bases?: string[];
  /** What the documentation says of all the overloads together. */
  overview?: string;
  overloads: Overload[];
}

/** A method, or a tool's script, that calls the API. */
export interface Example {
  /** A tool's name, or `Class.Method`. */
  title: string;
  source: 'tool' | 'own-tool' | 'folder';
  /** In a folder: that folder, the file's path within it, and the line where the method starts. */
  folder?: string;
  file?: string;
  line?: number;
  /** What its author says that it does. */
  summary?: string;
  code: string;
  /** The names of the records that it uses. */
  calls: string[];
}
