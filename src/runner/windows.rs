//! Ending programs with all their children, on Windows.

#![expect(
    clippy::unused_self,
    clippy::unnecessary_wraps,
    reason = "the methods match those for Unix"
)]

use std::io;
use std::process::{Child, Command};

use tempfile::TempDir;
use win32job::{ExtendedLimitInfo, Job};

#[derive(Clone)]
pub(super) struct Supervisor;

impl Supervisor {
    /// Puts this process, and so all that it starts, in a job that ends when it does.
    pub(super) fn new() -> io::Result<Self> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        job.assign_current_process()?;
        // Closing the job would end this process too.
        job.into_handle();
        Ok(Self)
    }

    /// The job already ends the programs, however this process ends.
    pub(super) const fn handle_signals(&self) -> io::Result<()> {
        Ok(())
    }

    pub(super) fn temp_folder(&self) -> io::Result<TempDir> {
        TempDir::with_prefix("cardrow-")
    }

    pub(super) fn spawn(&self, command: &mut Command) -> io::Result<Child> {
        command.spawn()
    }

    /// A program that is still running ends at its timeout, or with the job.
    pub(super) const fn shut_down(&self) {}

    pub(super) fn kill(&self, child: &mut Child) {
        child.kill().and_then(|()| child.wait()).ok();
    }
}
