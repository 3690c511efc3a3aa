declare module "path-browserify" {
  const path: { resolve(...names: string[]): string; dirname(name: string): string };
  export default path;
}

/** Go's lib/wasm/wasm_exec.js, which defines the global Go. */
declare module "go-runtime" {}

declare class Go {
  argv: string[];
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
