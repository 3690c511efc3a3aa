import type { Game, Graph, Hero, Paragraph, Roll, State } from "./engine/types.js";

/** The book as the page carries it. Its HTML was escaped when the page was made. */
export interface Edition extends Graph {
  title: string;
  subtitle?: string;
  author?: string;
  description?: string;
  /** A key of `images`. */
  cover?: string;
  lang: string;
  /** Changes with the rules or the words of any paragraph. */
  build: string;
  paragraphs: Passage[];
  front: string;
  back: string;
  rulebook: string;
  images: Record<string, string>;
}

export interface Passage extends Paragraph {
  /** The published number: all that a reader sees or types. */
  number: number;
  title?: string;
  /** The title as HTML, if it has emphasis. */
  heading?: string;
  html: string;
  /** The sections that stand above it. */
  before?: string;
  /** Fingerprints of its rules, and of its words. */
  stamp: string;
  print: string;
  /** The condition of each choice that has one, and of fleeing, in words. */
  needs?: Record<number, string>;
  fleeNeeds?: string;
  /** The same for offers, by the JSON of the condition. */
  offerNeeds?: Record<string, string>;
  /** Some of an unread sentence is played by its marks. */
  partly?: boolean;
  /** The choices that may be ways out of its fight, for all that gbtool has understood. */
  unreadExits?: number[];
  /** Some rule here is the reader's job, and may concern what `mentions` names. */
  unread?: boolean;
  mentions?: string[];
}

export interface Book extends Game {
  book: Edition;
  paragraphs: Map<string, Passage>;
}

/** One line of what the dice and the rules did. It is kept in words, so it outlives a change to the book. */
export interface Line {
  text: string;
  tone: "" | "good" | "bad" | "round";
  who: string;
  faces: number[];
  sum: string;
  fight: boolean;
}

/** Something that the reader wrote on the sheet: an item, or a score when it is `counted`. */
export interface Extra { name: string; counted: boolean; value: number; at: string }

/** All that undo brings back. */
export interface Moment {
  state: State;
  /** The State on entering this paragraph. */
  entry: State;
  /** What happened on the way out of the last paragraph, then in this one. */
  carried: Line[];
  log: Line[];
  round: number;
  /** The Initial values that the hero set out with. */
  first: Hero;
  extras: Extra[];
  /** The points taken from each of the paragraph's enemies, in a fight played by hand. */
  tallies: number[];
}

/** A Moment with the lines that led to it. */
export interface Move { moment: Moment; fresh: Line[] }

/** How to know a paragraph again: its print, its rules without their numbers, and samples of its words and of its neighbours' prints. */
export interface Landmark { print: string; shape: string; phrases: string; around: string }
/** `roll` has a short entry for every paragraph of that edition. */
export interface Landmarks { build: string; roll: string; places: Record<string, Landmark> }

/** What the reader has seen over all their games. A link from "" is a start. */
export interface Found { links: [string, string][]; endings: string[]; landmarks: Landmarks }

/** The reader came `from` a paragraph, or from "" at a start, or went `back` to a move undone or saved. With neither, only `end` changed. */
export interface TrailStep { at: string; from?: string; back?: boolean; end?: string }
export interface Play { id: string; build: string; hero: Hero; trail: TrailStep[] }
/** A note for the writer. */
export interface Flag { at: string; number: number; print: string; build: string; text: string }
export interface Playtest { games: Play[]; notes: Flag[] }

/** A game in hand. Its id stays the same through bookmarks, files and editions. */
export interface Sitting { id: string; now: Moment; past: Moment[]; notes: string }

export interface Save extends Sitting {
  format: string;
  version: number;
  book: { title: string; author: string; rules: string; build: string };
  date: string;
  number: number;
  stamp: string;
  landmarks: Landmarks;
  found?: Found;
  playtest?: Playtest;
}

/** What a save may overlook. `anyhow` goes back to the last paragraph that still exists, or on foot, and `draft` keeps what is not declared. */
export interface Leave { anyTitle?: boolean; anyhow?: boolean; draft?: boolean }
export interface Restored extends Sitting { found: Found[]; playtest?: Playtest; changes: string[] }
export interface Refusal { refusal: string; remedy?: { label: string; leave: Leave } }

/** `told` is set once it has been announced, so that a redraw does not say it again. */
export interface Notice { text: string; told?: boolean; label?: string; action?: () => void }
export interface Settings { theme: string; size: string; keys: string }
export type HeroRolls = Record<string, Roll>;
