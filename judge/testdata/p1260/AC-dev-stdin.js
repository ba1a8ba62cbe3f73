// Right: opens /dev/stdin, and splits at single spaces and newlines.
const [[n, , start], ...edges] = require("fs").readFileSync("/dev/stdin", "utf8")
  .trim().split("\n").map((line) => line.split(" ").map(Number));
const graph = Array.from({ length: n + 1 }, () => []);
for (const [a, b] of edges) {
  graph[a].push(b);
  graph[b].push(a);
}
graph.forEach((list) => list.sort((a, b) => a - b));

const deep = new Set();
(function dfs(v) {
  deep.add(v);
  for (const w of graph[v]) if (!deep.has(w)) dfs(w);
})(start);
const wide = new Set([start]);
for (const v of wide) graph[v].forEach((w) => wide.add(w));
console.log([...deep].join(" ") + "\n" + [...wide].join(" "));
