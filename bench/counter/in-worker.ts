// `contender` is an alias that the bundler points at one of `contenders/`.
import { load } from 'contender';
import { FIRST_TEXT, type Job, timeJob } from './trial';

const loading = load(async (name: string) => (await fetch(name)).arrayBuffer());

chrome.runtime.onMessage.addListener((job: Job | 'wake', _, respond) => {
  loading.then((count) => respond(job === 'wake' ? count(FIRST_TEXT, 'o200k') : timeJob(count, job)));
  return true;
});
