import js from "@eslint/js";

export default [
  { ignores: [".*/", "benchmarks/probe.js"] },
  js.configs.recommended,
  // tsc already knows which names exist.
  { rules: { "no-undef": "off", eqeqeq: "error", "no-var": "error", "prefer-const": ["error", { destructuring: "all" }] } },
];
