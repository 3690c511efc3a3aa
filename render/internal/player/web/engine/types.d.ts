// The graph, as package schema writes it less its source positions, and the state of a game.

/** Such as "1d6+2" or "7". */
export type Dice = string;
export type Score = "skill" | "stamina" | "luck" | "fate" | "defence";

export interface Graph {
  rules: string;
  system: System;
  start: string;
  options: { fleeAtEqualSpeed?: boolean; parryHampersAttack?: boolean; noUndo?: boolean };
  hero: { skill?: Dice; stamina?: Dice; luck?: Dice; blow?: Dice; items?: string[] };
  items?: Item[];
  counters?: Counter[];
  codewords?: Name[];
  disciplines?: Name[];
  robots?: Robot[];
  paragraphs: Paragraph[];
}

export interface System {
  scores?: ScoreRule[];
  tests?: Test[];
  tables?: { id: string; rows: number[]; columns: number[]; cells: number[][] }[];
  figures?: Figure[];
  fight?: FightSystem;
  always?: FightRule[];
  bag?: number;
  robots?: boolean;
}

export interface Figure { id: string; name: string; french: string }
export interface ScoreRule extends Figure { slot?: Score; start?: Dice; times?: number; capped?: boolean; fatal?: boolean }
export interface Test { id?: string; score: string; dice: Dice; cost?: number; reach?: number }
export interface FightSystem { round?: FightRule[]; wound?: number; flight?: number; luck?: boolean; duel?: boolean; parry?: number; force?: string }
export interface Formula { op: string; dice?: Dice; name?: string; args?: Formula[] }
export interface Offer { label?: string; if?: Condition; effects: Effect[]; repeats?: boolean }

export interface Instruction {
  op: string;
  skip?: number;
  if?: Condition;
  effect?: Effect;
  test?: Step;
  dice?: Dice;
  foeDice?: Dice;
  args?: Formula[];
  label?: string;
  end?: string;
}

export interface Name { id: string; name: string; aliases?: string[] }
export interface Item extends Name { skill?: number; applies?: string; heals?: number; fixed?: boolean; serial?: string; weightless?: boolean }
export interface Counter extends Name { start: number; heals?: number; max?: number; hidden?: boolean; inferred?: boolean }
export interface Robot extends Name { defence: number; speed?: string; bonus: number; abilities?: string; tags?: string[]; rules?: FightRule[] }

export interface Paragraph {
  id: string;
  ending?: string;
  todo?: boolean;
  stamp?: string;
  choices: Choice[];
  enemies?: Enemy[];
  steps?: Step[];
  leaving?: Step[];
}

export interface Guard { on?: Outcome; if?: Condition; unless?: number[] }
export interface Outcome { step: number; kind: string; n?: number; faces?: number[] }
export interface Condition { op: string; name?: string; compare?: string; value?: number; speed?: string; sides?: Formula[]; args?: Condition[] }
export interface Choice extends Guard { to: string; must?: boolean; trusted?: boolean; effects?: Effect[]; secret?: boolean; restart?: boolean; return?: boolean; back?: boolean; whenever?: Condition }
export interface Step extends Guard { fork?: number; effects?: Effect[]; test?: Score; dice?: Dice; cost?: number; reach?: number; roll?: Dice; fight?: Fight; end?: string }
export interface Effect { op: string; score?: Score; initial?: boolean; amount?: Dice; by?: Formula; applies?: string; name?: string; offers?: Offer[]; count?: number }
export interface Fight { enemies: number[]; manual?: boolean; again?: boolean; rules?: FightRule[]; exits?: Exit[] }
export interface Exit { kind: string; n?: number; if?: Condition; readsOn?: boolean }

export interface FightRule extends Guard {
  kind: string;
  value?: number;
  by?: Formula;
  dice?: Dice;
  against?: string;
  when?: string;
  eachFoe?: boolean;
  do?: Instruction[];
  label?: string;
  /** The id of the robot whose ability it is. Only a plan sets it. */
  robot?: string;
}

export interface Enemy extends Name {
  kind: "on-foot" | "robot" | "duel" | "own";
  figures?: { id: string; value: Dice }[];
  ally?: boolean;
  skill?: number;
  stamina?: number;
  defence?: number;
  speed?: string;
  endurance?: number;
  damage?: Dice;
  tags?: string[];
}

