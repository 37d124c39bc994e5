import type { JSX } from 'preact';
import type { PlanPoint } from '../../words/measure.ts';
import { Button } from '../parts/button.tsx';
import { useServices } from '../services.ts';
import { t } from '../text/text.ts';
import { type EditorProps, TypedInput } from './typed-input.tsx';
import { usePick } from './use-pick.ts';

export function PointsEditor(props: EditorProps): JSX.Element {
  const { parameter, onChange } = props;
  const { agent, sketch } = useServices();
  const isSingle = parameter.type === 'point';

  const pick = usePick(async (signal) => {
    const most = isSingle ? 1 : (parameter.max ?? Infinity);
    let points: PlanPoint[] = [];
    try {
      while (points.length < most && !signal.aborted) {
        const point = (await agent.pick('point', signal))?.points[0];
        if (!point) return;
        points = [...points, point];
        sketch.value = points;
        onChange(isSingle ? point : points);
      }
    } finally {
      sketch.value = [];
    }
  });

  return (
    <>
      <TypedInput {...props}>
        <Button look={pick.isPicking ? 'primary' : 'plain'} icon="pick" hint={t().form.pickHint} onClick={pick.toggle}>
          {pick.isPicking ? t().form.done : t().form.pick}
        </Button>
      </TypedInput>
      {pick.isPicking && <p class="fine picking">{t().form.pickingPoints}</p>}
    </>
  );
}
