// What people say, in English and Chinese, for the words and identifiers of the Revit API.
import { ACTIONS } from './actions';
import { ANALYSIS } from './analysis';
import { ANNOTATION } from './annotation';
import { ARCHITECTURE } from './architecture';
import { COLLABORATION } from './collaboration';
import { ELECTRICAL } from './electrical';
import { EVERYDAY } from './everyday';
import { EXCHANGE } from './exchange';
import { FAMILIES } from './families';
import { FRAMING } from './framing';
import { GEOMETRY } from './geometry';
import { MATERIALS } from './materials';
import { MEP } from './mep';
import { PARAMETERS } from './parameters';
import { PROGRAMMING } from './programming';
import { QUALITIES } from './qualities';
import { SITE } from './site';
import { STRUCTURE } from './structure';
import { UNITS } from './units';
import { VIEWS } from './views';

/** Lines of `API words = phrase|phrase`. Order matters: a Chinese phrase translates as its first plain-words line. */
export const API_GLOSSARY: string = [
  FRAMING,
  ACTIONS,
  EVERYDAY,
  QUALITIES,
  ARCHITECTURE,
  VIEWS,
  ANNOTATION,
  PARAMETERS,
  FAMILIES,
  GEOMETRY,
  MEP,
  ELECTRICAL,
  STRUCTURE,
  COLLABORATION,
  EXCHANGE,
  SITE,
  ANALYSIS,
  MATERIALS,
  PROGRAMMING,
  UNITS,
].join('\n');
