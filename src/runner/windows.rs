//! Ending programs with all their children, on Windows.

use std::io;
use std::process::{Child, Command};

use win32job::{ExtendedLimitInfo, Job};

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

    #[expect(clippy::unused_self, reason = "other platforms keep a list")]
    pub(super) fn spawn(&self, command: &mut Command) -> io::Result<Child> {
        command.spawn()
    }

    #[expect(clippy::unused_self, reason = "other platforms keep a list")]
    pub(super) fn kill(&self, child: &mut Child) {
        child.kill().and_then(|()| child.wait()).ok();
    }
}
