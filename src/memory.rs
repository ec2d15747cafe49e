//! Large allocations, which may be refused.

use std::collections::TryReserveError;

use bytemuck::Zeroable;

/// The system has refused the memory that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OutOfMemory;

impl From<TryReserveError> for OutOfMemory {
    fn from(_: TryReserveError) -> Self {
        Self
    }
}

pub(crate) fn try_push<T>(items: &mut Vec<T>, item: T) -> Result<(), OutOfMemory> {
    items.try_reserve(1)?;
    items.push(item);
    Ok(())
}

/// An empty vector with room for `count` items.
pub(crate) fn try_with_capacity<T>(count: usize) -> Result<Vec<T>, OutOfMemory> {
    let mut items = Vec::new();
    items.try_reserve_exact(count)?;
    Ok(items)
}

pub(crate) fn try_filled<T: Clone>(item: T, count: usize) -> Result<Vec<T>, OutOfMemory> {
    let mut items = try_with_capacity(count)?;
    items.resize(count, item);
    Ok(items)
}

/// Unlike [`try_filled`], this writes nothing: the system's fresh pages are zeros already.
pub(crate) fn try_zeroed<T: Zeroable>(count: usize) -> Result<Vec<T>, OutOfMemory> {
    bytemuck::try_zeroed_vec(count).map_err(|()| OutOfMemory)
}
