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
const [readme] = Object.values(
  import.meta.glob<string>('../../README.md', { query: '?raw', import: 'default', eager: true }),
);
/** The README's section that lists the pages by job, with its links as a page would write them. */
export const contents = readme
  .split('\n## Manual\n')[1]
  .split('\n## ')[0]
  .replaceAll('](docs/', '](');
export const names = Object.keys(texts).map((path) => path.slice(FOLDER.length, -'.md'.length));
