//! Quick, seeded floors under the CPUs' strength, in whole games. The `ladder` example measures it.

mod games;
mod puyo;
