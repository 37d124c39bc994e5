import type { IfcFile } from './ifc-file.ts';
import type { Relations } from './relations.ts';
import type { Scales } from './units.ts';

/** An open file, with what every part of the reader needs to know of it. */
export interface Source {
  file: IfcFile;
  scales: Scales;
  relations: Relations;
  isFromRevit: boolean;
  /** The height, in mm in the file's coordinates, from which its storeys count their elevations. */
  datum: number;
  /** What the user should know of how the file was read. */
  notes: string[];
}
