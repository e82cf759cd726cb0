/** What the menu remembers between visits. */
export interface MenuMemory {
  selected?: string;
  /** For each cartridge, the choice made for each of its switches. */
  readonly choices: Map<string, number[]>;
}
