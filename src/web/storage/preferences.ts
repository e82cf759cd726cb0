// Small settings. Where the browser refuses to keep them, they last until the page closes.

type Name = 'language' | 'muted' | 'pixels' | `${'progress' | 'cpu'}.${string}`;

export function preference(name: Name): string | undefined {
  try {
    return localStorage.getItem(`co40.${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function setPreference(name: Name, value: string | boolean): void {
  try {
    localStorage.setItem(`co40.${name}`, String(value));
  } catch {
    // The database is blocked too, and it tells the player.
  }
}
