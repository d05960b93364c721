import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { SITES, siteById } from '../../src/sites/list';
import { open } from '../unit/sites/page';

const FOLDER = resolve(import.meta.dirname, '../../../shared/captures');

/** Every recorded page and answer of a supported site, as `site/file`. */
export const CAPTURES = SITES.flatMap(({ id }) =>
  readdirSync(`${FOLDER}/${id}`)
    .filter((file) => file !== 'SOURCES.tsv')
    .map((file) => `${id}/${file}`),
);

export const siteOf = (capture) => siteById(capture.split('/')[0]);

export const contentOf = (capture) => readFileSync(`${FOLDER}/${capture}`, 'utf8');

export const openCapture = (capture) => open(`${siteOf(capture).origin}/`, contentOf(capture));
