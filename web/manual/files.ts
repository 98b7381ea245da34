/** The manual's files, which the site carries. */
export const FOLDER = '../../docs/';
export const texts = import.meta.glob<string>('../../docs/*.md', {
  query: '?raw',
  import: 'default',
});
export const images = import.meta.glob<string>('../../docs/images/*', {
  import: 'default',
  eager: true,
});
export const names = Object.keys(texts).map((path) => path.slice(FOLDER.length, -'.md'.length));
