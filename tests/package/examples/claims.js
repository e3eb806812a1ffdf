// A comment that ends a statement's line is a claim about it, if it starts like a value or with "logs":
//   overlaps(a, b); // true
//   const hit = raycast(a, ray); // { distance: 8, point, normal }     A bare name stands for any value.
//   console.log(a.index, 'hit'); // logs 0 hit
import ts from 'typescript';
import { expect } from 'vitest';

const VALUE = /^([-\d'[{]|(true|false|null)\b)/;

const anyName = new Proxy(
  {},
  { has: () => true, get: (_, name) => (name === Symbol.unscopables ? undefined : expect.anything()) },
);
const valueOf = (comment) => new Function('anyName', `with (anyName) return (${comment});`)(anyName);

function namesIn(node) {
  if (ts.isIdentifier(node)) return [node.text];
  if (ts.isVariableStatement(node)) return node.declarationList.declarations.flatMap(({ name }) => namesIn(name));
  if (ts.isImportDeclaration(node)) return namesIn(node.importClause.name ?? node.importClause.namedBindings);
  if (ts.isNamespaceImport(node) || ts.isFunctionDeclaration(node) || ts.isClassDeclaration(node))
    return namesIn(node.name);
  return node.elements?.flatMap(({ name }) => (name ? namesIn(name) : [])) ?? [];
}

/**
 * Returns the values and logs that the code claims, and a script that runs it. That passes each claimed value to
 * `observe`, and leaves the top-level names in the global `example`.
 */
export function readClaims(code) {
  const source = ts.createSourceFile('example.js', code, ts.ScriptTarget.Latest, true);
  const [values, logs] = [[], []];
  const statements = source.statements.map((statement) => {
    const text = statement.getText();
    const comment = /^ *\/\/ (.*)/.exec(code.slice(statement.end))?.[1] ?? '';
    if (comment.startsWith('logs ')) logs.push(comment.slice('logs '.length));
    if (!VALUE.test(comment)) return text;
    values.push(valueOf(comment));
    if (ts.isExpressionStatement(statement)) return `observe(${statement.expression.getText()});`;
    return `${text} observe(${statement.declarationList.declarations[0].name.getText()});`;
  });
  const written = Array.from(code.matchAll(/\S +\/\/ (.*)/g)).filter(([, comment]) => VALUE.test(comment));
  if (written.length !== values.length)
    throw new Error('A value is claimed inside a statement, where it is not checked');
  const script = `${statements.join('\n')}\nglobalThis.example = { ${source.statements.flatMap(namesIn).join(', ')} };`;
  return { script, values, logs };
}
