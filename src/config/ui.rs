//! The `[ui]` table.

use strum::{IntoStaticStr, VariantArray};

use super::schema::{Field, Settings};

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum LanguageChoice {
    /// The system's.
    Auto,
    En,
    Ja,
}

#[derive(Clone, Debug)]
pub struct UiSettings {
    pub theme: String,
    pub language: LanguageChoice,
    pub ascii: bool,
    pub mouse: bool,
    pub animation: bool,
    pub bell: bool,
}

impl Default for UiSettings {
    fn default() -> Self {
        Self {
            theme: "dark".into(),
            language: LanguageChoice::Auto,
            ascii: false,
            mouse: true,
            animation: true,
            bell: true,
        }
    }
}

impl Settings for UiSettings {
    const TABLE: &str = "ui";

    fn fields(&mut self) -> Vec<Field<'_>> {
        vec![
            Field::theme("theme", &mut self.theme),
            Field::choice("language", &mut self.language).aliases(&["lang"]),
            Field::switch("ascii", &mut self.ascii),
            Field::switch("mouse", &mut self.mouse),
            Field::switch("animation", &mut self.animation),
            Field::switch("bell", &mut self.bell),
        ]
    }
}
