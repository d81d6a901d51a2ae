import nextRules from 'eslint-config-next/core-web-vitals';
import typescript from 'typescript-eslint';
import { noImportCircles } from './eslint.import-circles.js';

/** What each folder may import of the others. Imports run one way, from the top of this list down. */
const MAY_IMPORT = {
  'lib/cli': ['server', 'http', 'services', 'db', 'importers', 'contracts', 'domain', 'stats'],
  'lib/server': ['app', 'http', 'services', 'db', 'contracts', 'domain'],
  app: ['components', 'client', 'http', 'services', 'contracts', 'domain'],
  'lib/http': ['services', 'client', 'contracts', 'domain'],
  'lib/services': ['db', 'importers', 'contracts', 'domain', 'stats'],
  'lib/db': ['domain'],
  'lib/importers': ['domain'],
  components: ['client', 'contracts', 'domain', 'stats'],
  'lib/client': ['contracts', 'domain', 'stats'],
  'lib/contracts': ['domain', 'stats'],
  'lib/domain': ['stats'],
  'lib/stats': [],
};
const FOLDERS = Object.keys(MAY_IMPORT);

/** The imports that a folder may not make. */
function forbiddenIn(folder) {
  const allowed = MAY_IMPORT[folder];
  const others = FOLDERS.filter((other) => other !== folder && !allowed.includes(other.replace('lib/', '')));
  const patterns = [
    { regex: `^@/(${others.join('|')})/`, message: `${folder} may import only: ${allowed.join(', ') || 'nothing'}` },
  ];
  if (folder.startsWith('lib/')) {
    patterns.push({
      ...patterns[0],
      regex: `^(\\.\\./)+(${others.map((other) => other.replace('lib/', '')).join('|')})/`,
    });
  }
  if (folder !== 'lib/db') {
    patterns.push({
      regex: '^@prisma/|^better-sqlite3$|^pg$|/generated/',
      message: 'Only lib/db talks to the database',
    });
  }
  return patterns;
}

function restrict(folder, patterns) {
  return { files: [`${folder}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

export default typescript.config(
  { ignores: ['.next', 'dist', 'lib/db/generated', 'next-env.d.ts', 'test-results', 'playwright-report'] },
  nextRules,
  typescript.configs.strict,
  { rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }] } },
  {
    files: ['{app,components,lib}/**/*.{ts,tsx}'],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { edgebook: { rules: { 'no-import-circles': noImportCircles } } },
    rules: {
      'edgebook/no-import-circles': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-misused-promises': 'error',
    },
  },
  // Playwright's fixtures take a function called `use`, which is no React hook.
  {
    files: ['tests/**'],
    rules: { 'react-hooks/rules-of-hooks': 'off', '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  FOLDERS.map((folder) => restrict(folder, forbiddenIn(folder))),
  // A later setting of a rule replaces the earlier one, so the layer's own patterns are given again.
  restrict('lib/importers/sources', [
    ...forbiddenIn('lib/importers'),
    {
      regex: '^(\\.\\./|@/lib/importers/)(formats?|mapper|trade-file|trade-sheet)(/|$)',
      message: 'A source only turns bytes into rows. Have its caller pass in what depends on their meaning',
    },
  ]),
);
