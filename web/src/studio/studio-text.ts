// Studio's own words, apart from the pane's so that Revit's bundle does not carry them.
import { digits } from '../ui/text/digits.ts';
import { language } from '../ui/text/text.ts';

const en = {
  notRevit: 'This is not Revit. Changes last until Studio stops, and are never written to the IFC file.',
  open: 'Open IFC',
  drop: 'Drop an IFC file to open it',
  reading: (file: string): string => `Reading ${file}…`,
  opening: (file: string): string => `Opening ${file}…`,
  notOpened: 'The file was not opened. The open model is unchanged.',
  oneFile: { message: 'Studio opens one file at a time.', next: 'Drop a single IFC file.' },
  notes: (file: string, count: number): string => `${count} ${count === 1 ? 'note' : 'notes'} on ${file}`,
  undo: (step: string | null): string => (step ? `Undo: ${step}` : 'Undo'),
  redo: (step: string | null): string => (step ? `Redo: ${step}` : 'Redo'),
  resize: 'Resize the pane',
  level: 'Level',
  plan: (level: string): string => `Plan of ${level}. Arrow keys pan, + and − zoom, and Space picks at the centre.`,
  emptyLevel: 'Nothing is drawn on this level.',
  noLevels: 'This model has no levels, so there is no plan.',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  fit: 'Zoom to fit',
  pickPoint: 'Click a point',
  pickElements: (count: number): string => (count > 0 ? `${digits(count)} picked` : 'Click the elements'),
  finish: 'Finish',
  preview: 'Preview, not yet applied',
};

const zh: typeof en = {
  notRevit: '这不是 Revit。修改只保留到 Studio 退出，绝不会写入 IFC 文件。',
  open: '打开 IFC',
  drop: '松开即可打开 IFC 文件',
  reading: (file) => `正在读取 ${file}…`,
  opening: (file) => `正在打开 ${file}…`,
  notOpened: '文件未能打开，当前模型保持不变。',
  oneFile: { message: 'Studio 一次只能打开一个文件。', next: '请只拖入一个 IFC 文件。' },
  notes: (file, count) => `关于 ${file} 的 ${count} 条说明`,
  undo: (step) => (step ? `撤销：${step}` : '撤销'),
  redo: (step) => (step ? `重做：${step}` : '重做'),
  resize: '调整面板大小',
  level: '标高',
  plan: (level) => `${level} 平面图。方向键平移，+ 和 − 缩放，空格键在中心拾取。`,
  emptyLevel: '此标高上没有可显示的图元。',
  noLevels: '此模型没有标高，因此没有平面图。',
  zoomIn: '放大',
  zoomOut: '缩小',
  fit: '缩放匹配',
  pickPoint: '请点击一个点',
  pickElements: (count) => (count > 0 ? `已拾取 ${digits(count)} 个` : '请点击图元'),
  finish: '完成',
  preview: '预览，尚未应用',
};

export function studioText(): typeof en {
  return { en, zh }[language.value];
}
