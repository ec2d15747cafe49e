//! Ending programs with all their children, on Linux and macOS.
//!
//! Each program leads a process group, which is killed as a whole. On Linux, a child that leaves
//! its group is handed to this process once its parent has gone, and is killed then.

use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{fs, io, thread};

use rustix::process::{
    Pid, Signal, WaitId, WaitIdOptions, WaitOptions, getpid, kill_process, kill_process_group,
    waitid, waitpid,
};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::{Handle, Signals};

pub(super) struct Supervisor {
    family: Arc<Mutex<Family>>,
    signals: Handle,
}

struct Family {
    /// The programs that are running.
    leaders: Vec<Pid>,
    /// Children from before the first program, such as the `tee` of `> >(tee log)`.
    inherited: Vec<Pid>,
}

fn lock(family: &Mutex<Family>) -> MutexGuard<'_, Family> {
    family.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Supervisor {
    /// For as long as it lives, a signal that ends this process ends the programs first.
    pub(super) fn new() -> io::Result<Self> {
        #[cfg(target_os = "linux")]
        rustix::process::set_child_subreaper(Some(getpid())).ok();
        let family = Arc::new(Mutex::new(Family { leaders: Vec::new(), inherited: children() }));
        let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
        let supervisor = Self { family: family.clone(), signals: signals.handle() };
        thread::Builder::new().spawn(move || {
            if let Some(signal) = signals.forever().next() {
                // The lock is held to the end, so that nothing more is started.
                let family = lock(&family);
                for &leader in &family.leaders {
                    kill_process_group(leader, Signal::KILL).ok();
                }
                family.kill_orphans();
                signal_hook::low_level::emulate_default_handler(signal).ok();
            }
        })?;
        Ok(supervisor)
    }

    pub(super) fn spawn(&self, command: &mut Command) -> io::Result<Child> {
        let mut family = lock(&self.family);
        let child = command.process_group(0).spawn()?;
        family.leaders.push(Pid::from_child(&child));
        Ok(child)
    }

    pub(super) fn kill(&self, child: &mut Child) {
        let (mut family, leader) = (lock(&self.family), Pid::from_child(child));
        kill_process_group(leader, Signal::KILL).ok();
        child.kill().and_then(|()| child.wait()).ok();
        family.leaders.retain(|&running| running != leader);
        // While another program runs, an orphan may be one that it still needs.
        if family.leaders.is_empty() {
            family.kill_orphans();
        }
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        self.signals.close();
    }
}

impl Family {
    /// Each one that dies may leave children of its own, which come to this process in turn.
    fn kill_orphans(&self) {
        let mut has_killed = true;
        while std::mem::take(&mut has_killed) {
            for orphan in children().into_iter().filter(|child| !self.inherited.contains(child)) {
                let killed = kill_process(orphan, Signal::KILL);
                has_killed |=
                    killed.and_then(|()| waitpid(Some(orphan), WaitOptions::empty())).is_ok();
            }
        }
    }
}

/// This process's children, where `/proc` lists them.
fn children() -> Vec<Pid> {
    let only_look = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    if waitid(WaitId::All, only_look).is_err() {
        return Vec::new();
    }
    let child = |folder: fs::DirEntry| {
        let pid = Pid::from_raw(folder.file_name().to_str()?.parse().ok()?)?;
        // The line is `pid (name) state parent ...`, and the name may hold anything.
        let stat = fs::read(folder.path().join("stat")).ok()?;
        let parent = String::from_utf8_lossy(&stat)
            .rsplit(')')
            .next()?
            .split_whitespace()
            .nth(1)?
            .parse()
            .ok()?;
        (Pid::from_raw(parent) == Some(getpid())).then_some(pid)
    };
    fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
}
