//! Ending and suspending programs with all their children, on Linux and macOS.
//!
//! Each program leads a process group, which is signalled as a whole. On Linux, a child that leaves
//! its group is handed to this process once its parent has gone, and is killed then.

use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{fs, io, thread};

use nix::unistd::{getpgrp, getsid};
use rustix::process::{
    Pid, Signal, WaitId, WaitIdOptions, WaitOptions, getpid, kill_process, kill_process_group,
    waitid, waitpid,
};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;
use tempfile::TempDir;

#[derive(Clone)]
pub(super) struct Supervisor(Arc<Mutex<Children>>);

struct Children {
    /// The programs that are running.
    leaders: Vec<Pid>,
    /// Children from before the first program, such as the `tee` of `> >(tee log)`.
    inherited: Vec<Pid>,
    /// The temporary folders that the programs work in.
    folders: Vec<PathBuf>,
    /// Whether it is too late to start a program.
    is_shut_down: bool,
}

impl Supervisor {
    #[expect(clippy::unnecessary_wraps, reason = "it can fail on Windows")]
    pub(super) fn new() -> io::Result<Self> {
        #[cfg(target_os = "linux")]
        rustix::process::set_child_subreaper(Some(getpid())).ok();
        let children = Children {
            leaders: Vec::new(),
            inherited: child_pids(),
            folders: Vec::new(),
            is_shut_down: false,
        };
        Ok(Self(Arc::new(Mutex::new(children))))
    }

    fn children(&self) -> MutexGuard<'_, Children> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn handle_signals(&self) -> io::Result<()> {
        let mut handled = vec![SIGINT, SIGQUIT, SIGTERM];
        if !is_hangup_ignored() {
            handled.push(SIGHUP);
        }
        if has_job_control() {
            handled.push(SIGTSTP);
        }
        let mut signals = Signals::new(handled)?;
        let supervisor = self.clone();
        thread::Builder::new().spawn(move || {
            for signal in signals.forever() {
                // Holding the lock keeps another program from starting meanwhile.
                let children = supervisor.children();
                if signal == SIGTSTP {
                    children.signal_all(Signal::STOP);
                    // This returns when the shell continues the job.
                    emulate_default_handler(signal).ok();
                    children.signal_all(Signal::CONT);
                } else {
                    children.kill_all();
                    for folder in &children.folders {
                        fs::remove_dir_all(folder).ok();
                    }
                    emulate_default_handler(signal).ok();
                }
            }
        })?;
        Ok(())
    }

    pub(super) fn temp_folder(&self) -> io::Result<TempDir> {
        let mut children = self.children();
        let folder = TempDir::with_prefix("cardrow-")?;
        children.folders.push(folder.path().into());
        Ok(folder)
    }

    pub(super) fn spawn(&self, command: &mut Command) -> io::Result<Child> {
        let mut children = self.children();
        if children.is_shut_down {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let child = command.process_group(0).spawn()?;
        children.leaders.push(Pid::from_child(&child));
        Ok(child)
    }

    pub(super) fn shut_down(&self) {
        let mut children = self.children();
        children.is_shut_down = true;
        children.kill_all();
    }

    pub(super) fn kill(&self, child: &mut Child) {
        let mut children = self.children();
        let leader = Pid::from_child(child);
        kill_process_group(leader, Signal::KILL).ok();
        child.kill().and_then(|()| child.wait()).ok();
        children.leaders.retain(|&running| running != leader);
        // While another program runs, an orphan may be one that it still needs.
        if children.leaders.is_empty() {
            children.kill_orphans();
        }
    }
}

impl Children {
    fn signal_all(&self, signal: Signal) {
        for &leader in &self.leaders {
            kill_process_group(leader, signal).ok();
        }
    }

    fn kill_all(&self) {
        self.signal_all(Signal::KILL);
        self.kill_orphans();
    }

    /// Each one that dies may leave children of its own, which come to this process in turn.
    fn kill_orphans(&self) {
        loop {
            let mut has_killed = false;
            for orphan in child_pids().into_iter().filter(|pid| !self.inherited.contains(pid)) {
                has_killed |= kill_process(orphan, Signal::KILL)
                    .and_then(|()| waitpid(Some(orphan), WaitOptions::empty()))
                    .is_ok();
            }
            if !has_killed {
                return;
            }
        }
    }
}

/// Whether this process was started by `nohup`, whose work a handler for SIGHUP would undo.
///
/// Asking the system takes `unsafe`. But a child inherits an ignored signal, so one is started to
/// see whether it survives a hang-up.
fn is_hangup_ignored() -> bool {
    let probe = Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).output();
    probe.is_ok_and(|probe| probe.status.success())
}

/// Only a shell with job control can continue a job, and it gives each a process group of its own.
///
/// In a container either id may be 0, which nix allows and rustix does not.
pub(crate) fn has_job_control() -> bool {
    getsid(None).is_ok_and(|session| session != getpgrp())
}

/// This process's children, where `/proc` lists them.
fn child_pids() -> Vec<Pid> {
    // Usually there are none, which one call can tell without reading all of `/proc`.
    let without_reaping = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    if waitid(WaitId::All, without_reaping).is_err() {
        return Vec::new();
    }
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    let pids = entries.filter_map(|entry| Pid::from_raw(entry.file_name().to_str()?.parse().ok()?));
    pids.filter(|&pid| parent_of(pid) == Some(getpid())).collect()
}

fn parent_of(pid: Pid) -> Option<Pid> {
    // The line is `pid (name) state parent ...`, and the name may hold any bytes.
    let stat = fs::read(format!("/proc/{}/stat", pid.as_raw_nonzero())).ok()?;
    let after_name = str::from_utf8(stat.rsplit(|&byte| byte == b')').next()?).ok()?;
    Pid::from_raw(after_name.split_whitespace().nth(1)?.parse().ok()?)
}
