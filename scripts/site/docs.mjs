// The manual and the API reference. One run of TypeDoc writes both, so they share a menu and a search.
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Application, Converter, KindRouter } from 'typedoc';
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

/** Puts every page directly in manual/ or api/, so that the same relative links serve in each one's toolbar. */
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
    plugin: ['typedoc-plugin-missing-exports'],
    internalModule: 'Not exported',
    intentionallyNotExported: ['ShapeClasses'],
    excludeExternals: true,
    readme: 'none',
    projectDocuments: manualPages(),
    sort: ['documents-first', 'kind', 'alphabetical-ignoring-documents'],
    sortEntryPoints: false,
    groupOrder: ['Modules', 'Functions', 'Classes', 'Constructors', 'Properties', 'Accessors', 'Methods', '*'],
    navigation: { includeFolders: false },
    navigationLinks: { Demo: '../index.html', Manual: '../manual/index.html', API: '../api/index.html' },
    titleLink: '../manual/index.html',
    searchInDocuments: true,
    searchInComments: true,
    useFirstParagraphOfCommentAsSummary: true,
    includeHierarchySummary: false,
    visibilityFilters: {},
    router: 'site',
    customCss: join(root, 'scripts/site/docs.css'),
    favicon: join(root, 'scripts/site/icon.svg'),
    cleanOutputDir: false,
    logLevel: 'Warn',
  });
  app.converter.on(Converter.EVENT_CREATE_DOCUMENT, namePage);
  app.renderer.defineRouter('site', SiteRouter);
  const project = await app.convert();
  if (project) {
    app.validate(project);
    await app.generateDocs(project, folder);
  }
  if (app.logger.hasErrors() || app.logger.hasWarnings()) throw new SetupError('TypeDoc found the faults above');
}
