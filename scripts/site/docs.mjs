// The manual and the API reference. One run of TypeDoc writes both, so they share a menu.
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Application, Converter, JSX, KindRouter, ReflectionKind } from 'typedoc';
import { SetupError, root } from '../setup/process.mjs';

/** @type {(file: string) => string} */
const read = (file) => readFileSync(join(root, file), 'utf8');

/** The declarations of each entry of the package. Unlike the sources, they lack what is marked as internal. */
function entryPoints() {
  return Object.values(JSON.parse(read('package.json')).exports)
    .filter(({ types }) => types)
    .map(({ types }) => join(root, types.require));
}

/** The README, and then the pages that it lists under "Manual", in its order. */
function manualPages() {
  const [, contents] = read('README.md').split('\n## Manual\n');
  return ['README.md', ...contents.match(/(?<=\]\()\S+\.md(?=\))/g)].map((file) => join(root, file));
}

/**
 * Names a page of the manual by its heading, and keeps its file's name for its address.
 * @param {unknown} _
 * @param {import('typedoc').DocumentReflection} page
 */
function namePage(_, page) {
  const isReadme = page.name === 'README';
  page.frontmatter.address = isReadme ? 'index' : basename(page.name).toLowerCase();
  page.name = isReadme ? 'Overview' : page.content[0].text.match(/^# (.*)/)[1];
}

/**
 * The plugin takes an inherited accessor for a missing export, which would leave links to nowhere.
 * @param {import('typedoc').Context} context
 */
function dropStrayAccessors({ project }) {
  for (const accessor of project.getReflectionsByKind(ReflectionKind.Accessor)) {
    if (accessor.parent.kindOf(ReflectionKind.Module)) project.removeReflection(accessor);
  }
}

/** What search.js needs. */
const searchFiles = () =>
  JSX.createElement(
    JSX.Fragment,
    null,
    JSX.createElement('link', { rel: 'stylesheet', href: '../pagefind/pagefind-ui.css' }),
    JSX.createElement('script', { defer: true, src: '../pagefind/pagefind-ui.js' }),
  );

/**
 * A page's title in search results. Its heading would not tell a 2D function from its 3D twin.
 * @param {import('typedoc').DefaultThemeRenderContext} context
 */
const searchTitle = ({ model }) => JSX.createElement('span', { 'data-pagefind-meta': `title:${model.getFullName()}` });

/** Puts every page directly in manual/ or api/, so that the same relative links serve in each one. */
class SiteRouter extends KindRouter {
  /** @param {import('typedoc').Reflection} reflection */
  getIdealBaseName(reflection) {
    return reflection.isDocument() ? `manual/${reflection.frontmatter.address}` : super.getIdealBaseName(reflection);
  }

  /** @param {string} name */
  getFileName(name) {
    return super.getFileName(name.startsWith('manual/') ? name : `api/${name.replace('/', '.')}`);
  }
}

/** @param {string} folder The site's root. What is there already stays. */
export async function writeDocs(folder) {
  const app = await Application.bootstrapWithPlugins({
    entryPoints: entryPoints(),
    tsconfig: join(root, 'scripts/site/tsconfig.json'),
    // Building the package has checked the types.
    skipErrorChecking: true,

    excludeProtected: true,
    disableSources: true,
    // Gives pages to the types that exports mention, but which cannot be imported.
    plugin: ['typedoc-plugin-missing-exports'],
    internalModule: 'Not exported',
    intentionallyNotExported: ['ShapeClasses'],
    excludeExternals: true,
    readme: 'none',
    projectDocuments: manualPages(),
    sort: ['documents-first', 'kind', 'alphabetical-ignoring-documents'],
    kindSortOrder: ['Function', 'Class'],
    groupOrder: ['Functions', 'Classes', 'Interfaces', 'Type Aliases', 'Modules', 'Constructors', 'Properties', '*'],
    navigation: { includeFolders: false },
    navigationLinks: { Demo: '../index.html', Manual: '../manual/index.html', API: '../api/index.html' },
    titleLink: '../manual/index.html',

    useFirstParagraphOfCommentAsSummary: true,
    includeHierarchySummary: false,
    visibilityFilters: {},
    router: 'site',
    customCss: join(root, 'scripts/site/docs.css'),
    customJs: join(root, 'scripts/site/search.js'),
    favicon: join(root, 'scripts/site/icon.svg'),
    cleanOutputDir: false,
    logLevel: 'Warn',
  });
  app.converter.on(Converter.EVENT_CREATE_DOCUMENT, namePage);
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, dropStrayAccessors);
  app.renderer.hooks.on('head.end', searchFiles);
  app.renderer.hooks.on('content.begin', searchTitle);
  app.renderer.defineRouter('site', SiteRouter);
  const project = await app.convert();
  if (project) {
    app.validate(project);
    await app.generateDocs(project, folder);
  }
  if (app.logger.hasErrors() || app.logger.hasWarnings()) throw new SetupError('TypeDoc found the faults above');
}
