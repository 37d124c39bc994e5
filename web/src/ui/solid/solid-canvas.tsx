import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Examined } from '../../solids/examine.ts';
import { theme } from '../appearance.ts';
import { useSize } from '../plan/use-canvas.ts';
import { t } from '../text/later-text.ts';
import { FIRST_ORBIT, type Orbit, pictureOf } from './scene.ts';

const PER_PIXEL = 0.01;
const PER_KEY = Math.PI / 12;
/** Just short of straight down, where the camera would not know which way is up. */
const STEEPEST = Math.PI / 2 - 0.001;

type Move = (orbit: Orbit) => Orbit;

const within = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

const turned =
  (right: number, down: number): Move =>
  ({ turn, tilt, zoom }) => ({ turn: turn - right, tilt: within(tilt + down, -STEEPEST, STEEPEST), zoom });

const zoomed =
  (factor: number): Move =>
  (orbit) => ({ ...orbit, zoom: within(orbit.zoom * factor, 0.5, 20) });

const KEYS: Record<string, Move> = {
  ArrowLeft: turned(-PER_KEY, 0),
  ArrowRight: turned(PER_KEY, 0),
  ArrowUp: turned(0, -PER_KEY),
  ArrowDown: turned(0, PER_KEY),
  '+': zoomed(1.25),
  '=': zoomed(1.25),
  '-': zoomed(0.8),
  Home: () => FIRST_ORBIT,
};

export function SolidCanvas({ examined, name }: { examined: Examined; name: string }): JSX.Element {
  const words = t().solids;
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSize(canvas);
  const [orbit, move] = useState(FIRST_ORBIT);
  const picture = useMemo(() => pictureOf(examined), [examined]);
  useEffect(() => picture?.dispose, [picture]);
  useLayoutEffect(() => {
    if (canvas.current && size) picture?.draw(canvas.current, size, orbit);
  }, [picture, size, orbit, theme.value]);
  if (!picture) return <p class="muted solid-absent">{words.noWebGl}</p>;

  return (
    <>
      <canvas
        ref={canvas}
        tabIndex={0}
        role="img"
        aria-label={`${words.picture(name)} ${words.keys}`}
        title={words.keys}
        onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
        onPointerMove={({ currentTarget, pointerId, movementX, movementY }) => {
          if (currentTarget.hasPointerCapture(pointerId)) move(turned(movementX * PER_PIXEL, movementY * PER_PIXEL));
        }}
        onDblClick={() => move(FIRST_ORBIT)}
        onWheel={(event) => {
          // Until it is clicked, the wheel scrolls the conversation.
          if (document.activeElement !== event.currentTarget) return;
          event.preventDefault();
          move(zoomed(event.deltaY < 0 ? 1.15 : 1 / 1.15));
        }}
        onKeyDown={(event) => {
          const pressed = KEYS[event.key];
          if (!pressed || event.ctrlKey || event.metaKey || event.altKey) return;
          event.preventDefault();
          move(pressed);
        }}
      />
      {orbit === FIRST_ORBIT && <span class="muted solid-hint">{words.drag}</span>}
    </>
  );
}
