import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['build/', '**/dist/', 'platform-web/segue-library.js'] },
  js.configs.recommended,
  {
    // Tests hold both node code and functions that run in a page; tsc checks each source against its own globals.
    languageOptions: { globals: { ...globals.browser, ...globals.node, ...globals.audioWorklet } },
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    rules: {
      eqeqeq: ['error', 'smart'],
      'no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
];
