// A chain from another project: the sample building has neither its level nor its types.
import type { Host } from '../../web/src/bridge/host.ts';
import { compileToolFolder } from '../../web/src/tools/compile-folder.ts';

const yaml = `format: 1
title: { en: Ticket booth, zh: 售票亭 }
description: Two walls and a door.
effect: write
parameters:
  level: { type: level, default: Ground, title: { en: Level, zh: 标高 } }
  height: { type: length, default: 2700 mm, title: { en: Height, zh: 高度 } }
`;

const stepsWith = (distance: number): string => `format: 1
steps:
  - name: front
    tool: create_walls
    arguments: { path: [[34000, 0], [40000, 0]], type: Stud 90, level: { parameter: level }, height: { parameter: height } }
  - tool: create_walls
    arguments: { path: [[34000, 4000], [40000, 4000]], type: Stud 90, level: { parameter: level }, height: 1100 }
  - tool: place_doors
    arguments: { type: Flush 800, host: { step: front }, distance: ${distance} }
`;

export function saveBooth(host: Host, doorAt = 1000) {
  const text = compileToolFolder({ set: 'my_tools', name: 'booth', yaml, steps: stepsWith(doorAt) });
  return host.call('tools.save', { text });
}
