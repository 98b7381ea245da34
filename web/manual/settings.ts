import { text } from '../lib/kinds.js';
import { urlSettings } from '../lib/settings.js';

export const settings = urlSettings('manual', {
  /** The page of the manual, by its file's name. Without one, the list of pages shows. */
  page: text('', 100),
});
