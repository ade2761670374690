//! Trouble that the player should know of.

use crate::model::message::{Message, msg};

pub struct Alerts {
    config_warnings: Vec<Message>,
    notices: Vec<Message>,
    damage: Vec<Message>,
    /// Something that is no trouble, and is shown until the next key.
    announcement: Option<Message>,
}

impl Alerts {
    pub fn new(config_warnings: Vec<Message>) -> Self {
        Self {
            config_warnings,
            notices: Vec::new(),
            damage: Vec::new(),
            announcement: None,
        }
    }

    pub fn notify(&mut self, message: Message) {
        self.notices.push(message);
    }

    pub fn report_damage(&mut self, mut reports: Vec<Message>) {
        reports.retain(|report| !self.damage.contains(report));
        self.notices.extend_from_slice(&reports);
        self.damage.extend(reports);
    }

    pub fn dismiss_notices(&mut self) {
        self.notices.clear();
        self.announcement = None;
    }

    pub fn announce(&mut self, news: Message) {
        self.announcement = Some(news);
    }

    pub fn announcement(&self) -> Option<&Message> {
        self.announcement.as_ref()
    }

    pub fn set_config_warnings(&mut self, warnings: Vec<Message>) {
        self.config_warnings = warnings;
    }

    /// The menu always shows these.
    pub fn config_warnings(&self) -> &[Message] {
        &self.config_warnings
    }

    /// The notices that are shown until the next key.
    pub fn notices(&self) -> &[Message] {
        &self.notices
    }

    /// Damage to files, which is told again on leaving.
    pub fn damage(&self) -> &[Message] {
        &self.damage
    }
}

/// The first of some alerts, with a count of the others.
pub fn summarise(alerts: &[Message]) -> Option<Message> {
    match alerts {
        [] => None,
        [only] => Some(only.clone()),
        [first, others @ ..] => {
            let first = first.clone();
            Some(msg!("alert-and-more", first = first, more = others.len()))
        }
    }
}
