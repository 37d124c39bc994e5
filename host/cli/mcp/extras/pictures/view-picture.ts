import { z } from 'zod';
import type { Drawing } from '../../../../../web/src/ui/plan/drawing.ts';
import { loadDrawing } from '../../../../../web/src/ui/plan/drawing.ts';
import { quoted, refusal } from '../../arguments.ts';
import { defineTool } from '../../gateway-tool.ts';
import { sketchPlan, sketchSheet } from './sketch.ts';

const MOST_TEXTS = 150;

export const viewPicture = defineTool({
  name: 'view_picture',
  title: 'Picture of a view',
  description: 'A PNG of a view or sheet, by default the active one. Studio sketches only plans and sheets.',
  effect: 'read',
  input: { view: z.string().optional(), pixels: z.int().min(200).max(2400).default(1200) },
  async run({ view, pixels }, call) {
    const { host, document } = await call.model('read');
    const { name, png, drawn } = await host.call('view.picture', { document: document.token, view, pixels });
    if (png) return { view: name, source: "Revit's image export", image: { data: png, mimeType: 'image/png' } };

    const drawings = drawn?.is === 'sheet' ? drawn.viewports.map(({ drawing }) => drawing) : [drawn];
    const levels = new Map<string, Drawing>();
    for (const one of drawings)
      if (one?.is === 'drawing' && one.level) levels.set(one.level, await loadDrawing(host, document, one.level));
    const [level] = levels.values();
    const sketch =
      drawn?.is === 'sheet'
        ? sketchSheet(drawn, levels, pixels)
        : drawn?.is === 'drawing' && level && sketchPlan(drawn, level, pixels);
    if (!sketch) throw refusal('needs-revit', `Studio cannot draw ${quoted(name)}.`, 'Name a plan or a sheet.');
    return {
      view: name,
      source:
        "Studio's sketch of the stand-in's outlines, not Revit's drawing. It has no line weights, hatches or title block family.",
      extentMm: sketch.extent,
      lettering: sketch.texts.slice(0, MOST_TEXTS),
      image: { data: sketch.png.toString('base64'), mimeType: 'image/png' },
    };
  },
});
