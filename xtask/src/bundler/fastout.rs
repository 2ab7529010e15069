//! `#[fastout]`, written out: a judge without proconio cannot run its attribute macro.

use super::edit::{Edits, range};
use super::features::arguments_of;
use quote::ToTokens;
use syn::visit::{self, Visit};
use syn::{Attribute, Block, ImplItemFn, ItemFn, Meta};

const STATEMENTS: [&str; 3] = [
    "let mut fastout_buffer = std::io::BufWriter::new(std::io::stdout().lock());",
    "macro_rules! print { ($($text:tt)*) => {{ std::io::Write::write_fmt(&mut fastout_buffer, format_args!($($text)*)).unwrap(); }} }",
    r#"macro_rules! println { () => { println!("") }; ($($text:tt)*) => {{ std::io::Write::write_fmt(&mut fastout_buffer, format_args!("{}\n", format_args!($($text)*))).unwrap(); }} }"#,
];

pub fn expand(text: &str) -> syn::Result<String> {
    let mut expander = Expander { text, edits: Edits::default() };
    expander.visit_file(&syn::parse_file(text)?);
    Ok(expander.edits.apply(text))
}

struct Expander<'a> {
    text: &'a str,
    edits: Edits,
}

impl Expander<'_> {
    fn expand(&mut self, attributes: &[Attribute], body: &Block) {
        for attribute in attributes {
            let Some(condition) = fastout_condition(&attribute.meta) else { continue };
            self.edits.remove(self.text, range(attribute));
            let Some(first) = body.stmts.first() else { continue };
            let mut prelude =
                "// In place of #[fastout]. The buffer is sent however the function returns.\n    "
                    .to_string();
            for statement in STATEMENTS {
                prelude += &format!("{condition}#[allow(unused)]\n    {statement}\n    ");
            }
            self.edits.insert(range(first).start, prelude);
        }
    }
}

/// For `fastout` nothing, and for `cfg_attr(WHEN, fastout)` the attribute `#[cfg(WHEN)]`.
fn fastout_condition(meta: &Meta) -> Option<String> {
    let is_fastout =
        |meta: &Meta| meta.path().segments.last().is_some_and(|it| it.ident == "fastout");
    if is_fastout(meta) {
        return Some(String::new());
    }
    let list = meta.require_list().ok().filter(|list| list.path.is_ident("cfg_attr"))?;
    let parts = arguments_of(list)?;
    (parts.len() == 2 && is_fastout(&parts[1]))
        .then(|| format!("#[cfg({})] ", parts[0].to_token_stream()))
}

impl Visit<'_> for Expander<'_> {
    fn visit_item_fn(&mut self, function: &ItemFn) {
        self.expand(&function.attrs, &function.block);
        visit::visit_item_fn(self, function);
    }

    fn visit_impl_item_fn(&mut self, method: &ImplItemFn) {
        self.expand(&method.attrs, &method.block);
        visit::visit_impl_item_fn(self, method);
    }
}
