// What people say, in English and Chinese, for the words and identifiers of the Revit API.
import { ACTIONS } from './actions.ts';
import { ANALYSIS } from './analysis.ts';
import { ANALYSIS_API } from './analysis-api.ts';
import { ANNOTATION } from './annotation.ts';
import { ARCHITECTURE } from './architecture.ts';
import { BUILDING_API } from './building-api.ts';
import { COLLABORATION } from './collaboration.ts';
import { COLLABORATION_API } from './collaboration-api.ts';
import { DOCUMENTATION_API } from './documentation-api.ts';
import { ELECTRICAL } from './electrical.ts';
import { EVERYDAY } from './everyday.ts';
import { EXCHANGE } from './exchange.ts';
import { FAMILIES } from './families.ts';
import { FRAMING } from './framing.ts';
import { GEOMETRY } from './geometry.ts';
import { GEOMETRY_API } from './geometry-api.ts';
import { MATERIALS } from './materials.ts';
import { MEP } from './mep.ts';
import { MEP_API } from './mep-api.ts';
import { MODEL_API } from './model-api.ts';
import { PARAMETERS } from './parameters.ts';
import { PARAMETERS_API } from './parameters-api.ts';
import { PROGRAMMING } from './programming.ts';
import { PROGRAMMING_API } from './programming-api.ts';
import { QUALITIES } from './qualities.ts';
import { SITE } from './site.ts';
import { STRUCTURE } from './structure.ts';
import { STRUCTURE_API } from './structure-api.ts';
import { UNITS } from './units.ts';
import { VIEWS } from './views.ts';
import { VIEWS_API } from './views-api.ts';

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
  MODEL_API,
  BUILDING_API,
  VIEWS_API,
  DOCUMENTATION_API,
  GEOMETRY_API,
  PARAMETERS_API,
  MEP_API,
  STRUCTURE_API,
  COLLABORATION_API,
  ANALYSIS_API,
  PROGRAMMING_API,
].join('\n');
