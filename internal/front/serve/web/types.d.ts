export interface Status {
  book: string;
  paragraphs: Paragraph[] | null;
  title: string;
  summary: string;
  findings: Finding[] | null;
  problem: string;
  draft: string;
  good: string;
  map: string;
  odds: Odds | null;
}

export interface Paragraph {
  id: string;
  number: number;
  title?: string;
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

export interface Score extends Named {
  hasInitial: boolean;
  capped: boolean;
  least: number;
  most: number;
}

export interface Catalogue extends Record<"items" | "counters" | "codewords" | "disciplines", Named[]> {
  scores: Score[];
  heroes: Record<string, Record<string, number>>;
  robots: (Named & { defence: number })[];
}

export type Figures = "hero" | "initial" | "counters";

export interface Outfit {
  hero: Record<string, number>;
  initial: Record<string, number>;
  counters: Record<string, number>;
  items: string[];
  codewords: string[];
  disciplines: string[];
  robot: string;
}

/** What the preview build of the player puts on its window. */
export interface Player {
  catalogue(): Catalogue;
  sheet(): Outfit;
  place(): Outfit & { paragraph: string };
  jump(paragraph: string, outfit?: Partial<Outfit>): unknown;
  replay(route: string[], outfit?: Partial<Outfit>): { forced: string[] };
  restart(outfit?: Partial<Outfit>): unknown;
}

/** What the map puts on its window. */
export interface Chart {
  state(): { chosen: string };
  restore(state: unknown): void;
  go(paragraph: string): void;
  offerReplay(play: (route: string[]) => void): void;
  markReader(paragraph: string): void;
}
