//! The source that a new problem starts from.

#[derive(Clone, Copy, PartialEq)]
pub enum Template {
    /// It uses the library, and is bundled before it is submitted.
    Library,
    /// It uses only `std`, and is submitted as it stands.
    Plain,
}

impl Template {
    fn text(self) -> &'static str {
        match self {
            Template::Library => include_str!("../../../templates/library.rs"),
            Template::Plain => include_str!("../../../templates/plain.rs"),
        }
    }

    pub fn named(self, name: &str) -> String {
        self.text().replace("PROBLEM_NAME", name)
    }

    /// The code without the doc at its top.
    pub fn body(self) -> &'static str {
        self.text().split_once("\n\n").map_or(self.text(), |(_, body)| body)
    }
}
