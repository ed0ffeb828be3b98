//! What can be found wrong with an expression before it runs.

use super::term::Term;
use crate::rules::{Library, Mistake};

impl Term {
    /// Checks every name, and every literal argument that its function can judge before it runs.
    pub(super) fn check<'t>(
        &'t self,
        known: &mut Vec<&'t str>,
        library: &Library,
    ) -> Result<(), Mistake> {
        match self {
            Self::Variable(name) if !known.contains(&name.as_str()) => {
                return Err(Mistake::UnknownName {
                    name: name.as_str().into(),
                    known: known.join(", ").into(),
                });
            }
            Self::Call(function, arguments) => {
                for (position, argument) in arguments.iter().enumerate() {
                    if let Self::Text(literal) = argument {
                        function.check_literal(position, literal)?;
                    }
                }
            }
            Self::Named(name, arguments) => {
                library.find(name, arguments.len())?;
            }
            Self::Loop(looped) => {
                looped.range.check(known, library)?;
                known.push(&looped.variable);
                let checked = looped.body.check(known, library);
                known.pop();
                return checked;
            }
            _ => {}
        }
        self.parts().into_iter().try_for_each(|part| part.check(known, library))
    }
}
