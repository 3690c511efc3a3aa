export interface Status {
  title: string;
  summary: string;
  findings: Finding[] | null;
  problem: string;
  draft: string;
  good: string;
  map: string;
  odds: Odds | null;
}

export interface Finding {
  severity: "error" | "warning" | "note";
  rule: string;
  place: string;
  paragraph: string;
  message: string;
  help: string;
  excerpt: [string, string, string];
  route: string[] | null;
}

export interface Odds {
  win: { low: number; high: number };
  exact: boolean;
  noVictory: boolean;
  aside: string;
  text: string;
}

export interface Named {
  id: string;
  name: string;
}

export interface Outfit {
  hero: Record<string, number>;
  counters: Record<string, number>;
  items: string[];
  codewords: string[];
  disciplines: string[];
  robot: string;
}

/** What the preview build of the player puts on its window. */
export interface Player {
  catalogue(): Record<"items" | "counters" | "codewords" | "disciplines" | "robots", Named[]> & { rules: string; paragraphs: { id: string; title?: string }[] };
  place(): Outfit & { paragraph: string };
  jump(paragraph: string, outfit?: Partial<Outfit>): unknown;
  replay(route: string[]): { forced: string[] };
  restart(outfit?: Partial<Outfit>): unknown;
}

/** What the map puts on its window. */
export interface Chart {
  state(): { chosen: string };
  restore(state: unknown): void;
  go(paragraph: string): void;
  markReader(paragraph: string): void;
}
