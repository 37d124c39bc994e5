import type { JSX } from 'preact';

const PATHS = {
  send: 'M8 13V3M3.5 7.5 8 3l4.5 4.5',
  previous: 'M13 8H3M7 4 3 8l4 4',
  next: 'M3 8h10M9 4l4 4-4 4',
  close: 'M4 4l8 8M12 4l-8 8',
  check: 'M3 8.5 6.5 12 13 4.5',
  plus: 'M8 3v10M3 8h10',
  minus: 'M3 8h10',
  edit: 'M3 13l.7-3L11 2.7 13.3 5 6 12.3zM9.5 4.2l2.3 2.3',
  code: 'M5.5 4.5 2 8l3.5 3.5M10.5 4.5 14 8l-3.5 3.5',
  pick: 'M8 1.5v3.5M8 11v3.5M1.5 8H5M11 8h3.5M8 3.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9',
  warning: 'M8 2l6.5 11.5h-13zM8 6.5v3M8 11.5v.01',
  undo: 'M5.5 3 2.5 6l3 3M2.5 6H10a3.5 3.5 0 0 1 0 7H7',
  redo: 'M10.5 3l3 3-3 3M13.5 6H6a3.5 3.5 0 0 0 0 7h3',
  fit: 'M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10',
  pin: 'M5.5 2h5M6.3 2v4L4 9.5h8L9.7 6V2M8 9.5V14',
  info: 'M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2M8 7.5V11M8 5.2v.01',
  earlier: 'M2.5 8A5.5 5.5 0 1 0 4 4.2L2.5 5.8M2.5 2.8v3h3M8 5.5V8l2 1.3',
  pane: 'M2 3h12v10H2zM9.5 3v10M11.2 5.5h1.1M11.2 7.5h1.1',
  test: 'M5.5 3h-2v11h9V3h-2M5.5 2h5v2h-5zM5.8 9l1.6 1.7 2.8-3.5',
  open: 'M2 12.5v-9h4L7.5 5H14v7.5z',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
