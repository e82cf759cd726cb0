// Letter case as DOS knows it: only the 26 letters have one.

export const upperCase = (text: string): string =>
  text.replace(/[a-z]+/g, (part) => part.toUpperCase());

export const lowerCase = (text: string): string =>
  text.replace(/[A-Z]+/g, (part) => part.toLowerCase());
