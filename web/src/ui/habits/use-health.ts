import { signal } from '@preact/signals';
import type { HealthService } from '../../tools/habits/start-health.ts';
import { useServices } from '../services.ts';

const started = new WeakMap<Promise<HealthService>, { value: HealthService | undefined }>();

/** Absent only until it has first loaded, so that a list of tools does not jump each time it is shown. */
export function useHealth(): HealthService | undefined {
  const { health, attempt } = useServices();
  const known = started.get(health);
  if (known) return known.value;
  const service = signal<HealthService>();
  started.set(health, service);
  attempt(
    health.then((loaded) => {
      service.value = loaded;
    }),
  );
  return service.value;
}
