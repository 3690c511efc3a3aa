const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

/** @type {LanguageClient | undefined} */
let client;

async function start() {
  const command = vscode.workspace.getConfiguration("gbtool").get("path", "gbtool");
  client = new LanguageClient("gbtool", "gbtool", { command, args: ["lsp"] }, { documentSelector: [{ scheme: "file", language: "markdown" }] });
  try {
    await client.start();
  } catch {
    vscode.window.showErrorMessage(
      vscode.env.language.startsWith("fr")
        ? `Impossible de lancer « ${command} ». Indiquez où se trouve gbtool dans le réglage gbtool.path.`
        : `Cannot run “${command}”. Say where gbtool is in the setting gbtool.path.`,
    );
  }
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
