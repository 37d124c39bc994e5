// Work orders as BCF 2.1: a zip with a folder for each topic. Its schemas fix the order of the elements.
import { strToU8, zipSync } from 'fflate';
import { isDay } from './days.ts';
import { IFC_GUID, type Link } from './links.ts';
import type { WorkOrder } from './work-list.ts';

const LONGEST_TITLE = 200;
const AUTHOR = 'Lintel';
const VIEWPOINT = 'viewpoint.bcfv';
const NOT_IN_XML = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

function element(name: string, text: string): string {
  const escaped = text.replace(NOT_IN_XML, '').replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return escaped && `<${name}>${escaped}</${name}>`;
}

function file(...lines: string[]): Uint8Array {
  return strToU8(['<?xml version="1.0" encoding="UTF-8"?>', ...lines.filter(Boolean), ''].join('\n'));
}

function viewpointOf(guid: string, links: Link[]): Uint8Array {
  const components = links.map(
    ({ id, ifcGuid = '' }) =>
      `<Component${IFC_GUID.test(ifcGuid) ? ` IfcGuid="${ifcGuid}"` : ''}>${element('OriginatingSystem', 'Autodesk Revit')}${element('AuthoringToolId', id)}</Component>`,
  );
  return file(
    `<VisualizationInfo Guid="${guid}">`,
    '<Components><Selection>',
    ...components,
    '</Selection><Visibility DefaultVisibility="true"/></Components>',
    '</VisualizationInfo>',
  );
}

/** A topic has its order's id, so that a second export updates the topics of the first. */
export function writeBcf(orders: WorkOrder[], describe: (order: WorkOrder) => string, now: Date): Uint8Array {
  const files: Record<string, Uint8Array> = {
    'bcf.version': file('<Version VersionId="2.1">', element('DetailedVersion', '2.1'), '</Version>'),
  };
  for (const [at, order] of orders.entries()) {
    const { id, action, owner, due, links } = order;
    const view = `${id.slice(0, -1)}${(Number.parseInt(id.slice(-1), 16) ^ 1).toString(16)}`;
    const title = [...action.replace(/\s+/g, ' ').trim()].slice(0, LONGEST_TITLE).join('');
    files[`${id}/markup.bcf`] = file(
      '<Markup>',
      `<Topic Guid="${id}" TopicType="Request" TopicStatus="Open">`,
      element('Title', title) || element('Title', String(at + 1)),
      element('Index', String(at + 1)),
      element('CreationDate', now.toISOString()),
      element('CreationAuthor', AUTHOR),
      // At noon, it is the same day in nearly every time zone.
      element('DueDate', isDay(due) ? `${due}T12:00:00Z` : ''),
      element('AssignedTo', owner),
      element('Description', describe(order)),
      '</Topic>',
      links.length > 0 ? `<Viewpoints Guid="${view}">${element('Viewpoint', VIEWPOINT)}</Viewpoints>` : '',
      '</Markup>',
    );
    if (links.length > 0) files[`${id}/${VIEWPOINT}`] = viewpointOf(view, links);
  }
  return zipSync(files);
}
