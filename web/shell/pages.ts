/** The pages that are not chapters. Each is a folder whose `index.tsx` exports it, heading and all. */
export interface Page {
  /** The folder, and the route. The page also gets the routes under it, such as `id/more`. */
  id: string;
  title: string;
  /** Whether the navigation bar links to it. The foot of every page links to them all. */
  prominent?: boolean;
}

export const pages: Page[] = [
  { id: 'challenges', title: 'Challenges', prominent: true },
  { id: 'grade', title: 'Grading' },
  { id: 'glossary', title: 'Glossary' },
  { id: 'manual', title: 'Manual' },
];
