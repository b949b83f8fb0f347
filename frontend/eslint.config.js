import js from '@eslint/js'
import { defineConfig } from 'eslint/config'
import reactHooks from 'eslint-plugin-react-hooks'
import typescript from 'typescript-eslint'

import { layers } from './scripts/layers.ts'

export default defineConfig({ ignores: ['src/api/generated'] }, js.configs.recommended, typescript.configs.strict, {
  files: ['src/**'],
  plugins: { 'react-hooks': reactHooks, ndt: { rules: { layers } } },
  rules: {
    'ndt/layers': 'error',
    eqeqeq: ['error', 'smart'],
    'react-hooks/rules-of-hooks': 'error',
    'react-hooks/exhaustive-deps': 'error',
    '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
    'no-restricted-properties': [
      'error',
      { object: 'crypto', property: 'randomUUID', message: 'Plain HTTP lacks it. Use randomId().' },
    ],
    'no-restricted-syntax': [
      'error',
      { selector: 'JSXText[value=/[A-Za-z]{2}/]', message: 'Interface text goes through t().' },
      {
        selector: 'JSXAttribute[name.name=/^(aria-label|label|title|placeholder|alt)$/] > Literal[value=/[A-Za-z]{2}/]',
        message: 'Interface text goes through t().',
      },
      {
        selector: "CallExpression[callee.name=/^(t|rich)$/]:not([arguments.0.type='Literal'])",
        message: 'Give t() one plain string, so that it can be extracted.',
      },
      { selector: "JSXAttribute[name.name='dangerouslySetInnerHTML']", message: "Users' text stays text." },
    ],
  },
})
