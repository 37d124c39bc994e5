import { useEffect, useState } from 'preact/hooks';
import type { Camera } from '../../ui/plan/camera.ts';

const REST_MS = 150;

/**
 * A crowded plan takes too long to paint for each step of a drag. So it is painted when the view comes to rest,
 * and meanwhile `transform` slides and stretches the last picture into place.
 */
export function useSettled(camera: Camera | undefined, isCrowded: boolean): { camera?: Camera; transform?: string } {
  const [rested, setRested] = useState<Camera>();
  useEffect(() => {
    if (!isCrowded) return setRested(undefined);
    const timer = setTimeout(() => setRested(camera), rested ? REST_MS : 0);
    return () => clearTimeout(timer);
  }, [camera?.x, camera?.y, camera?.scale, isCrowded]);

  if (!isCrowded || !camera || !rested) return { camera };
  const [right, down] = [(rested.x - camera.x) * camera.scale, (camera.y - rested.y) * camera.scale];
  return { camera: rested, transform: `translate(${right}px, ${down}px) scale(${camera.scale / rested.scale})` };
}
