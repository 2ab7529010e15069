//! What a submission needs and a judge lacks, by name.

use super::compile::CompilerErrors;
use super::edit::tokens;
use super::imports::{imports_of, uses_in};
use super::mentions::Mentions;
use crate::project::Project;
use itertools::Itertools;

/// Methods of `Itertools` with no stand-in, and no namesake in `std`. The compiler reports only the
/// first that is missing from a chain of calls.
const UNCOVERED: &str = "all_equal_value all_unique array_combinations at_most_one batching chunk_by
    circular_tuple_windows coalesce collect_array collect_tuple combinations_with_replacement counts_by
    dedup_by_with_count dropping dropping_back duplicates duplicates_by exactly_one filter_map_ok filter_ok
    find_or_first find_or_last flatten_ok fold1 fold_ok fold_options fold_while format_with group_by interleave
    interleave_shortest intersperse intersperse_with into_group_map into_group_map_by into_grouping_map
    into_grouping_map_by k_largest k_largest_by k_largest_by_key k_smallest k_smallest_by k_smallest_by_key kmerge
    kmerge_by map_into map_ok max_set max_set_by max_set_by_key merge_by merge_join_by min_set min_set_by
    min_set_by_key minmax minmax_by minmax_by_key multipeek multiunzip next_array next_tuple pad_using partition_map
    partition_result peeking_take_while position_max_by position_max_by_key position_min_by position_min_by_key
    position_minmax powerset product1 set_from sorted_by_cached_key sum1 take_while_inclusive take_while_ref tee
    tree_fold1 tree_reduce tuples unique_by while_some with_position zip_eq zip_longest";

/// The names that `source` takes from a real crate, given that it compiles with those.
pub fn names(source: &str, errors: &CompilerErrors) -> Vec<String> {
    let openings =
        ["cannot find", "failed to resolve", "no method", "no function", "unresolved import"];
    let messages = errors.diagnostics.iter().map(|error| &error.message);
    let unknown = messages.filter(|it| openings.iter().any(|opening| it.starts_with(opening)));
    let reported = unknown.filter_map(|message| subject_of(message));
    let code = Mentions::of(tokens(source).unwrap_or_default());
    let called =
        UNCOVERED.split_whitespace().filter(|name| code.has_member(name) && !code.defines(name));
    reported.chain(called).unique().map(|name| format!("`{name}`")).collect()
}

/// The project's dependencies that the compiler could not find, and that have no stand-in in `source`.
pub fn crates(project: &Project, source: &str, errors: &CompilerErrors) -> Vec<String> {
    let paths = errors.diagnostics.iter().filter_map(|error| subject_of(&error.message));
    let roots = paths.filter_map(|path| path.split("::").next()).collect_vec();
    let names = project.dependencies().map(|(name, _)| name);
    let names = names.filter(|name| !source.contains(&format!("\nmod {name} {{")));
    names.filter(|name| roots.contains(&name.as_str())).map(|name| format!("`{name}`")).collect()
}

/// Advice on each `use CRATE::*` of one of `crates`. Only the compiler could tell that it is unused.
pub fn globs(source: &str, crates: &[String]) -> Vec<String> {
    let Ok(file) = syn::parse_file(source) else { return Vec::new() };
    let imports = uses_in(&file).into_iter().flat_map(imports_of);
    let globs = imports.filter(|it| it.is_glob() && crates.contains(&format!("`{}`", it.root())));
    globs
        .map(|it| format!("; if `use {};` is not used, delete that line", it.path.join("::")))
        .collect()
}

/// The first name that a compiler's message quotes.
fn subject_of(message: &str) -> Option<&str> {
    message.split('`').nth(1)
}

/// The files and variables, from rustc's list of what it read, that are only on this machine.
pub fn local_inputs(source: &str, dep_info: &str) -> Vec<String> {
    let files = dep_info
        .lines()
        .filter(|line| !line.starts_with('#'))
        .filter_map(|line| line.strip_suffix(':'));
    // The first is the submission itself.
    let files = files.skip(1).map(|file| format!("the file {:?}", file.replace("\\ ", " ")));
    let variables = dep_info.lines().filter_map(|line| line.strip_prefix("# env-dep:"));
    let variables = variables.filter_map(|it| it.split('=').next());
    // `option_env!("LOCAL")` is meant to differ on a judge, but nobody means that of cargo's own.
    let is_meant = |name: &str| {
        !name.starts_with("CARGO_") && source.contains(&format!("option_env!({name:?})"))
    };
    files
        .chain(variables.filter(|name| !is_meant(name)).map(|name| format!("the variable {name}")))
        .collect()
}
