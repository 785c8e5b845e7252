//! Quick, seeded floors under the CPUs' strength and habits, in whole games. The `ladder` example
//! measures them.

#[path = "../../examples/ladder"]
#[expect(dead_code, reason = "the example uses the rest")]
mod ladder {
    pub mod contestant;
    pub mod series;
    pub mod trace;
    pub mod traits;
}

mod dial;
mod games;
mod habits;
mod modern;
mod puyo;
