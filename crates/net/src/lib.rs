//! Online versus with rollback.
