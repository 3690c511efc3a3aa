// memfs names these parts of Node, for streams and file URLs, which the studio never uses.
export class Readable {}
export class Writable {}
export const { URL } = globalThis;
