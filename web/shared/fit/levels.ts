/**
 * A node of a bounding volume hierarchy. Its children together enclose the same part of the source as its `shape`.
 * @example
 * const leavesOf = (node: HierarchyNode<Shape>): Shape[] =>
 *   node.children.length > 0 ? node.children.flatMap(leavesOf) : [node.shape];
 */
export interface HierarchyNode<S> {
  shape: S;
  children: HierarchyNode<S>[];
}

export interface Levels<S> {
  root: HierarchyNode<S>;
  levels: S[][];
}

/**
 * @internal Builds the tree from its nodes, listed in depth-first pre-order. A leaf above the last level is repeated
 * down to that level, so that every level encloses the source.
 */
export function levelsFrom<S>(listed: [shape: S, depth: number][]): Levels<S> {
  const path: HierarchyNode<S>[] = [];
  for (const [shape, depth] of listed) {
    path[depth] = { shape, children: [] };
    if (depth > 0) path[depth - 1].children.push(path[depth]);
  }
  const levels: S[][] = [];
  for (let nodes = [path[0]]; levels.push(nodes.map(({ shape }) => shape)) < path.length;) {
    for (const { shape, children } of nodes) if (children.length === 0) children.push({ shape, children: [] });
    nodes = nodes.flatMap(({ children }) => children);
  }
  return { root: path[0], levels };
}
