// Reads numbers and prints their sum. Replace that with your solution.
const words = require("fs").readFileSync(0, "utf8").split(/\s+/).filter(Boolean);
const lines = [];

lines.push(words.map(Number).reduce((sum, n) => sum + n, 0));
console.log(lines.join("\n"));
