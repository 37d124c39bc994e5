import type { Topic } from '../../../documents/drawings/read-question.ts';
import {
  blocksReport,
  entitiesReport,
  findReport,
  layersReport,
  layoutsReport,
  roomsReport,
  tagsReport,
  textsReport,
} from './contents.ts';
import { openingsReport } from './openings.ts';
import type { Asked, Report } from './report.ts';
import { titleReport, unitsReport } from './sheet.ts';

const REPORTS: Record<Exclude<Topic, 'changes'>, (asked: Asked) => Report> = {
  layers: layersReport,
  entities: entitiesReport,
  layouts: layoutsReport,
  blocks: blocksReport,
  doors: (asked) => openingsReport(asked, 'door'),
  windows: (asked) => openingsReport(asked, 'window'),
  texts: textsReport,
  rooms: roomsReport,
  tags: tagsReport,
  title: titleReport,
  units: unitsReport,
  find: findReport,
};

/** Changes need a second drawing, and have `changesReport`. */
export function answer(asked: Asked): Report[] {
  return asked.topic === 'changes' ? [] : [REPORTS[asked.topic](asked)];
}
