//! On Windows the linker sets the size of a program's stack. Elsewhere it is set for each run.

/// The stack is one stretch of a 32-bit program's 2 GiB of addresses. With 1 GiB it never starts.
const MOST_BYTES_IN_32_BITS: u64 = 512 << 20;

pub fn stack_that_fits(wanted_bytes: u64, is_32_bit: bool) -> u64 {
    if is_32_bit { wanted_bytes.min(MOST_BYTES_IN_32_BITS) } else { wanted_bytes }
}

pub fn rustc_stack_flag(wanted_bytes: u64) -> Option<String> {
    let option = if cfg!(target_env = "msvc") { "/STACK:" } else { "-Wl,--stack," };
    let stack = stack_that_fits(wanted_bytes, cfg!(target_pointer_width = "32"));
    cfg!(windows).then(|| format!("-Clink-arg={option}{stack}"))
}
