const { execFile } = require("node:child_process");
const { promisify } = require("node:util");
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

/** @type {LanguageClient | undefined} */
let client;

async function start() {
  const command = vscode.workspace.getConfiguration("gbtool").get("path", "gbtool");
  try {
    // The client's own message for a missing program gives no remedy.
    await promisify(execFile)(command, ["--version"]);
  } catch {
    vscode.window.showErrorMessage(
      vscode.env.language.startsWith("fr")
        ? `Impossible de lancer « ${command} ». Indiquez où se trouve gbtool dans le réglage gbtool.path.`
        : `Cannot run “${command}”. Say where gbtool is in the setting gbtool.path.`,
    );
    return;
  }
  const documentSelector = [
    { scheme: "file", language: "markdown" },
    { scheme: "file", pattern: "**/*.{txt,twee,twee2,tw,tw2,tw3,gamebook,magebook,xlgc,fodt}" },
  ];
  client = new LanguageClient("gbtool", "gbtool", { command, args: ["lsp"] }, { documentSelector });
  await client.start();
}

async function stop() {
  if (client?.isRunning()) await client.stop();
}

/** @param {vscode.ExtensionContext} context */
exports.activate = (context) => {
  context.subscriptions.push(
    vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("gbtool.path") && stop().then(start)),
  );
  return start();
};

exports.deactivate = stop;