/** A graph made ready to play. */
export interface Game {
  book: Graph;
  paragraphs: Map<string, Paragraph>;
  items: Map<string, Item>;
  counters: Map<string, Counter>;
  codewords: Map<string, Name>;
  disciplines: Map<string, Name>;
  robots: Map<string, Robot>;
  duelAssaults: number;
  fights: FightSystem;
  jumps: Choice[];
  /** The enemies whose wounds outlast a fight, and the duel of each that fights in a band. */
  scarred: Set<string>;
  bands: Map<string, string>;
}

/** Scores by their key: the slot, or the id of a counter. */
export type Hero = Record<string, number>;
/** `at`, here and in a Belonging, is the paragraph where it was found. */
export interface RobotSheet { id: string; defence: number; initial: number; at: string }
/** `robot` is the one that the item is fixed to, or "". */
export interface Belonging { id: string; robot: string; at: string }

/** The fields mean what they do in the Go engine's Snapshot, but `visited` holds every paragraph left so far. */
export interface State extends Place {
  scores: Hero;
  initial: Hero;
  fate: number;
  footBonus: number;
  pilotBonus: number;
  robot: RobotSheet;
  parked: RobotSheet[];
  items: Belonging[];
  counters: Record<string, number>;
  codewords: string[];
  disciplines: string[];
  visited: string[];
  fight: Combat;
  duel: { foe: string; endurance: number; assaults: number; parried: boolean; wounds: Record<string, number> };
  bookmarks: Bookmark[];
  initials: Record<string, number>;
  seized: string[];
  scars: Record<string, number>;
  /** Unlike the Go engine's, these are kept whether or not a rule asks. Those of a clash end in the enemy's place, as in "margin0". */
  facts: Record<string, number>;
  /** The rule being played comes last. */
  frames: Frame[];
}

export interface Frame { when: string; rule: number; at: number; foe: number; roll: number; foeRoll: number; passed: boolean; fighting: boolean; then: string }

export interface Place {
  paragraph: string;
  phase: string;
  end: string;
  part: number;
  step: number;
  effect: number;
  choice: number;
  gone: number;
  cut: number;
  results: { step: number; kind: string; n: number }[];
  spent: number[];
  picked: number[];
}

/** `visited` says whether the paragraph had been entered before, and `stamp` what its rules were. */
export interface Bookmark extends Place { visited: boolean; stamp: string }

export interface Combat {
  rules: number[];
  wounds: number[];
  rounds: number;
  target: number;
  incoming: number[];
  damage: number;
  wounded: boolean;
  foeWounded: boolean;
  fleeing: boolean;
  hampered: boolean;
  landed: boolean;
  forced: boolean;
  stage: string;
  /** By a creature's place and the figure's id, as in "0 skill". */
  changes: Record<string, number>;
}

export interface Terms {
  strength: number;
  foeStrength: number;
  deal: number;
  suffer: number;
  flight: number;
  together?: boolean;
  fleeAlways?: boolean;
  manual?: boolean;
  guard: number;
  guarded?: boolean;
  blow?: Dice;
  throw?: boolean;
  noParry?: boolean;
  noRiposte?: boolean;
  noForce?: boolean;
}

export interface Action { kind: string; index?: number; force?: boolean; foe?: number; outcome?: string }
export interface Option extends Action { closed?: string; if?: Condition }
export interface Roll { faces: number[]; total: number }

export interface GameEvent {
  kind: string;
  paragraph: string;
  enemy?: number;
  ally?: string;
  roll?: Roll;
  foeRoll?: Roll;
  against?: number;
  score?: string;
  outcome?: string;
  effect?: Effect;
  before?: number;
  after?: number;
  name?: string;
}

/** Gives the face of one die, from 1 to sides. */
export type Die = (sides: number) => number;

/** A State being looked at. */
export interface Scene { game: Game; state: State }

/** A State being changed. `entry` is the State as it was on entering a paragraph, if that happened. */
export interface Turn extends Scene { die: Die; events: GameEvent[]; entry?: State; jumps?: number }

/** Gives dice a figure, by throwing them or not. */
export type Total = (dice?: Dice) => number;
