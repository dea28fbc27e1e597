import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import boundaries from 'eslint-plugin-import-x'
import vue from 'eslint-plugin-vue'
import { defineConfig } from 'eslint/config'
import { readdirSync } from 'node:fs'
import typescript from 'typescript-eslint'

/** Inside `shared/`, a folder may import only from the lines below its own. */
const LAYERS = [
  ['api.ts'],
  ['screens.ts'],
  ['sheets'],
  ['figures'],
  ['locales'],
  ['campaign'],
  ['battle'],
  ['rules'],
  ['table', 'rosters', 'dice'],
  ['core'],
]
/** The same holds inside `shared/campaign/`. */
const CAMPAIGN_LAYERS = [
  ['forecast', 'sample', 'merge', 'reported', 'phones'],
  ['reports'],
  ['commands'],
  ['file'],
  ['presets'],
  ['rounds'],
  ['forces'],
  ['armies'],
  ['standings'],
  ['progress'],
  ['map'],
  ['story'],
  ['results'],
  ['scenarios'],
  ['model'],
]
const foldersIn = (root) =>
  readdirSync(new URL(root, import.meta.url), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => `${root}/${name}`)
const ruleSets = foldersIn('shared/rules')

const apart = (folders) =>
  folders.map((target) => ({ target, from: folders.filter((other) => other !== target) }))

const downhill = (root, layers) =>
  layers.flatMap((layer, depth) =>
    layer.map((folder) => ({
      target: `${root}/${folder}`,
      from: layers
        .slice(0, depth + 1)
        .flat()
        .filter((other) => other !== folder)
        .map((other) => `${root}/${other}`),
    })),
  )

const FORBIDDEN_IMPORTS = [
  { target: 'shared', from: ['electron', 'renderer'] },
  ...apart(['electron', 'renderer']),
  ...apart(ruleSets),
  ...downhill('shared', LAYERS),
  ...downhill('shared/campaign', CAMPAIGN_LAYERS),
  { target: 'shared/campaign', from: ruleSets, message: 'Give the definition a hook instead.' },
  {
    target: ['electron/session', 'electron/storage', 'electron/server'],
    from: ['electron/window', 'electron/cli'],
  },
  {
    target: ['renderer/ui', 'renderer/phone', ...foldersIn('renderer/desk')],
    from: ['renderer/stores', 'renderer/bridge.ts'],
  },
].filter(({ from }) => from.length > 0)

const MACHINE = {
  regex: '^(node:|electron$|lowdb)',
  message: 'Only electron/ touches the machine.',
}
const ELECTRON = { regex: '^electron$', message: 'This also runs under plain Node.' }
const HOST_ONLY = {
  regex: 'campaign/(commands|file)/',
  allowTypeImports: true,
  message: 'Only the host changes a campaign.',
}
const VUE = { regex: '^(vue|pinia)(/|$)', message: 'Only sheets and figures use Vue.' }
const IMPURE = [
  'window',
  'document',
  'navigator',
  'process',
  'Buffer',
  'fetch',
  'performance',
  'crypto',
  'setTimeout',
]

export default defineConfig(
  { ignores: ['out', 'dist', 'test-results'] },
  js.configs.recommended,
  typescript.configs.strictTypeChecked,
  vue.configs['flat/recommended'],
  prettier,
  {
    languageOptions: {
      parserOptions: {
        parser: typescript.parser,
        projectService: true,
        extraFileExtensions: ['.vue'],
      },
    },
    plugins: { boundaries },
    settings: {
      'import-x/resolver-next': [
        boundaries.createNodeResolver({ extensions: ['.ts', '.vue', '.js'] }),
      ],
    },
    rules: {
      // The type checker knows the globals better.
      'no-undef': 'off',
      curly: ['error', 'multi-line'],
      eqeqeq: 'error',
      'vue/no-v-html': 'error',
      'vue/no-restricted-syntax': [
        'error',
        {
          selector:
            "VDirectiveKey[name.name='model'] > VIdentifier[name='number'], VAttribute[key.name='type'][value.value='number']",
          message:
            'Use NumberField, which reads "2 000" as people mean it and refuses what it cannot read.',
        },
      ],
      'vue/require-default-prop': 'off',
      '@typescript-eslint/no-confusing-void-expression': 'off',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['{shared,electron,renderer}/**'],
    rules: {
      'boundaries/no-restricted-paths': [
        'error',
        { basePath: import.meta.dirname, zones: FORBIDDEN_IMPORTS },
      ],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['{renderer,shared}/**'],
    rules: { 'no-restricted-imports': ['error', { patterns: [MACHINE] }] },
  },
  {
    files: ['electron/{session,storage,cli,server}/**'],
    rules: { 'no-restricted-imports': ['error', { patterns: [ELECTRON] }] },
  },
  {
    files: ['renderer/**', 'shared/{sheets,figures}/**', 'shared/api.ts'],
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns: [HOST_ONLY] }] },
  },
  {
    files: ['shared/**'],
    ignores: ['shared/{sheets,figures}/**'],
    rules: { 'no-restricted-imports': ['error', { patterns: [MACHINE, VUE] }] },
  },
  {
    files: ['shared/**'],
    rules: {
      'no-restricted-globals': ['error', ...IMPURE],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Draw from a seed.' },
        { object: 'Date', property: 'now', message: 'Take the time as an argument.' },
      ],
      'no-restricted-syntax': [
        'error',
        {
          selector: 'NewExpression[callee.name="Date"][arguments.length=0]',
          message: 'Take the time as an argument.',
        },
      ],
    },
  },
  // Types are checked on the source alone, and of a .vue file only vue-tsc knows the type.
  {
    files: ['tests/**', 'bin/**', 'eslint.config.js'],
    extends: [typescript.configs.disableTypeChecked],
  },
  {
    files: ['**/*.vue', 'renderer/{main,phone/main,desk/rule-set-panels}.ts', 'shared/sheets/*.ts'],
    rules: {
      '@typescript-eslint/no-unsafe-argument': 'off',
      '@typescript-eslint/no-unsafe-assignment': 'off',
    },
  },
)
