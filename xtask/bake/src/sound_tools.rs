//! Runs the programs that make sound.

use anyhow::{Context, Result, ensure};
use std::path::Path;
use std::process::Command;

pub const RATE: f64 = 44_100.0;

/// A scratch folder that the sound tools run in.
pub struct WorkDir {
    pub folder: tempfile::TempDir,
}

impl WorkDir {
    pub fn new() -> Result<Self> {
        Ok(Self { folder: tempfile::tempdir()? })
    }

    /// Runs a command line, split at spaces, and returns its standard error.
    pub fn run(&self, line: &str) -> Result<String> {
        let mut words = line.split_whitespace();
        let program = words.next().unwrap_or_default();
        let output = Command::new(program).args(words).current_dir(&self.folder).output();
        let output = output.with_context(|| format!("running {program}: `make bake` installs the sound tools"))?;
        let stderr = String::from_utf8_lossy(&output.stderr).into_owned();
        ensure!(output.status.success(), "{line}\n{stderr}");
        Ok(stderr)
    }

    pub fn encode(&self, wav: &str, quality: impl std::fmt::Display, path: &Path) -> Result<()> {
        self.run(&format!("oggenc --quiet --serial 1 --quality={quality} --output out.ogg {wav}"))?;
        std::fs::copy(self.folder.path().join("out.ogg"), path)?;
        Ok(())
    }
}
