mod rig;
mod showing;
mod tools;
