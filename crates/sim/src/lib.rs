//! Runs scenarios through the gameplay plugins.
