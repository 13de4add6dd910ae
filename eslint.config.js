import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['**/target/'] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: 'error',
      'max-lines': ['error', 400],
      'max-lines-per-function': ['error', 70],
      'no-var': 'error',
      'prefer-const': 'error',
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({
          property,
          message: 'Build elements with h(), so that text stays text.',
        })),
      ],
    },
  },
  {
    files: ['**/*.config.js', '**/scripts/**/*.js', '**/{tests,browsers}/**/*.js'],
    languageOptions: { globals: globals.node },
  },
];
