//! The outages that are over: a line each, or in full for a window.

use super::Comment;
use super::escape::inline;
use crate::report::earlier::{IN_BRIEF, IN_FULL, answer, line, shown};

impl Comment<'_> {
    pub(super) fn earlier(&mut self) {
        let (diagnosis, episodes) = (self.diagnosis, shown(self.diagnosis, self.options.all));
        let answer = answer(diagnosis);
        if episodes.is_empty() && answer.is_none() {
            return;
        }
        self.say("## Earlier, and over by now");
        answer.iter().for_each(|answer| self.say(inline(answer)));
        if !episodes.is_empty() {
            self.list(episodes.iter().map(|episode| inline(&line(episode))).collect(), IN_BRIEF);
        }
        let Some(window) = &diagnosis.window else { return };
        for episode in episodes.iter().take(self.most(IN_FULL)) {
            self.finding("### ", &episode.finding);
        }
        if !window.notes.is_empty() {
            self.say("What the data covers of that time:");
            self.list(window.notes.iter().map(|note| inline(note)).collect(), usize::MAX);
        }
    }
}
