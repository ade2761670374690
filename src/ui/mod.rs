//! How things look and read: theme, keys, text, and the widgets that screens share.

pub mod blocks;
pub mod button_row;
pub mod canvas;
pub mod colour;
pub mod controls;
pub mod daily_marks;
pub mod format;
pub mod game_layout;
pub mod hover;
pub mod lettering;
pub mod list;
pub mod medals;
pub mod score_table;
pub mod sprite;
pub mod target;
pub mod text;
pub mod text_field;
pub mod theme;

use self::colour::Depth;
use self::text::{Catalogue, Language, Texts};
use self::theme::Theme;
use crate::config::Config;
use crate::config::keymap::{Action, Keymap};
use crate::config::ui::{LanguageChoice, UiSettings};
use crate::model::message::Message;

/// What the terminal and the system say about themselves.
#[derive(Clone, Copy, Debug)]
pub struct Surroundings {
    pub depth: Depth,
    pub language: Language,
    /// The font of the Linux console has only the half blocks.
    pub has_eighth_blocks: bool,
}

impl Surroundings {
    /// A theme that is asked for by name on the command line beats `NO_COLOR`.
    pub fn detect(has_theme_option: bool) -> Self {
        let wants_colour = has_theme_option || !anstyle_query::no_color();
        let depth = if wants_colour {
            Depth::detect(|name| std::env::var(name).ok())
        } else {
            Depth::None
        };
        Self {
            depth,
            has_eighth_blocks: !std::env::var("TERM").is_ok_and(|term| term.contains("linux")),
            language: Language::first_known(sys_locale::get_locales()),
        }
    }

    pub fn language_for(self, config: &Config) -> Language {
        match config.get::<UiSettings>().language {
            LanguageChoice::Auto => self.language,
            LanguageChoice::En => Language::English,
            LanguageChoice::Ja => Language::Japanese,
        }
    }
}

pub struct Ui {
    pub text: Catalogue,
    pub theme: Theme,
    pub keymap: Keymap,
    pub ascii: bool,
    pub mouse: bool,
    pub animation: bool,
    pub bell: bool,
    pub surroundings: Surroundings,
}

impl Ui {
    /// Fails if the theme cannot be loaded.
    pub fn new(
        config: &Config,
        surroundings: Surroundings,
        game_texts: &[Texts],
    ) -> Result<Self, Message> {
        let settings: UiSettings = config.get();
        let theme = Theme::load(&settings.theme, &config.themes_folder(), surroundings.depth);
        Ok(Self {
            text: Catalogue::new(surroundings.language_for(config), game_texts),
            theme: theme.map_err(|problem| config.blame_theme(problem))?,
            keymap: config.keymap.clone(),
            ascii: settings.ascii,
            mouse: settings.mouse,
            animation: settings.animation,
            bell: settings.bell,
            surroundings,
        })
    }

    /// Whether half blocks in two colours can serve as pixels.
    pub fn has_pixels(&self) -> bool {
        self.theme.coloured && !self.ascii
    }

    /// The first key of an action, for a sentence that mentions it.
    pub fn key(&self, action: Action) -> String {
        self.keymap
            .keys(action)
            .first()
            .map(|key| key.label())
            .unwrap_or_default()
    }
}
