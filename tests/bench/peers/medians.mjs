// Usage: node medians.mjs FILE
// Turns lines printed by run.mjs into a Markdown table of medians.
import { readFileSync } from "node:fs";

const COLUMNS = [
  "serverCpuUsPerOrder",
  "ordersPerSecond",
  "p50Ms",
  "p99Ms",
  "bytesDownPerOrder",
  "rssOpenKiBPerGame",
  "rssEndKiBPerGame",
  "serverCores",
  "driverCores",
];

const groups = new Map();
for (const line of readFileSync(process.argv[2], "utf8").trim().split("\n")) {
  const run = JSON.parse(line);
  const key = `${run.peer} | ${run.games}`;
  groups.set(key, [...(groups.get(key) ?? []), run]);
}

const sorted = (runs, column) => runs.map((run) => run[column]).sort((a, b) => a - b);
console.log(`| peer | games | runs | ${COLUMNS.join(" | ")} | CPU range |`);
console.log(`|${"---|".repeat(COLUMNS.length + 4)}`);
for (const [key, runs] of groups) {
  const medians = COLUMNS.map((column) => sorted(runs, column)[runs.length >> 1]);
  const cpu = sorted(runs, "serverCpuUsPerOrder");
  console.log(`| ${key} | ${runs.length} | ${medians.join(" | ")} | ${cpu[0]}-${cpu.at(-1)} |`);
}
