import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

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
  ...typescript.configs.strict.map((config) => ({ ...config, files: ['studio/**/*.{ts,tsx}'] })),
  {
    files: ['studio/**/*.{ts,tsx}'],
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      'max-len': ['error', 120],
      // Names from a bank or a file must stay text.
      'no-restricted-syntax': [
        'error',
        {
          selector: ':matches(Identifier, JSXIdentifier)[name=/([iI]nner|outer|insertAdjacent)HTML$/]',
          message: 'Render it as text.',
        },
      ],
    },
  },
];
