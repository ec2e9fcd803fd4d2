//! Files that a release wrote.
