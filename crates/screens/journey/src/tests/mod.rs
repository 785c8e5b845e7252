mod flow;
mod lessons;
mod progress;
mod rig;
