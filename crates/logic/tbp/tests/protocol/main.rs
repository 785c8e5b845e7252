//! Both ends of the protocol, against made-up programs and front ends.

#[cfg(unix)]
mod outside;
mod serving;
