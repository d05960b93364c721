import type { Load } from '../trial';

/** Shows what the runtime itself takes. */
export const load: Load = async () => () => 0;
