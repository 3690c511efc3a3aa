// Stands for Node's `process` in the libraries that name it.
export const process = { cwd: () => "/", env: {}, platform: "linux", emitWarning() {} };
