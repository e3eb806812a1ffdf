import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

export default typescript.config(
  { ignores: ['build', 'dist', '**/*.generated.*'] },
  js.configs.recommended,
  { files: ['scripts/**', 'tests/**', '**/*.config.js'], languageOptions: { globals: globals.node } },
  { files: ['tests/**', 'scripts/site/search.js'], languageOptions: { globals: globals.browser } },
  {
    files: ['web/**/*.ts', 'demo/**/*.ts'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      // The ABI's enums are offsets, and values that are read from WebAssembly memory as plain numbers.
      '@typescript-eslint/no-unsafe-enum-assignment': 'off',
      '@typescript-eslint/no-unsafe-enum-comparison': 'off',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
);
