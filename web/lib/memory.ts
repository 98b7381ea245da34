/** Conveniences that outlast a reload. A frame in another site's page may be denied storage. */
type Store = 'localStorage' | 'sessionStorage';

export function recall(store: Store, name: string): string | undefined {
  try {
    return window[store].getItem(`cofferdam:${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(store: Store, name: string, value: string): void {
  try {
    window[store].setItem(`cofferdam:${name}`, value);
  } catch {
    // The page works as well without, and only forgets.
  }
}
