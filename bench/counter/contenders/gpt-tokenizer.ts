import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import type { Load } from '../trial';

const options = { disallowedSpecial: new Set<string>() };

export const load: Load = async () => (text) => countTokens(text, options);
