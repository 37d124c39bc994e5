import { useEffect, useState } from 'preact/hooks';
import type { McpStatus } from '../../bridge/mcp.ts';
import { type Loaded, useLoaded } from '../parts/use-loaded.ts';
import { useServices } from '../services.ts';

/** The switch, its clients and their activity, as the host last told of them. */
export function useMcp(): Loaded<McpStatus> {
  const { host } = useServices();
  const [told, setTold] = useState<McpStatus>();
  useEffect(() => host.on('mcp.changed', setTold), []);
  const first = useLoaded(() => host.call('mcp.status', {}), []);
  return told ? { value: told } : first;
}
