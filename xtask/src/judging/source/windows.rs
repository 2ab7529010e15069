//! What it takes for a program that is built for Windows to behave as it does on a judge.

use super::Source;
use crate::judging::run::{Bytes, Program};
use crate::linked_stack::stack_that_fits;
use anyhow::Result;
use cases::entries;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

/// Linked into C and C++, whose stdin would drop each CR. It runs before the program's own constructors.
const C_START_UP: &str = "#include <fcntl.h>
#include <io.h>
__attribute__((constructor(101))) static void keep_bytes(void) { _setmode(0, _O_BINARY); }
";

/// The same for Python, which imports a module of this name when it starts.
const PYTHON_START_UP: (&str, &str) =
    ("sitecustomize.py", "import sys\nsys.stdin.reconfigure(newline='\\n')\n");

/// Linux's headers of maths declare these in C++ under any standard, so `int y1` is an error there.
const BESSEL_FUNCTIONS: &str = "extern \"C\" double j0(double), j1(double), jn(int, double), \
    y0(double), y1(double), yn(int, double);";

/// What a compiler of C or C++ needs besides the judge's flags, if it builds for Windows.
pub fn more_args(source: &Source, stack: Bytes) -> Result<Vec<OsString>> {
    if ["_WIN32", "__CYGWIN__"].iter().all(|name| source.macros.value_of(name).is_none()) {
        return Ok(Vec::new());
    }
    let mut args = Vec::new();
    if source.language.name == "C++" {
        // Under a strict standard, MinGW hides those and `M_PI`. A GNU standard would show them,
        // but also allow what the judge refuses, such as `abs` of an `__int128`.
        fs::create_dir_all(source.folder.join("headers"))?;
        for header in ["cmath", "math.h"] {
            let text = format!("#include_next <{header}>\n{BESSEL_FUNCTIONS}\n");
            fs::write(source.folder.join("headers").join(header), text)?;
        }
        args.extend(["-D_GNU_SOURCE", "-isystem", "headers"].map(OsString::from));
    }
    if !source.has_own_flag("-Wl,--stack") {
        let is_32_bit = source.macros.value_of("__SIZEOF_POINTER__") == Some("4");
        args.push(format!("-Wl,--stack,{}", stack_that_fits(stack, is_32_bit)).into());
    }
    let start_up = format!("start_up.{}", source.language.extensions[0]);
    fs::write(source.folder.join(&start_up), C_START_UP)?;
    args.push(start_up.into());
    Ok(args)
}

/// MinGW's DLLs lie beside the compiler. Its own parts, and what it builds, find them only through `PATH`.
pub fn with_its_dlls(mut compiler: Program) -> Program {
    let folder = Path::new(&compiler.path).with_file_name("");
    let is_dll = |file: &PathBuf| file.extension().is_some_and(|it| it.eq_ignore_ascii_case("dll"));
    if entries(&folder).unwrap_or_default().iter().any(is_dll) {
        compiler.put_first_in("PATH", &folder);
    }
    compiler
}

pub fn start_python_as_on_a_judge(python: &mut Program, source: &Source) -> Result<()> {
    let (name, code) = PYTHON_START_UP;
    fs::write(source.folder.join(name), code)?;
    python.put_first_in("PYTHONPATH", &source.folder);
    Ok(())
}
