import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/dist/", ".ci/tools/", "render/internal/player/built/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: {
      eqeqeq: ["error", "smart"],
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      "no-var": "error",
      "prefer-const": "error",
      // French typography puts no-break spaces in messages.
      "no-irregular-whitespace": ["error", { skipStrings: true, skipTemplates: true, skipRegExps: true }],
    },
  },
  // Tests run in Node and hand functions to a page, so they see both sets of names.
  { files: ["**/*.mjs", "**/*.cjs", "**/*.test.js"], languageOptions: { globals: globals.node } },
];
