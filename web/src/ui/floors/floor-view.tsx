import '../drawings/drawings.css';
import './floors.css';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Drawing, DrawingFile } from '../../documents/drawings/drawing.ts';
import { useServices } from '../services.ts';
import { FloorJob } from './floor-job.ts';
import { ScopeForm } from './scope-form.tsx';
import { TypesForm } from './types-form.tsx';

/** By the drawing's id. The answers outlive the tab. */
const jobs = new Map<string, FloorJob>();

interface FloorViewProps {
  file: DrawingFile;
  drawing: Drawing;
  onClose?(): void;
}

export function FloorView({ file, drawing, onClose }: FloorViewProps): JSX.Element {
  const services = useServices();
  const job = useMemo(() => {
    const known = jobs.get(file.id);
    if (known) return known;
    const started = new FloorJob(services, file.name, drawing);
    jobs.set(file.id, started);
    void started.survey();
    return started;
  }, [file.id]);
  const [isConfirmed, setConfirmed] = useState(job.traced.value !== undefined);

  async function trace(): Promise<void> {
    const before = job.traced.value;
    await job.trace();
    setConfirmed(job.traced.value !== before);
  }

  return isConfirmed && job.traced.value ? (
    <TypesForm job={job} scope={job.traced.value.scope} onBack={() => setConfirmed(false)} />
  ) : (
    <ScopeForm job={job} onTrace={trace} onClose={onClose} />
  );
}
