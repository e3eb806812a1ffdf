// The public types, pinned. After a change that is meant, run Vitest on this file with --update.
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { root } from '../../scripts/setup/process.mjs';

const types = join(root, 'dist/types');
const printer = ts.createPrinter({ removeComments: true });

/** The entry's exports, and every declaration of the package's that they lead to. */
function reportOf(entry) {
  const path = join(types, `${entry}.d.ts`);
  const program = ts.createProgram([path], { noLib: true, types: [], module: ts.ModuleKind.Preserve });
  const checker = program.getTypeChecker();
  const reached = new Set();
  const reach = (symbol) => {
    const target = symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    for (const declaration of target?.declarations ?? []) {
      const statement = ts.findAncestor(declaration, ({ parent }) => parent && ts.isSourceFile(parent));
      if (!statement || reached.has(statement) || !statement.getSourceFile().fileName.startsWith(types)) continue;
      reached.add(statement);
      visit(statement);
    }
  };
  const visit = (node) => {
    if (ts.isIdentifier(node)) reach(checker.getSymbolAtLocation(node));
    ts.forEachChild(node, visit);
  };
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(path)));
  exported.forEach(reach);
  const declarations = [...reached].map((node) =>
    printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()),
  );
  return [
    `Exports: ${exported
      .map(({ name }) => name)
      .sort()
      .join(' ')}`,
    ...declarations.sort(),
    '',
  ].join('\n');
}

test.each([
  ['hitmask', 'index'],
  ['3d', '3d/index'],
  ['d3', 'd3'],
  ['plot', 'plot'],
])('the types of %s are as pinned', async (name, entry) => {
  await expect(reportOf(entry)).toMatchFileSnapshot(`api/${name}.txt`);
});
