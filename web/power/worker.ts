import { expose } from 'comlink';
import { scoreGuesses } from './analysis.js';

const api = { scoreGuesses };
export type Api = typeof api;
expose(api);
