//! The six gameplay plugins as one group.
