import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { createVSIX } from "@vscode/vsce";

test("the .vsix holds the extension and its client, and no tool", async (t) => {
  const dir = mkdtempSync(join(tmpdir(), "gbtool-vsix-"));
  t.after(() => rmSync(dir, { recursive: true }));
  const packagePath = join(dir, "gbtool.vsix");
  await createVSIX({ cwd: import.meta.dirname, packagePath, allowMissingRepository: true, skipLicense: true });
  // A zip stores the names of its files as they are.
  const holds = (name) => readFileSync(packagePath).includes(`extension/${name}`);
  for (const name of ["package.json", "extension.cjs", "node_modules/vscode-languageclient/node.js", "node_modules/vscode-jsonrpc/package.json"]) {
    assert.ok(holds(name), name);
  }
  assert.ok(!holds("node_modules/typescript/"));
});
