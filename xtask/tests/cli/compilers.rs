//! The verdict is the same whatever the compiler's habits. Scripts in `tests/compilers/` act them out.

use crate::harness::{Run, judge_printing_1, root, tool_if_installed};
use itertools::Itertools;

const PRINTS_1: &str = "#include <stdio.h>\nint main() { puts(\"1\"); return 0; }\n";
const NEEDS_17: &str = "static_assert(__cplusplus >= 201703, \"\");\n";

/// A source whose one case has the answer 1.
struct Trial {
    name: &'static str,
    source: String,
    tool_flags: &'static str,
}

impl Trial {
    fn of(name: &'static str, source: &str) -> Trial {
        Trial { name, source: source.into(), tool_flags: "" }
    }

    fn by_the_real_one(&self, flags: &str) -> Run {
        let (_, real) = self.variable_and_real_compiler();
        self.by_command(&format!("{real} {flags}"))
    }

    /// `compiler` is the name of a script, and any flags.
    fn by(&self, compiler: &str) -> Run {
        let scripts = root().join("xtask/tests/compilers/");
        self.by_command(&format!("{}{compiler}", shell_words::quote(scripts.to_str().unwrap())))
    }

    fn by_command(&self, command: &str) -> Run {
        let (variable, real) = self.variable_and_real_compiler();
        let variables = [(variable, command), ("REAL", real)];
        judge_printing_1(self.tool_flags, &[(self.name, &self.source)], &variables)
    }

    fn variable_and_real_compiler(&self) -> (&'static str, &'static str) {
        if self.name.ends_with(".c") { ("CC", "gcc") } else { ("CXX", "g++") }
    }
}

fn has_gcc() -> bool {
    tool_if_installed("g++").is_some()
}

#[test]
fn a_standard_that_the_compiler_does_not_know_is_not_blamed_on_the_source() {
    if !has_gcc() {
        return;
    }
    let typos = Trial::of("a.cpp", "int main() { int a = 1 return b; }\nint c = d;").by("old");
    typos.expect(1, &["CE a.cpp", "a.cpp:1:", "too old to know C++14 or "]).without("unrecognized");
    Trial::of("a.cpp", PRINTS_1).by("old").expect(0, &["AC"]).without("warning");
}

#[test]
fn a_compiler_that_cannot_fill_locals_keeps_its_sanitizers_and_claims_nothing_of_them() {
    let source = "int main() { volatile int unset, zero = 0;\nreturn 1 / zero + unset; }";
    if has_gcc() {
        Trial::of("a.c", source).by("old").expect(1, &["a.c:2: division"]).without("never set");
    }
}

#[test]
fn a_standard_is_chosen_by_the_status_whatever_the_compiler_says() {
    for compiler in ["chinese", "impatient"].into_iter().filter(|_| has_gcc()) {
        let right = format!("{NEEDS_17}{PRINTS_1}");
        Trial::of("a.cpp", &right).by(compiler).expect(0, &["AC", "choose C++17 on the judge"]);
        let typo = Trial::of("a.cpp", &format!("{NEEDS_17}int main() {{ nope; }}")).by(compiler);
        typo.expect(1, &["CE", "a.cpp:2:14: error:"]).without("static").without("too old");
    }
}

#[test]
fn a_typo_is_tried_only_under_the_default_standard_and_the_two_furthest() {
    if !has_gcc() {
        return;
    }
    let log = tempfile::NamedTempFile::new().unwrap();
    let compiler = root().join("xtask/tests/compilers/logging");
    let [compiler, path] = [&compiler, log.path()].map(|path| path.to_str().unwrap());
    let variables = [("CXX", compiler), ("REAL", "g++"), ("LOG", path)];
    let source = "#include <optional>\nstd::optional<int> x;\nint main() { int typo }";
    let said = judge_printing_1("", &[("a.cpp", source)], &variables);
    said.expect(1, &["a.cpp:3:"]).without("a.cpp:2:");
    let log = std::fs::read_to_string(path).unwrap();
    assert_eq!(log.lines().sorted().join(" "), "-std=c++14 -std=c++2b -std=c++98");
}

#[test]
fn a_compiler_that_does_not_work_gives_no_verdict() {
    let silence = ["a.cpp has no verdict", "failed and said nothing (exit status: 1)", "set CXX"];
    Trial::of("a.cpp", PRINTS_1).by("silent").expect(2, &silence).without("CE");
    if has_gcc() {
        let said = Trial::of("a.c", PRINTS_1).by("old -lno-such-library");
        said.expect(2, &["not even an empty program", "no-such-library"]).without("CE");
    }
}

