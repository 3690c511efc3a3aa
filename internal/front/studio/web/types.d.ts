import type { Finding as PanelFinding, Odds } from "../../serve/web/types.js";

/** A book's texts by file name. Lines end in LF. */
export type Texts = Record<string, string>;
/** New texts for some files. null removes one. */
export type Changes = Record<string, string | null>;
export type Bytes = Uint8Array<ArrayBuffer>;

/** Places are written as in the Language Server Protocol. */
export interface Position {
  line: number;
  character: number;
}
export interface Range {
  start: Position;
  end: Position;
}
export interface TextEdit {
  range: Range;
  newText: string;
}
export interface WorkspaceEdit {
  documentChanges: { kind?: "create" | "rename" | "delete"; uri: string; oldUri: string; newUri: string; textDocument: { uri: string }; edits: TextEdit[] }[];
}

export interface Finding extends PanelFinding {
  file: string;
  range: Range;
}

export interface Entry {
  id: string;
  words: string;
  file: string;
  line: number;
  ending?: string;
  printed: number;
}

export interface Card {
  key: string;
  status: string;
  question: string;
  sentences: { paragraph: string; before: string; text: string; after: string; reading: string }[];
  readings: string[];
  unsure: boolean;
  fields: { label: string; text: string }[];
  asksForVictory: boolean;
  mayBeProse: boolean;
  siblings: number;
  skipped: number;
}

export interface Reply {
  key?: string;
  do: "accept" | "prose" | "skip" | "edit" | "apart" | "together";
  reading?: number;
  without?: number[];
  typed?: string[];
}

/** What each method of the Go worker answers. Bytes come in base64. */
export interface Answers {
  open: { title: string; files: { texts: Texts; pictures: Record<string, string> }; imported: boolean; folder: string; losses: { message: string; paragraphs: string[] }[] };
  decode: string;
  encode: string;
  ask: any;
  check: { title: string; lang: string; summary: string; findings: Finding[] };
  outline: { paragraphs: Entry[]; shuffled: boolean };
  annotate: { headings: number[]; links: { range: Range; id: string; exists: boolean }[]; readings: { range: Range; says: string; unread: boolean }[] };
  write: Texts;
  review: { card: Card; texts?: Texts; refusals?: string[] | null };
  shuffle: Texts;
  render: { files: Record<string, string>; notes: string[]; texts: Texts };
  odds: Odds;
  route: { text: string; steps: string[] | null };
}

export interface Progress {
  done: number;
  /** The chance to win lies between these. */
  low: number;
  high: number;
}

export interface Version {
  time: number;
  reason: "opened" | "writing" | "change" | "restore" | "outside" | "theirs";
  words: number;
}

/** What turns one set of texts into another: for each file, CodeMirror's changes as JSON, or null to remove it. */
export type Difference = Record<string, unknown>;

/** The review's answers, the latest first. Each step goes from the texts before the later answer to those after and before its own. */
export interface KeptAnswers {
  latest: Texts;
  steps: { label: string; after: Difference; before: Difference }[];
}

/** A book's tie to the writer's own file or folder. */
export interface Link {
  handle: FileSystemFileHandle | FileSystemDirectoryHandle;
  /** Nothing is written until the writer has asked for it. */
  active: boolean;
  /** known holds each text as it last was on both sides, and stamps the date and size that its file had then. */
  known: Texts;
  stamps: Record<string, string>;
  /** ignored lists the files of the folder that are no part of the book. */
  ignored: string[];
}

declare global {
  // What only some browsers have.
  interface Uint8ArrayConstructor {
    fromBase64?(text: string): Bytes;
  }
  interface Window {
    showOpenFilePicker?(options: object): Promise<FileSystemFileHandle[]>;
    showDirectoryPicker?(options: object): Promise<FileSystemDirectoryHandle>;
  }
  interface FileSystemHandle {
    queryPermission(options: { mode: string }): Promise<PermissionState>;
    requestPermission(options: { mode: string }): Promise<PermissionState>;
  }
  interface FileSystemDirectoryHandle {
    values(): AsyncIterableIterator<FileSystemFileHandle | FileSystemDirectoryHandle>;
  }
  interface DataTransferItem {
    getAsFileSystemHandle?(): Promise<FileSystemFileHandle | FileSystemDirectoryHandle | null>;
  }
}
