//! The `bench` command.
