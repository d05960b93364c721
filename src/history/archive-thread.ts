import { expose } from 'comlink';
import { readArchive } from './archive';

/* A Web Worker, so that the page still answers while a large export is read and checked. */

expose(readArchive);