#[test]
fn c_that_luogu_refuses_is_ce_on_any_compiler_unless_the_user_allows_it() {
    let faults = [
        "int f() { return g(); } int g() { return 1; }",
        "f() { return 1; }",
        "int *p = 5;",
        "int f(int *p) { return p; }",
        "int cmp(int *a, int *b) { return 0; } int (*p)(const void *, const void *) = cmp;",
        "int f() { return; }",
        "void f() { return 1; }",
        "int f(x);",
        "char *f(int n) { return n ? ' ' : \"\"; }",
        "void *f(int *a, char *b) { return a ? a : b; }",
    ];
    if !has_gcc() {
        return;
    }
    let with = |code: &str| Trial::of("a.c", &format!("{code}\n{PRINTS_1}"));
    for fault in faults {
        with(fault).by("old").expect(1, &["CE a.c", "a.c:1:", ": error: "]);
        with(fault).by_the_real_one("").expect(1, &["CE a.c", "a.c:1:", ": error: "]);
    }
    with(faults[1]).by_the_real_one("-Wno-error=implicit-int").expect(0, &["AC"]);
    with(faults[2]).by_the_real_one("-Wno-error=int-conversion").expect(0, &["AC"]);
    with(faults[1]).by_the_real_one("-std=gnu89").expect(0, &["AC"]);
    with(faults[5]).by_the_real_one("-fpermissive").expect(0, &["AC"]);
    let only_warned_of = "int f(int x) { if (x) return 1; } const char a[] = \"\"; char *b = a;";
    with(only_warned_of).by_the_real_one("-Wall").expect(0, &["AC"]);
}

#[test]
fn java_that_needs_a_later_release_than_luogus_is_ce() {
    let javac = root().join("xtask/tests/compilers/versions/javac-25");
    let judge = |name: &str| {
        let source = format!(
            "class Main {{ public static void main(String[] {name}) {{ System.out.println(1); }} }}"
        );
        judge_printing_1("", &[("Main.java", &source)], &[("JAVAC", javac.to_str().unwrap())])
    };
    if tool_if_installed("javac").is_some() {
        judge("later").expect(1, &["CE", "not in release 21"]);
        judge("args").expect(0, &["AC"]);
    }
}

#[test]
fn mingw_is_made_to_agree_with_linux() {
    if !has_gcc() {
        return;
    }
    let with = |code: &str| Trial::of("a.cpp", &format!("#include <cmath>\n{code}\n{PRINTS_1}"));
    with("double pi = M_PI; int typeof;")
        .by("mingw/compiler")
        .expect(0, &["AC"])
        .without("warning");
    with("int y1;").by("mingw/compiler -std=c++17").expect(1, &["CE", "y1"]);
    with("__int128 x = std::abs((__int128)1);").by("mingw/compiler").expect(1, &["CE", "abs"]);

    let reads_early = "#include <cstdlib>\nextern int stdin_mode;
        int check = stdin_mode == 0x8000 && !system(\"exec mingw.dll\") ? 0 : (abort(), 0);";
    with(reads_early).by("mingw/compiler").expect(0, &["AC"]);
}

#[test]
fn a_32_bit_program_gets_a_stack_with_which_it_starts() {
    let stack_with = |flags: &str| {
        let mut trial = Trial::of("a.c", "#include <stdio.h>\nint main() { puts(STACK); }");
        trial.tool_flags = "--memory-limit 2048";
        trial.by(&format!("mingw/compiler {flags}"))
    };
    if has_gcc() {
        stack_with("").expect(1, &["found \"2147483648\""]);
        stack_with("-m32").expect(1, &["found \"536870912\""]);
    }
}

#[test]
fn what_works_only_on_windows_is_warned_of_unless_a_judge_never_sees_it() {
    if !has_gcc() {
        return;
    }
    let habits = "#include <windows.h>\n# include <conio.h>\nchar *format = \"%5I64d\";\n";
    let warnings = ["a.c:1: remove <windows.h>", "a.c:2: remove <conio.h>", "a.c:3: write %lld"];
    let with = |code: &str| Trial::of("a.c", &format!("{code}{PRINTS_1}"));
    with(habits).by("mingw/compiler").expect(0, &warnings);
    with(habits).by_the_real_one("").expect(1, &["CE", "windows.h comes only with Windows"]);
    let guarded = format!("#ifdef _WIN32\n{habits}#endif\n// %I64d\n");
    with(&guarded).by("mingw/compiler").expect(0, &["AC"]).without("warning");
}

#[test]
fn a_report_says_where_the_tool_could_not_look() {
    if !has_gcc() {
        return;
    }
    let could_not = "could not look everywhere for the line at fault: ";
    let crash = Trial::of("a.c", "int main() { return *(volatile int *)0; }").by("mingw/compiler");
    crash.expect(1, &["RE", &format!("{could_not}this compiler has no sanitizers.\n")]);
    Trial::of("a.c", "int main() {}").by("mingw/compiler").expect(1, &["WA"]).without(could_not);

    let flood = || Trial::of("a.c", "#include <stdio.h>\nint main() {\nfor (;;) puts(\"1\");\n}");
    let mismatch = format!("{could_not}no gcov was found that matches this compiler.\n");
    flood().by("versions/gcc-3").expect(1, &["OLE", &mismatch]);
    flood().by("versions/clang-3").expect(1, &["OLE", "a.c:3 ran "]).without(could_not);
}
