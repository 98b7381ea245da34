// The simplest schedule that fits: keep the path, and build each new node of it when it is needed.
export function traverse(tree) {
  function build(height, index) {
    if (height === 0) return tree.leaf(index);
    const children = [build(height - 1, 2 * index), build(height - 1, 2 * index + 1)];
    const node = tree.parent(...children);
    children.forEach((child) => tree.drop(child));
    return node;
  }

  const path = [];
  for (let leaf = 0; leaf < 2 ** tree.height; leaf++) {
    for (let height = 0; height < tree.height; height++) {
      const index = (leaf >> height) ^ 1;
      if (path[height]?.index === index) continue;
      if (path[height]) tree.drop(path[height]);
      path[height] = build(height, index);
    }
    tree.sign(path);
  }
}
