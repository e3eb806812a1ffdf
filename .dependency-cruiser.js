// The import rules of docs/architecture.md. Imports of types count too.

/** In each stack, from the bottom up, a folder may not import from one after it. */
const STACKS = [
  ['runtime/', 'shared/', '2d/', 'charts/'],
  ['runtime/', 'shared/', '3d/'],
  ['(runtime|shared|2d|3d|charts)/', 'formats/', 'engines/'],
  ['2d/[^/]+$', '2d/shape/', '2d/image/', '2d/mask/', '2d/query/', '2d/sprite/', '2d/fit/', '2d/world/'],
  ['3d/(?!index)[^/]+$', '3d/shape/', '3d/query/', '3d/fit/', '3d/world/'],
];

const USERS_OF_PACKAGES = ['charts/plot/', '2d/shape/svg-path.ts', 'formats/xml.ts', 'engines/(pixi|three)/'];

const inWeb = (...folders) => `^web/(${folders.join('|')})`;
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    forbid('no-unresolved', { path: '^web/' }, { couldNotResolve: true }),
    ...STACKS.flatMap((stack) =>
      stack
        .slice(0, -1)
        .map((folder, level) => forbid('layers', { path: inWeb(folder) }, { path: inWeb(...stack.slice(level + 1)) })),
    ),
    forbid('2d-apart-from-3d', { path: '^web/(?!3d/|engines/three/)' }, { path: inWeb('3d/') }),
    forbid('3d-apart-from-2d', { path: inWeb('3d/') }, { path: '^web/', pathNot: inWeb('runtime/', 'shared/', '3d/') }),
    forbid('no-packages', { path: '^web/', pathNot: inWeb(...USERS_OF_PACKAGES) }, { pathNot: '^web/' }),
    // In Node, an adapter is a file of its own, and would get a second copy of anything else that it imported.
    forbid(
      'adapters-use-entries',
      { path: inWeb('formats/', 'engines/') },
      {
        path: inWeb('runtime/', 'shared/', '2d/', '3d/', 'charts/'),
        pathNot: inWeb('runtime/(check|limits).ts', '3d/index.ts', '2d/canvas.ts'),
      },
    ),
    // An import of the package by its name resolves to one of the entries at the top of dist/.
    forbid('demo-uses-entries', { path: '^demo/' }, { path: '^(web|dist/.+/|build|cpp|scripts|tests)' }),
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: '^(node_modules|dist)/' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
