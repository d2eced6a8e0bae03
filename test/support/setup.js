import fc from 'fast-check';

// Seeded, so that CI is repeatable. SEED=7 RUNS=20000 npm test searches further.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 300) });
