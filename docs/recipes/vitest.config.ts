// Without a file here Vitest would take the workspace's, which swaps the built packages for their source.
export default { test: { include: ["testing/*.test.ts"] } };
