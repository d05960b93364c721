import { unknownShape } from './shape';

/** Every message of every branch, oldest first, by id. A root's parent is null. */
export type Tree<T> = Map<string, { parent: string | null; value: T }>;

function pathTo<T>(tree: Tree<T>, leaf: string): string[] {
  const path: string[] = [];
  for (let id: string | null = leaf; id !== null; ) {
    const node = tree.get(id);
    if (!node) throw unknownShape('a message on the live branch is missing');
    if (path.push(id) > tree.size) throw unknownShape('its messages form a loop');
    id = node.parent;
  }
  return path.reverse();
}

/** The branch that ends at `leaf`; or, if that leaves out `through`, the newest one that holds it. */
export function branchOf<T>(tree: Tree<T>, leaf: string, through?: string): T[] {
  let path = pathTo(tree, leaf);
  if (through !== undefined && tree.has(through) && !path.includes(through)) {
    const newestChild = new Map(Array.from(tree, ([id, { parent }]) => [parent, id]));
    path = pathTo(tree, through);
    for (let id = newestChild.get(through); id !== undefined; id = newestChild.get(id)) path.push(id);
  }
  return path.flatMap((id) => tree.get(id)?.value ?? []);
}
