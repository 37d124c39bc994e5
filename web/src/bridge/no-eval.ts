// Import this before any schema. zod probes for `eval`, which the Content Security Policy reports as a violation.
import { z } from 'zod';

z.config({ jitless: true });
