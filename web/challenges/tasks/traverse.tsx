import type { Task } from '../task.js';

export const task: Task = {
  story: (
    <>
      <p>
        A Merkle signer uses its leaves from left to right. Each signature needs its leaf’s path:
        the sibling of the leaf, the sibling of its parent, and so on up to a child of the root.
      </p>
      <p>
        Storing the whole tree is easy, but a small chip has no room. Write a schedule that never
        holds more nodes than five times the tree’s height. A node counts from when you compute it
        until you drop it.
      </p>
      <p>
        Computing a leaf touches its one-time key, and every touch leaks. Once you pass, your
        touches are drawn beside those of the library’s three traversals. See how close you can
        come.
      </p>
    </>
  ),
  passes:
    'every path is right, in trees of three heights, and you never exceed the budget of nodes',
  stub: `// tree.height, and tree.budget: how many nodes you may hold at once.
// tree.leaf(i) and tree.parent(left, right) each compute a node,
//   which has a .height and an .index. tree.drop(node) frees one.
// tree.sign(path) signs with the next leaf. The lowest node is first.
function traverse(tree) {
  // This stores every node, so it runs out of memory.
  const levels = [[]];
  for (let i = 0; i < 2 ** tree.height; i++) levels[0].push(tree.leaf(i));
  for (let h = 1; h < tree.height; h++) {
    const below = levels[h - 1];
    levels.push([]);
    for (let i = 0; i < below.length; i += 2)
      levels[h].push(tree.parent(below[i], below[i + 1]));
  }
  for (let leaf = 0; leaf < 2 ** tree.height; leaf++)
    tree.sign(levels.map((level, h) => level[(leaf >> h) ^ 1]));
}
`,
  hints: [
    'Write a recursive function that builds any one node: build its two children, compute their parent, and drop the children. It holds few nodes at once.',
    'Keep the current path, and replace only the nodes that change. The node at height h changes whenever leaf >> h does.',
    'That passes, but one signature computes nearly the whole tree. To do better, note that a new left node is the parent of two nodes that you have already held, and build each coming right node a little at a time.',
  ],
};
