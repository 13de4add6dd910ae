//! Runs the two trained networks, which `cargo xtask train` makes.

use std::sync::{Arc, LazyLock};

use kitewing_grid::CellSet;
use rten::{Model, ModelOptions, RunOptions, ThreadPool, ValueView, op_registry};

use crate::patch::{Patch, Patches};

pub static DIGITS: LazyLock<Network> =
    LazyLock::new(|| Network::load(include_bytes!("../models/digits.onnx"), Patch::SIDE / 2));
pub static MARKS: LazyLock<Network> =
    LazyLock::new(|| Network::load(include_bytes!("../models/marks.onnx"), Patch::SIDE));

thread_local! {
    /// Threads go across pictures, so each has one worker of its own.
    static WORKER: Arc<ThreadPool> = Arc::new(ThreadPool::with_num_threads(1));
}

pub struct Network {
    model: Model,
    /// The side of the planes that it takes.
    side: usize,
}

impl Network {
    fn load(onnx: &'static [u8], side: usize) -> Self {
        let mut options = ModelOptions::with_ops(op_registry!(Conv, Relu));
        let model = options.enable_optimization(false).load_static_slice(onnx);
        Self { model: model.expect("the committed networks load"), side }
    }

    /// The scores for each of the cells.
    pub fn run(&self, patches: &Patches, cells: CellSet) -> Vec<Vec<f32>> {
        if cells.is_empty() {
            return Vec::new();
        }
        let planes =
            cells.iter().map(|cell| patches.planes(cell, self.side)).collect::<Vec<_>>().concat();
        let input = ValueView::from_shape([cells.len(), 2, self.side, self.side], &planes)
            .expect("the planes have this shape");
        let options = RunOptions::default().with_thread_pool(Some(WORKER.with(Arc::clone)));
        let output = aside(|| self.model.run_one(input.into(), Some(options)));
        let output = output.expect("the networks take any planes");
        let (_, scores) = output.into_shape_vec::<f32, 4>().expect("the networks give scores");
        scores.chunks(scores.len() / cells.len()).map(<[f32]>::to_vec).collect()
    }
}

/// Waits for work from a plain thread. A caller's rayon worker would start its next picture while it
/// waited for rten's, and so on until its stack ran out.
fn aside<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    if cfg!(target_family = "wasm") {
        return work();
    }
    let result = std::thread::scope(|scope| scope.spawn(work).join());
    result.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

/// Scores as likelihoods that sum to one.
pub fn likelihoods<const N: usize>(mut scores: [f32; N]) -> [f32; N] {
    let best = scores.into_iter().fold(f32::MIN, f32::max);
    scores.iter_mut().for_each(|score| *score = (*score - best).exp());
    let sum: f32 = scores.iter().sum();
    scores.iter_mut().for_each(|score| *score /= sum);
    scores
}
