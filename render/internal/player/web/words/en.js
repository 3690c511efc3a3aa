// All that the page says in English. A French book gets fr.js in its place.

/** @typedef {Record<string, string>} Table */
/** @typedef {(text: string) => string} Phrase */
/** @typedef {(n: number) => string} Counted */

export const words = {
  /** @type {(label: string, value: string) => string} */
  pair: (label, value) => `${label}: ${value}`,
  /** @type {Table} */
  scores: { skill: "SKILL", stamina: "STAMINA", endurance: "ENDURANCE", luck: "LUCK", fate: "FATE", defence: "DEFENCE" },
  /** @type {Table} */
  speeds: { slow: "Slow", medium: "Medium", fast: "Fast", "very-fast": "Very Fast" },
  /** @type {Table} */
  bonuses: { always: "Attack Strength", "on-foot": "Attack Strength on foot", piloting: "Attack Strength when piloting" },
  /** @type {Table} */
  tools: { undo: "Undo", dice: "Dice", flag: "Flag", map: "Map", saves: "Saves", menu: "Menu" },
  /** @type {Table} */
  dialogs: { flag: "Notes for the author", map: "Map and endings", saves: "Saved games", menu: "Menu", rules: "Rules of the game" },
  close: "Close",
  dismiss: "Dismiss",

  newAdventure: "New adventure",
  /** @type {Phrase} */
  continueAt: (number) => `Continue at ${number}`,
  toHero: "Meet your hero",
  yourHero: "Your hero",
  youCarry: "You set out with",
  rollAgain: "Roll again",
  begin: "Begin the adventure",

  /** @type {Table} */
  actions: {
    "read-on": "Read on", leave: "Leave it", roll: "Roll the dice", luck: "Test your Luck", skill: "Test your Skill",
    attack: "Attack", flee: "Flee", deal: "Deal the wound", suffer: "Take the wound", parry: "Parry",
    dismount: "Park", abandon: "Abandon", remount: "Get in", decline: "Do without", done: "Go on", drop: "Leave behind",
  },
  /** @type {Phrase} */
  take: (name) => `Take “${name}”`,
  use: "Use",
  bagFull: "Your bag is too full.",
  /** @type {Counted} */
  choose: (n) => `Choose ${n}.`,
  fightOn: "Fight to the end",
  fleeHint: "costs one wound",
  /** @type {Counted} */
  points: (n) => `${n} point${n === 1 ? "" : "s"}`,
  /** @type {Counted} */
  forceHint: (left) => `double damage · ${left} left`,
  /** @type {(lucky: number, unlucky: number) => string} */
  luckHint: (lucky, unlucky) => `${lucky} if lucky, ${unlucky} if not`,
  /** @type {(guard: number, attack: boolean, cost: number) => string} */
  parryHint: (guard, attack, cost) => `roll under ${guard}, then ${attack ? "attack" : "DEFENCE"} −${cost}`,
  /** @type {(n: number) => Table} */
  verdicts: (n) => ({
    lucky: "I was lucky", unlucky: "I was unlucky", pass: "I passed", fail: "I failed", win: "I won", died: "I was killed",
    flee: n ? `I fled after round ${n}` : "I fled", lose: "I was beaten", destroyed: "My robot was destroyed", rounds: `Round ${n} is over`,
    "foe-at-most": `The enemy is down to ${n}`, wounded: "I was wounded", "foe-wounded": "I wounded the enemy",
    when: `The fight is cut short (${n})`, hit: "My blow landed", miss: "My blow missed", survived: "We both still stand",
  }),

  you: "You",
  enemy: "Your enemy",
  speed: "Speed",
  bonus: "Bonus",
  abilities: "Special abilities",
  combatBonus: "Combat Bonus",
  damage: "Damage",
  parry: "Parry",
  attackForce: "Attack Force",
  attackRoll: "Attack roll",
  luckTest: "Luck test",
  skillTest: "Skill test",
  /** @type {Counted} */
  round: (n) => `Round ${n}`,
  earlierRounds: "Earlier rounds",
  /** @type {(name: string, figure: number) => string} */
  against: (name, figure) => `against ${name} ${figure}`,
  /** @type {Counted} */
  needed: (n) => `${n} needed`,
  /** @type {(name: string, value: number) => string} */
  unchanged: (name, value) => `${name} stays at ${value}`,
  /** @type {Phrase} */
  initial: (name) => `Initial ${name}`,
  /** @type {Phrase} */
  destroyed: (name) => `${name} is destroyed.`,
  blows: {
    dealt: "Your blow lands.", missed: "Your blow misses.", tie: "A tie: nobody is hurt.", fended: "You fend off the blow.",
    dodged: "The riposte misses.", parried: "You parry the blow.", unparried: "Your parry fails.",
    taken: "You are hit.",
  },
  /** @type {Table} */
  outcomes: {
    lucky: "You are lucky.", unlucky: "You are unlucky.", pass: "You pass the test.", fail: "You fail the test.",
    win: "You have won the fight.", flee: "You have fled.", lose: "You are beaten.", destroyed: "Your robot is destroyed.",
    rounds: "The fight breaks off.", when: "The fight breaks off.", "foe-at-most": "Your enemy is weakened.", wounded: "You were wounded.",
    "foe-wounded": "You wounded your enemy.", hit: "Your blow landed.", miss: "Your blow missed.", survived: "Your enemy still stands.",
  },
  /** @type {Record<string, Phrase>} */
  effects: {
    take: (name) => `Gained: ${name}`, "may-take": (name) => `Gained: ${name}`, drop: (name) => `Lost: ${name}`,
    note: (name) => `Noted: ${name}`, erase: (name) => `Erased: ${name}`, learn: (name) => `Learnt: ${name}`,
    seize: (name) => `Lost: ${name}`, regain: (name) => `Gained: ${name}`, become: (name) => `Your robot is now ${name}.`,
    pilot: (name) => `You now pilot ${name}.`, dismount: () => "You park your robot.", remount: () => "You are back in your robot.",
    abandon: () => "You leave your robot behind.", "duel-over": () => "The duel is over.",
  },

  /** @type {Table} */
  reasons: {
    outcome: "Things went another way.", must: "You must take another way.", gone: "That moment has passed.", condition: "This is not open to you now.",
    spent: "You have just come back from there.", "too-soon": "It is too soon to flee.", over: "This adventure is over.",
    decide: "Decide above first.", fight: "The fight comes first.", dice: "The dice come first.", flee: "You must flee first.",
  },
  startByHand: "Set its starting value yourself",
  notOnSheet: "Your Adventure Sheet says otherwise, but you know best.",
  /** @type {Phrase} */
  onlyIf: (condition) => `You can do this only if ${condition}.`,
  /** @type {(equalWillDo: boolean) => string} */
  tooSlow: (equalWillDo) => `To flee, you need a robot that is ${equalWillDo ? "as fast as" : "faster than"} your enemy.`,
  /** @type {(dice: string, score: string, reach?: number) => string} */
  testHint: (dice, score, reach) => (reach ? `${dice} plus ${score}, to reach ${reach}` : `${dice}, no more than ${score}`),
  /** @type {Phrase} */
  whichWay: (number) => `Several ways lead to ${number}. Which do you take?`,
  secretWay: "The number that you worked out",
  /** @type {Phrase} */
  nowAt: (value) => `, now ${value}`,
  /** @type {Counted} */
  youRolled: (n) => `You rolled ${n}.`,
  turnTo: "Turn to",
  backTo: "Go back to",
  go: "Go",
  turnAnyway: "Turn there anyway",
  /** @type {Phrase} */
  noSuchNumber: (typed) => `This book has no paragraph ${typed}.`,
  /** @type {Phrase} */
  leadsNowhere: (number) => `No known way leads from here to ${number}.`,
  /** @type {Phrase} */
  undone: (number) => `Undone. You are at ${number}.`,

  restIsYours: "The changes shown are already made. The rest of the underlined rule is yours to apply.",
  yourJob: "The underlined rule is yours to apply.",
  fightByHand: "Play this fight by hand, then say how it ended.",
  testByHand: "Make this test by hand, then say how it went.",
  oneDie: "One die",
  twoDice: "Two dice",
  otherDice: "Other dice, such as 1d10 or 3d6+2",
  rollThese: "Roll",
  rollRound: "Roll a round",
  takeOver: "Fight by hand",

  /** @type {Record<string, string[]>} */
  ends: {
    victory: ["Victory"], death: ["You have died", "Your adventure ends here."], end: ["The end"],
    killed: ["You have died", "Your wounds have killed you."],
    perhaps: ["The end", "Unless the text gives you a number to turn to."],
    wrecked: ["Your adventure ends here", "Your robot is destroyed, and the book gives no way on."],
    stuck: ["No way on is open", "If the text says otherwise, correct your sheet or turn to the number that it gives."],
    stops: ["The story stops here"],
    broken: ["This way leads nowhere", "The paragraph that it names is not in the book."],
    unwritten: ["To be continued", "This paragraph is not finished yet."],
  },
  goBack: "Go back one move",

  sheet: "Adventure Sheet",
  sheetShort: "Sheet",
  editSheet: "Edit the sheet",
  doneEditing: "Done",
  initialShort: "Initial",
  equipment: "Equipment",
  codewords: "Codewords",
  disciplines: "Disciplines",
  robot: "Robot",
  parked: "Parked robots",
  duel: "Duel",
  notes: "Notes",
  /** @type {Phrase} */
  foundAt: (number) => `found at ${number}`,
  /** @type {Phrase} */
  fixedTo: (name) => `fitted to ${name}`,
  remove: "Remove",
  writeIn: "Write something in",
  add: "Add",
  addName: "Name",
  addFigure: "Figure, for a score",
  addHint: "A name alone is an item or a word. With a figure, it is a score.",

  autosaved: "Your game is saved in this browser after every move.",
  cannotSave: "This browser’s storage is blocked or full, so your game will be lost when the page closes. You can play on, and export it to a file from “Saves”.",
  bookmarks: "Bookmarks",
  noBookmarks: "None yet.",
  bookmarkName: "Name of the bookmark",
  addBookmark: "Add a bookmark",
  bookmarked: "Bookmark added.",
  /** @type {Phrase} */
  removed: (name) => `“${name}” is removed.`,
  /** @type {Phrase} */
  paragraph: (number) => `Paragraph ${number}`,
  previousGame: "Previous game",
  keptGame: "Game from an earlier edition",
  file: "File",
  load: "Load",
  exportShort: "Export",
  exportSave: "Export this game",
  importSave: "Open a saved game",
  cannotResume: "This game cannot be resumed.",
  foundHere: "A game was saved at this address.",
  isKept: "It is kept among your bookmarks.",
  otherTab: "You have played on in another tab. This is where your game now stands.",
  otherTabEdition: "You have played on in another tab, in another edition of the book. Reload this page to go on.",
  flagHint: "Notes are kept as you type, and nothing is sent. Export your game and give the file to the author: it holds your notes and the way that you took in each game.",
  loadAnyway: "It is the same book: resume it",
  refusals: {
    notSave: "It is not a saved game.",
    damaged: "Its data is damaged.",
    /** @type {(version: number, known: number) => string} */
    newer: (version, known) => `It is in format ${version}, and this edition reads only up to format ${known}: use a newer edition of the book.`,
    /** @type {(title: string, author: string) => string} */
    otherBook: (title, author) => `It belongs to “${title}”${author && `, by ${author}`}.`,
    /** @type {(then: string, now: string) => string} */
    otherRules: (then, now) => `It was played under the “${then}” rules, and the book now uses “${now}”.`,
    /** @type {Counted} */
    paragraphGone: (n) => `It stood at paragraph ${n}, which is no longer in the book.`,
    /** @type {Phrase} */
    robotGone: (id) => `You were piloting “${id}”, which is no longer in the book.`,
  },
  changes: {
    book: "The book has changed since you saved.",
    rewritten: "Your passage has been reworded: this is the one most like it.",
    replayed: "The rules of this paragraph are not what they were, so it starts again, with the sheet that you arrived with.",
    /** @type {Phrase} */
    lost: (names) => `These are no longer in it, and have left your sheet: ${names}.`,
  },

  /** @type {Table} */
  endings: { victory: "Victory", death: "Death", end: "Ending" },
  /** @type {(found: number, total: number) => string} */
  endingsFound: (found, total) => `Endings found: ${found} of ${total}`,
  noEndings: "None yet.",
  /** @type {Counted} */
  placesVisited: (n) => `Places visited: ${n}`,
  mapKey: "Solid dots belong to this game, hollow ones to earlier tries.",
  youAreHere: "You are here",
  taken: "Taken",
  untried: "Not tried",

  titlePage: "Title page",
  prologue: "Opening pages",
  backMatter: "Closing pages (may give things away)",
  settings: "Settings",
  options: {
    theme: { label: "Paper", auto: "Automatic", light: "Light", dark: "Dark" },
    size: { label: "Type", small: "Small", medium: "Medium", large: "Large" },
    keys: { label: "Shortcuts", on: "On", off: "Off" },
  },
  keyboard: "Keyboard",
  keys: [
    ["Tab, Enter", "Move between controls, and use one"], ["1 – 9", "Take the choice or action with that digit"], ["U", "Undo"],
    ["S", "Adventure Sheet"], ["D", "Dice"], ["N", "Type a paragraph number"], ["F", "Flag this passage"], ["M", "Map and endings"], ["B", "Saved games"], ["?", "This menu"],
  ],
};
