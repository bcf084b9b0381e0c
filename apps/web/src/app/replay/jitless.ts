import { config } from 'zod';

// Before any schema is built: otherwise zod tries `eval`, which the security policy forbids.
config({ jitless: true });
